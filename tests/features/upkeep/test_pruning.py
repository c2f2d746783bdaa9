from bot.sessions.times import DAY, HOUR


async def test_what_nothing_can_use_goes_and_the_rest_stays(world, monkeypatch):
    monkeypatch.setattr("data.pruning._PEOPLE_AT_ONCE", 2)
    await world.start("tribalance")
    await world.players[1].slash(world.channel, "tribalance resign")
    now, guild = world.env.now().timestamp(), world.guild.id
    spent = {10: "nothing", 11: "an old miss", 12: "a lapsed link", 13: "an old call"}
    needed = {20: "an old solution", 21: "a recent miss", 22: "a link", 23: "listening", 24: "a setting"}
    for person in (*spent, *needed):
        world.sql("INSERT INTO people (id, user_id, pings) VALUES (?1, ?1, ?1 != 24)", person)
    for person, days_ago, streak in (11, 40, 0), (20, 40, 1), (21, 20, 0):
        attempt = "?, 'pipeline', date(?, 'unixepoch'), '[]', '[]', ?, 1"
        world.sql(f"INSERT INTO puzzle_attempts VALUES ({attempt})", person, now - days_ago * DAY, streak)
        world.sql("INSERT INTO puzzle_players VALUES (?, ?)", guild, person)
    for person, lapses_at in (12, now), (22, now + DAY):
        columns = "digest, person_id, can_play, place, channel_id, language, lapses_at"
        world.sql(
            f"INSERT INTO links ({columns}) VALUES (?1, ?1, 1, 'direct', 1, 'en', ?2)", person, lapses_at
        )
    for person in (13, 23):
        world.sql("INSERT INTO calls VALUES (?1, ?2, ?2 = 23, NULL, ?3)", guild, person, now - 2 * DAY)
    world.sql("REPLACE INTO pings VALUES (1, 1, 1)")
    await world.wait(HOUR + 1)
    assert [person for (person,) in world.sql("SELECT id FROM people ORDER BY id")] == [1, 2, *needed]
    assert world.sql("SELECT * FROM pings") == []
    assert world.sql("SELECT message_id FROM deliveries") == [(world.board().id,)]

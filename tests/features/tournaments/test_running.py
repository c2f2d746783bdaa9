"""Tournaments from their creation to their champion, through the real bot."""

import re

import pytest

from bot.sessions.times import DAY, HOUR
from tests.drivers.registry import DRIVERS
from tests.e2e.messages import files_of, labels, pick_under_more, raw_text_of, told
from tests.e2e.players import type_steps, won_by_first_player


@pytest.mark.parametrize(
    ("system", "game", "size", "rounds", "games"),
    [("swiss", 0, 4, 2, 4), ("round-robin", 1, 3, 3, 3), ("knockout", 0, 3, 2, 2)],
)
async def test_a_whole_tournament_with_restarts_within_and_between_rounds(
    hall, system, game, size, rounds, games
):
    world, first = hall.world, hall.players[0]
    hall.game = DRIVERS[game]
    await hall.begin(size, system=system, name="Winter cup")
    for number in range(1, rounds + 1):
        assert len((await hall.export())["rounds"]) == number
        running = await hall.running()
        await world.restart(down_for=30)
        for *players, thread in running:
            assert thread.is_thread
            assert "Winter cup" in thread.name
            assert thread.mention in hall.text
            await hall.resign(max(players, key=hall.players.index), thread, rated=number == 1)
        assert ("The next round begins" in hall.text) == (number < rounds)
        await world.restart(down_for=5)
        assert hall.open_games() == 0
        await hall.take_the_break()

    document = await hall.export()
    assert (document["format"], document["game"], document["system"]) == (1, hall.game.name, system)
    assert document["finished"]
    assert (document["standings"][0]["player"], document["standings"][0]["points"]) == (str(first.id), rounds)
    assert world.sql("SELECT count(*), count(DISTINCT channel_id) FROM games") == [(games, games)]
    assert len(hall.channel.threads) == games
    assert world.sql("SELECT count(*) FROM games WHERE unrated IS NULL") == [(size // 2,)]
    assert f"{first.mention} is the champion" in hall.text
    assert first.id in [user.id for user in hall.live.mentions]
    assert "Winter cup" in await hall.stats(first)
    assert world.sql("SELECT kind FROM timers WHERE kind LIKE 'tournament%'") == []


async def test_both_players_of_each_game_are_pinged_once_and_the_bye_is_not(hall):
    await hall.begin(3)
    [(one, other, _thread)] = await hall.running()
    assert sorted(hall.world.pings()) == [one.id, other.id]
    assert f"{hall.players[2].mention} has a bye" in hall.text
    assert (await hall.export())["rounds"][0][1]["winners"] == [str(hall.players[2].id)]


async def test_a_knockout_is_seeded_by_rating_and_replays_a_draw_with_the_seats_swapped(hall):
    world = hall.world
    await won_by_first_player(world, hall.game)
    hall.players[:3] = hall.players[2::-1]
    await hall.begin(3, system="knockout")
    unrated, loser, winner = hall.players[:3]
    assert f"{winner.mention} has a bye" in hall.text
    [(one, other, thread)] = await hall.running()
    assert {one, other} == {unrated, loser}
    for player in (one, other):
        await player.slash(thread, "games abandon")
    await hall.pause()
    [(first, second, new_thread)] = await hall.running()
    assert (first, second) == (other, one)
    assert new_thread.id != thread.id
    assert [game["winners"] for game in (await hall.export())["rounds"][0]] == [[str(winner.id)], [], None]


async def test_a_game_that_ends_level_gives_half_a_point_each(hall):
    await hall.begin(3, **hall.game.few_turns)
    [(_one, _other, thread)] = await hall.running()
    await type_steps(hall.world, hall.game, hall.game.drawn_game, thread)
    assert await hall.points() == [0.5, 0.5, 1, None]


async def test_it_begins_by_itself_at_the_time_that_it_confirmed(hall):
    confirmation = await hall.say(hall.organiser, "create", game="tribalance", starts="in 2 hours")
    starts = int(re.search(r"<t:(\d+):F>", confirmation)[1])
    assert starts == pytest.approx(hall.world.env.now().timestamp() + 2 * HOUR, abs=2)
    assert f"<t:{starts}:R>" in hall.text
    for player in hall.players:
        await hall.say(player, "join")
    await hall.world.restart(down_for=2 * HOUR - 60)
    assert hall.open_games() == 0
    await hall.world.wait(61)
    assert hall.open_games() == 2


@pytest.mark.parametrize(
    ("options", "wait", "why"),
    [({"starts": "in 1 hour"}, HOUR, "too few had entered"), ({}, 14 * DAY, "expired")],
)
async def test_one_that_never_begins_frees_its_channel(hall, options, wait, why):
    await hall.gather(2, **options)
    await hall.world.restart(down_for=wait + 1)
    await hall.pause()
    assert why in hall.text
    assert "open for entries" in await hall.say(hall.organiser, "create", game="pipeline")


async def test_a_mistake_in_creating_one_is_explained_and_creates_nothing(hall):
    for options, why in [
        ({"starts": "20:00"}, "I do not know your time zone"),
        ({"system": "knockout", "rounds": 3}, "is for a Swiss"),
        ({"length": 8}, "`length` is not an option in this game"),
    ]:
        assert why in await hall.say(hall.organiser, "create", game="tribalance", **options)
    await hall.world.deny(send_messages=True)
    assert "Send Messages" in await hall.say(hall.organiser, "create", game="tribalance")
    assert "no tournament in this channel" in await hall.say(hall.organiser, "standings")


async def test_its_games_have_its_options_and_its_clock(hall):
    hall.game = DRIVERS[1]
    await hall.begin(3, rounds=3, game_rounds=20, length=8, clock="15 minutes")
    stored = hall.world.sql("SELECT options, clock, unrated IS NOT NULL FROM games")
    assert stored == [('{"length": 8, "rounds": 20}', 900, 1)]
    assert "Round 1 of 3" in hall.text


async def test_who_may_do_what(hall):
    manager, (one, two, three, _four) = hall.world.manager, hall.players
    assert "Manage Server" in await hall.say(one, "organisers", who="managers")
    await hall.say(manager, "organisers", who="managers")
    assert "only members with" in await hall.say(hall.organiser, "create", game="tribalance")
    await hall.say(manager, "organisers", who="anyone")
    await hall.gather(2)
    assert "already under way" in await hall.say(one, "create", game="pipeline")
    assert "already in" in await hall.say(one, "join")
    assert "at least 3 players, and this one has 2" in await hall.say(hall.organiser, "begin")
    await hall.say(three, "join")
    for command, options in [("begin", {}), ("cancel", {}), ("remove", {"player": two})]:
        assert "Only the tournament's organiser" in await hall.say(one, command, **options)
    await hall.say(manager, "begin")
    assert "Only the tournament's organiser" in await hall.say(one, "rule", player=one, result="win")
    assert "already begun" in await hall.say(hall.organiser, "begin")
    assert hall.open_games() == 1


async def test_a_full_round_robin_takes_nobody_more_until_someone_leaves(hall):
    hall.players += [hall.world.member(f"guest{number}") for number in range(9)]
    await hall.gather(12, system="round-robin")
    assert "full, with 12" in await hall.say(hall.players[12], "join")
    await hall.press(hall.players[0], "Leave")
    assert "You are entered" in await hall.say(hall.players[12], "join")
    assert hall.world.sql("SELECT * FROM people WHERE user_id = ?", hall.players[0].id) == []


async def test_the_commands_work_in_a_games_thread_and_the_button_leads_there(hall):
    await hall.begin(3)
    [(one, other, thread)] = await hall.running()
    mine = told(await hall.press(one, "My game"))
    assert f"you play {other.mention}" in mine
    assert f"/{thread.id}/{hall.world.board(thread).id})" in mine
    assert "next round" in told(await hall.press(hall.players[2], "My game"))
    assert "not in this tournament" in told(await hall.press(hall.organiser, "My game"))
    assert f"**1.** {hall.players[2].mention} · **1**" in await hall.say(one, "standings", thread)


async def test_cancelling_stops_its_games_and_opens_no_more(hall):
    await hall.begin()
    (_one, _other, thread), _second = await hall.running()
    await hall.say(hall.organiser, "cancel", thread)
    await hall.take_the_break()
    assert hall.world.sql("SELECT stopped FROM games") == [("tournament",)] * 2
    assert "was cancelled" in hall.text
    assert labels(hall.live) == ["Standings", "Export"]
    assert "is over" in await hall.say(hall.players[0], "join")


async def test_its_name_stays_text(hall):
    name = f"**@everyone** {hall.organiser.mention} [x](http://a)"
    await hall.begin(3, name=name[:50])
    heading = raw_text_of(hall.live).split("\n")[0]
    assert not re.search(r"(?<!\\)[*<>@\[\]:]", heading)
    assert heading.replace("\\", "") == f"## {name[:50]}"
    assert hall.channel.threads[0].name.startswith(name[:50])
    assert (await hall.export())["name"] == name[:50]
    assert hall.organiser.id not in hall.world.pings()
    assert len(files_of(hall.live)) == 1


async def test_a_deleted_live_message_comes_back_with_the_next_change(hall):
    await hall.gather(1)
    hall.world.env.backend.delete_message(hall.channel.id, hall.live.id)
    await hall.say(hall.players[1], "join")
    assert "2 players" in hall.text


async def test_the_channel_hears_its_own_language(hall):
    await hall.world.manager.slash(hall.channel, "games settings", language="da")
    await hall.say(hall.organiser, "create", game="tribalance")
    for player in hall.players:
        await hall.say(player, "join")
    await hall.say(hall.organiser, "begin")
    assert "Runde 1 af 2" in hall.text
    assert "Runde 1 af 2" in hall.channel.threads[0].name
    assert "Stilling" in labels(hall.live)


async def test_the_resign_button_says_what_it_means_for_the_tournament(hall):
    world = hall.world
    await hall.begin()
    first, _second, thread = (await hall.running())[0]
    assert "resigning is a loss" in told(await pick_under_more(first, world.board(thread), "Resign"))

    elsewhere = await world.new_channel()
    await world.start(hall.game, channel=elsewhere)
    assert "tournament" not in told(await pick_under_more(world.players[0], world.board(elsewhere), "Resign"))


async def test_games_live_names_a_tournament_until_it_is_over(hall):
    async def live():
        return told(await hall.players[3].slash(await hall.world.new_channel(), "games live"))

    await hall.gather(3, name="Cup *1*")
    assert f"<#{hall.channel.id}> · Cup \\*1\\* · Tribalance · Swiss · open for entries" in await live()
    await hall.say(hall.organiser, "cancel")
    assert "Cup" not in await live()

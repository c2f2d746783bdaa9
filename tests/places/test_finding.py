"""What is live, calls for players, open challenges, and games' threads."""

import json

import discord
import pytest

from bot.sessions.limits import HOURS_BETWEEN_CALLS
from bot.sessions.times import DAY, HOUR
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e import simulator
from tests.e2e.messages import files_of, labels, pick, pick_under_more, text_of, told
from tests.e2e.players import past_the_opening
from tests.e2e.test_news import pinging


async def listening(world, *players):
    for player in players:
        await pick(player, (await player.slash(world.channel, "games live")).response, "Tell me when")


async def call(world, player, channel=None):
    """Opens a lobby, and calls from it."""
    channel = channel or await world.new_channel()
    await player.slash(channel, "tribalance start")
    return await pick(player, world.board(channel), "Call for players")


async def test_live_links_what_the_asker_can_join_or_watch(world):
    first, second, third, asker = world.players
    assert "Nobody is waiting" in told(await asker.slash(world.channel, "games live"))
    waiting, closed = await world.new_channel(), await world.new_channel()
    hidden = world.guild.create_text_channel(
        "hidden", overwrites={asker: discord.PermissionOverwrite(view_channel=False)}
    )
    await world.start(TRIBALANCE)
    await third.slash(waiting, "pipeline start", clock="15 minutes")
    await first.slash(closed, "pipeline start", opponent=second)
    await second.slash(hidden, "tribalance start")

    to_join, to_watch = told(await asker.slash(world.channel, "games live")).split("To watch")
    assert f"/{waiting.id}/{world.board(waiting).id}>" in to_join
    assert "15 minutes a turn" in to_join
    assert f"/{world.channel.id}/{world.board().id}>" in to_watch
    assert (to_join.count("https://"), to_watch.count("https://")) == (1, 1)
    assert told(await second.slash(world.channel, "games live")).count("https://") == 4


async def test_a_call_pings_only_those_who_asked_and_only_once(world):
    host, keen, no_longer, _other = world.players
    await listening(world, host, keen, no_longer)
    await no_longer.slash(world.channel, "games settings", calls=False)
    await host.slash(world.channel, "tribalance start")
    seen = world.board()
    assert "not in this lobby" in told(await pick(keen, seen, "Call for players"))
    with pinging(world, keen):
        await pick(host, seen, "Call for players")
        [lobby] = world.public()
        assert f"{keen.mention}, someone wants a game" in text_of(lobby)
        assert "Call for players" not in labels(lobby)
        await pick(keen, lobby, "Join")


async def test_calls_cannot_be_used_to_nag(world):
    first, second, keen, late = world.players
    assert "Nobody else here has asked" in told(await call(world, first))
    await listening(world, keen)
    with pinging(world, keen):
        await call(world, first)
        assert "has been called in the last" in told(await call(world, second))
    await listening(world, late)
    await first.slash(world.channel, "games settings", calls=False)
    await world.restart()
    with pinging(world, late):
        assert "once in 4 hours" in told(await call(world, first))
        await call(world, second)
    await world.wait(HOURS_BETWEEN_CALLS * HOUR + 1)
    with pinging(world, keen, late):
        await call(world, first)


async def test_a_call_pings_20_at_most_and_the_next_call_reaches_the_rest(world):
    crowd = [world.member(f"listener{number}") for number in range(22)]
    for person in crowd:
        await person.slash(world.channel, "games settings", calls=True)
    for host, called in zip(world.players, (crowd[:20], crowd[20:]), strict=False):
        before = len(world.pings())
        await call(world, host)
        assert sorted(world.pings()[before:]) == [person.id for person in called]


async def test_listening_is_for_one_server_and_is_part_of_ones_data(world):
    host, keen = world.players[:2]
    await listening(world, keen)
    guild = await world.new_guild("Elsewhere")
    channel, away = guild.create_text_channel("games"), guild.add_member(host.user)
    await world.env.settle()
    assert "Nobody else here" in told(await call(world, away, channel))

    copy = json.loads(await files_of((await keen.slash(world.channel, "games data")).response)[0].read())
    assert [(each["server_id"], each["listens"]) for each in copy["calls_for_players"]] == [
        (str(world.guild.id), 1)
    ]
    await pick(keen, (await keen.slash(world.channel, "games forget")).response, "Delete my data")
    assert world.sql("SELECT * FROM calls") == []


async def test_someone_who_stops_listening_is_not_kept(world):
    await listening(world, world.players[0])
    await pick(world.players[0], world.private(world.players[0]), "Stop calls")
    assert world.sql("SELECT * FROM people") == []


@pytest.mark.parametrize("made_by", ["the option", "the button"])
async def test_an_open_challenge_waits_for_days_and_opens_in_a_thread_that_reports_back(world, made_by):
    host, taker, other, _ = world.players
    await host.slash(world.channel, "tribalance start", first="me", challenge=made_by == "the option")
    if made_by == "the button":
        assert "Leave it open for days" not in labels((await pick(other, world.board(), "More")).response)
        await pick_under_more(host, world.board(), "Leave it open")
    challenge = world.board()
    await other.slash(world.channel, "tribalance start", computer="easy", first="me")
    assert world.mover() is other
    await world.wait(3 * DAY)
    await world.restart()

    with pinging(world, host):
        await pick(taker, challenge, "Join")
    with pinging(world, host, taker):
        await host.slash(world.channel, "tribalance begin")
    [thread] = world.channel.threads
    assert thread.name == "Tribalance: player1 – player2"
    assert world.mover(thread) is host
    assert not any("Join" in labels(message) for message in world.public())

    def starter():
        return text_of(next(message for message in world.public() if message.id == thread.id))

    assert f"are playing Tribalance, game 1 in {thread.mention}" in starter()
    await past_the_opening(world, TRIBALANCE, thread)
    world.env.inject_error("PATCH", f"/channels/{world.channel.id}/messages/*", status=503)
    await host.slash(thread, "tribalance resign")
    await world.restart()
    await world.wait(60)
    assert f"{taker.mention} wins!" in starter()
    assert "Rated game" in text_of(world.board(thread))


async def test_a_challenge_that_gets_no_thread_is_played_beside_the_channels_game(world):
    host, taker = world.players[2:]
    await world.start(TRIBALANCE)
    await host.slash(world.channel, "tribalance start", first="me", challenge=True)
    await world.deny(create_public_threads=True)
    await taker.slash(world.channel, "tribalance join")
    await taker.slash(world.channel, "tribalance begin")
    for player in (host, world.players[0], taker):
        await player.slash(
            world.channel, "tribalance place", piece=1, space="F4" if player is taker else "D2"
        )
    assert world.sql("SELECT game_id, count(*) FROM entries GROUP BY game_id") == [(1, 1), (2, 2)]
    assert len(world.public()) == 2


async def test_a_challenge_must_be_open_and_slow_and_its_host_hears_when_it_lapses(world):
    host, other = world.players[:2]
    for options, reason in (({"opponent": other}, "for anyone"), ({"clock": "2 minutes"}, "slow game")):
        assert reason in told(await host.slash(world.channel, "tribalance start", challenge=True, **options))
    await host.slash(world.channel, "tribalance start", challenge=True)
    with pinging(world, host):
        await world.wait(7 * DAY + 60)
    assert "nobody answered in time" in text_of(world.board())


async def test_a_thread_gets_its_players_names_when_the_game_begins(world):
    world.players[1] = world.member("@everyone " + "x" * 20)
    await world.manager.slash(world.channel, "games settings", threads=True)
    await world.players[0].slash(world.channel, "pipeline start")
    [thread] = world.channel.threads
    assert thread.name == "Pipeline: player1"
    await world.players[1].slash(thread, "pipeline join")
    await world.players[0].slash(thread, "pipeline invite", computer="easy")
    await world.players[0].slash(thread, "pipeline begin")
    assert thread.name == f"Pipeline: player1 – @everyone {'x' * 20} – Computer (easy)"
    assert "@everyone" not in text_of(world.public()[0])


async def test_a_thread_whose_lobby_closes_says_so(world):
    await world.manager.slash(world.channel, "games settings", threads=True)
    await world.players[0].slash(world.channel, "tribalance start")
    await world.wait(HOUR + 60)
    assert "closed without a game" in text_of(world.public()[0])


async def test_a_server_that_is_deleted_takes_its_listeners_along(world):
    await listening(world, world.players[0])
    with simulator.bot_removed(world.env, world.guild.id):
        await world.wait(1)
        world.sql("UPDATE guilds SET removed_at = 1")
        world.sql("UPDATE timers SET due_at = 1 WHERE kind = 'removal'")
        await world.wait(HOUR + 1)
        assert world.sql("SELECT * FROM guilds") == world.sql("SELECT * FROM people") == []

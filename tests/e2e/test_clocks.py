import re

import pytest

from bot.sessions.times import DAY, HOUR, MINUTE
from tests.drivers.pipeline import PIPELINE
from tests.drivers.registry import games_for
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import (
    pick,
    pick_under_more,
    text_of,
    told,
)
from tests.e2e.players import past_the_opening, type_steps


def seconds_left(world):
    return int(re.search(r"<t:(\d+):R>", text_of(world.board()))[1]) - world.env.now().timestamp()


@pytest.mark.parametrize(
    ("clock", "seconds"),
    [("2 minutes", 2 * MINUTE), ("15 minutes", 15 * MINUTE), (None, DAY), ("3 days", 3 * DAY)],
)
async def test_one_reminder_comes_and_then_the_player_is_out(world, game, clock, seconds):
    """For the longer clocks, this is long after the last interaction's token has expired."""
    first, second = world.players[:2]
    await world.start(game, **({"clock": clock} if clock else {}))
    await past_the_opening(world, game)
    assert seconds_left(world) == pytest.approx(seconds, abs=1)
    pinged = len(world.pings())

    await world.wait(seconds * 0.7)
    assert world.pings()[pinged:] == []
    await world.wait(seconds * 0.29)
    assert world.pings()[pinged:] == [first.id]
    assert "Time is nearly up" in text_of(world.board())
    await world.wait(seconds * 0.02)

    assert world.log()[-1] == "timeout 1"
    assert world.pings()[pinged:] == [first.id, second.id]
    [result] = world.public()
    assert "ran out of time" in text_of(result)
    assert f"{second.mention} wins!" in text_of(result)
    assert "Rated game" in text_of(result)


@games_for(seats=3)
async def test_with_three_players_the_others_play_on(world, game):
    await world.start(game, 3, clock="2 minutes")
    await world.wait(121)
    assert world.mover() is world.players[1]
    assert world.pings()[-1] == world.players[1].id
    assert "have left" in told(await world.players[0].slash(world.channel, f"{game} resign"))


async def test_steps_within_a_turn_do_not_wind_the_clock(world):
    await world.start(PIPELINE, clock="15 minutes")
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    await world.wait(300)
    await pick(world.players[0], world.board(), "Flip")
    assert seconds_left(world) == pytest.approx(600, abs=1)


async def test_time_while_the_bot_was_down_is_given_back(world, game):
    await world.start(game, clock="15 minutes")
    await world.wait(300)
    await world.restart(down_for=2 * HOUR)

    assert seconds_left(world) == pytest.approx(600, abs=1)
    await world.wait(595)
    assert world.log() == []
    await world.wait(10)
    assert world.log() == ["timeout 1"]


async def test_a_lobby_and_a_board_still_answer_after_lying_idle_and_after_a_restart(world, game):
    first, second = world.players[:2]
    await first.slash(world.channel, f"{game} start", first="me")

    async def pick_much_later(player, label):
        await world.wait(10 * MINUTE)
        await world.restart()
        assert not (await pick(player, world.board(), label)).ephemeral

    await pick_much_later(second, "Join")
    if world.can_begin():
        await pick_much_later(first, "Begin")
    for label in game.first_taps:
        await pick_much_later(first, label)
    assert world.mover() is second


async def test_the_clock_frees_the_channel_of_a_player_who_has_left_the_server(world, game):
    await world.start(game, clock="2 minutes")
    world.guild.remove_member(world.players[0])
    await world.wait(121)
    assert not (await world.players[1].slash(world.channel, f"{game} start")).ephemeral


async def test_my_games_lists_those_that_wait_for_me_first(world):
    second = world.players[1]
    other = await world.new_channel()
    await world.start(TRIBALANCE)
    await world.start(PIPELINE, channel=other)
    await pick(world.players[0], world.board(other), "Place for me")

    waiting, running = told(await second.slash(world.channel, "games mine")).splitlines()[1:]
    assert "your turn" in waiting
    assert f"/{world.guild.id}/{other.id}/{world.board(other).id}>" in waiting
    assert "Tribalance" in running
    assert "no running games" in told(await world.manager.slash(world.channel, "games mine"))


async def test_a_manager_can_end_any_game_unrated(world, game):
    await world.start(game)
    await past_the_opening(world, game)
    assert "Manage Server" in told(await world.players[0].slash(world.channel, "games end"))
    await world.manager.slash(world.channel, "games end")
    assert "manager ended the game" in text_of(world.board())
    assert "Unrated" in text_of(world.board())
    assert world.sql("SELECT * FROM standings") == []


async def test_players_can_agree_to_abandon_a_game(world, game):
    first, second = world.players[:2]
    await world.start(game)
    await past_the_opening(world, game)
    await pick(second, (await pick_under_more(second, world.board(), "Resign")).response, "Offer to abandon")
    assert f"Ready to abandon the game, unrated: {second.mention}" in text_of(world.board())
    assert "not playing" in told(await world.manager.slash(world.channel, "games abandon"))
    await first.slash(world.channel, "games abandon")
    assert "agreed to abandon" in text_of(world.board())
    assert world.sql("SELECT * FROM standings") == []

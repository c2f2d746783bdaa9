import logging

import pytest

from bot.sessions.times import DAY, HOUR, MINUTE
from tests.e2e.checks import checked
from tests.e2e.world import World


@pytest.fixture
async def world(tmp_path, caplog, request):
    caplog.set_level(logging.INFO, "bot.features.upkeep")
    async with checked(World(tmp_path / "games.db"), caplog, request) as world:
        yield world


def journal(caplog):
    return [record.message for record in caplog.records if record.name.endswith("journal")]


async def place(world, space):
    await world.mover().slash(world.channel, "tribalance place", piece=1, space=space)


@pytest.mark.logs_errors
async def test_the_log_has_beginnings_endings_and_an_hourly_summary(world, caplog):
    logging.getLogger("discord").error("Something broke.")
    # Errors are stored with a heartbeat, which here comes only hourly, and when the bot stops.
    await world.restart()
    await world.wait(MINUTE)
    await world.start("tribalance")
    await place(world, "D2")
    await place(world, "D2")
    await place(world, "D3")
    await world.players[1].slash(world.channel, "tribalance resign")
    await world.players[0].slash(world.channel, "pipeline start", computer="easy", first="me")
    await world.players[1].slash(await world.new_channel(), "tribalance start")
    await world.wait(2 * HOUR)
    now = "Now: games running 1, boards behind 0, computer's queue 0."
    assert journal(caplog) == [
        "Game 1 began: tribalance, person v person, rated.",
        "Game 1 ended: tribalance, red won after 2 turns, unrated.",
        "Game 2 began: pipeline, person v easy computer, unrated.",
        f"In the last hour: moves 2, games begun 2, games ended 1, errors 1. {now}",
        f"In the last hour: moves 0, games begun 0, games ended 0, errors 0. {now}",
    ]


async def test_counts_are_kept_for_a_day(world):
    await world.start("tribalance", clock="3 days")
    await place(world, "D2")
    await world.restart(down_for=DAY - 2 * HOUR)
    await world.wait(HOUR + MINUTE)
    assert world.sql("SELECT sum(moves) FROM activity") == [(1,)]
    await world.wait(2 * HOUR)
    assert world.sql("SELECT * FROM activity") == []

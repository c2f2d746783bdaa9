"""The bot is killed at each step of opening a round: after every commit, and as every post arrives."""

from asyncio import sleep
from itertools import count

import pytest

from tests.simulation.checks import CHECKS
from tests.simulation.harness.world import simulate
from tests.simulation.scenario import A_MINUTE_OR_SO, ANN, BEN, CAI, settled
from tests.simulation.tournament import ORGANISER, games_at

DOWN_SECONDS = 200
"""Long enough for Discord to forget a message's nonce."""


def killed_at(step):
    """How many threads there are in the end, or None if the round was open before that step."""

    async def story(world):
        home, steps, kills = world.places[0], count(), []
        await world.start()
        await settled(world.command(home, ORGANISER, "tournament create", game="tribalance"))
        for person in (ANN, BEN, CAI, 104):
            await settled(world.command(home, person, "tournament join"))

        def kill_now():
            if world.ledger.rows("SELECT * FROM tournaments WHERE began_at") and next(steps) == step:
                kills.append(world.loop.call_soon(world.host.kill))

        world.disk.observers.append(kill_now)
        world.network.observers.append(lambda request, _answer: request.method == "POST" and kill_now())
        world.command(home, ORGANISER, "tournament begin")
        await sleep(5)
        if not kills:
            return None
        await sleep(DOWN_SECONDS)
        await world.start()
        await sleep(2 * A_MINUTE_OR_SO)
        assert sorted(game.people for game in games_at(world, home)) == [[ANN, CAI], [104, BEN]], step
        assert [text for check in CHECKS for text in check(world)] == [], step
        assert not any("is starting" in each.text for each in world.visible(home)), step
        return sum(bool(channel.parent) for channel in world.discord.channels.values())

    return simulate(story)


@pytest.mark.slow
def test_a_kill_while_a_round_is_opened_neither_loses_nor_doubles_a_game():
    steps, threads = count(), []
    while (made := killed_at(next(steps))) is not None:
        threads.append(made)
    assert len(threads) > 10
    assert set(threads) == {2}

"""The drivers tell the truth, so that a mistake in one shows here and not in every shared test."""

from random import Random

import pytest

from bot.rules.contract import advance
from tests.drivers.registry import DRIVERS


def positions(game, steps, seed):
    states, rng = [game.rules.start(2, game.few_turns)], Random(seed)
    for step in steps:
        states.append(advance(states[-1], [game.rules.parse(step)], rng)[0])
    return states


@pytest.mark.parametrize("game", DRIVERS, ids=str)
@pytest.mark.parametrize("seed", range(5))
def test_the_scripted_steps_do_what_they_say_whatever_chance_does(game, seed):
    states = positions(game, [*game.opening, *game.third_round], seed)
    assert [state.to_move for state in states] == [number % 2 + 1 for number in range(len(states))]
    assert (states[len(game.opening)].turns_taken, states[-1].turns_taken) == ((2, 2), (3, 3))
    assert positions(game, game.whole_game, seed)[-1].outcome

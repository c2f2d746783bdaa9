"""How each level picks a placement."""

from random import Random

from bot.computer.tribalance.forecast import Sketch
from bot.computer.tribalance.placements import Placement, points
from bot.computer.tribalance.search import Search, leads
from bot.rules.tribalance.state import Place, TribalanceState

EASY_OPTIMISM = 0.5
"""Easy sees the odds raised to this power, so an even chance looks like 7 in 10."""
EASY_ATTENTION = 0.6
"""The share of the spaces that easy looks at."""
MEDIUM_BLUR = 1.3
"""The standard deviation, in points, of medium's misjudgement."""
HARD_WORK = 4000
"""Hard looks no deeper once it has seen so many positions."""


def greedy(state: TribalanceState, rng: Random) -> Place:
    """The baseline that the levels are measured against: most expected points now, ties by lot."""
    return _place(max(_shuffled(state, rng), key=lambda each: each.odds * points(each.piece, each.space)))


def easy(state: TribalanceState, rng: Random) -> Place:
    """Goes for points now, overlooks some spaces and trusts its luck too far."""
    noticed = {space for space in state.free_spaces if rng.random() < EASY_ATTENTION}

    def appeal(each: Placement) -> tuple[bool, float]:
        return each.space in noticed, each.odds**EASY_OPTIMISM * points(each.piece, each.space)

    return _place(max(_shuffled(state, rng), key=appeal))


def medium(state: TribalanceState, rng: Random) -> Place:
    """Saves heavy pieces for good spaces, and has a rough eye for what it leaves the next seat."""
    rated = Search(state, leads).rate(_shuffled(state, rng), depth=0)
    return _place(max(rated, key=lambda each: rng.gauss(each.value, MEDIUM_BLUR)).placement)


def hard(state: TribalanceState, rng: Random) -> Place:
    """Searches several turns ahead for the best chance of winning."""
    rated, _depth = Search(state).deepen(HARD_WORK, _shuffled(state, rng))
    return _place(rated[0].placement)


def _shuffled(state: TribalanceState, rng: Random) -> list[Placement]:
    """The mover's placements that could stay. The rules pass over a seat that has none."""
    choices = Sketch.of(state).choices(state.mover - 1)
    rng.shuffle(choices)
    return choices


def _place(placement: Placement) -> Place:
    return Place(placement.piece, placement.space)

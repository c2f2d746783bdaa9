"""How each level picks a placement."""

from random import Random
from typing import NamedTuple

from bot.computer.levels import Level
from bot.computer.tribalance.placements import Placement, placements, points
from bot.computer.tribalance.search import Effort, Pass, ranked
from bot.rules.tribalance.state import PlacePiece, TribalanceState


class PlayStyle(NamedTuple):
    haste: float
    """The chance that it goes for points now, with no thought of what that leaves the next seat."""
    attention: float = 1
    """The share of the spaces that it looks at when in haste."""
    optimism: float = 1
    """In haste it sees the odds raised to this power. At 0.5, an even chance looks like 7 in 10."""
    effort: Effort = ()
    """How far it looks ahead otherwise. With none, it trusts the judge's first glance."""


STYLES = {
    Level.EASY: PlayStyle(haste=1, attention=0.4, optimism=0.4),
    Level.CASUAL: PlayStyle(haste=0.9, attention=0.72, optimism=0.6),
    Level.MEDIUM: PlayStyle(haste=0.46, optimism=0.8),
    Level.HARD: PlayStyle(haste=0.17, effort=(Pass(6, 2, 12),)),
    Level.EXPERT: PlayStyle(haste=0, effort=(Pass(12, 3, 60), Pass(4, 8, 80))),
}
TOSS_UP, TOSS_UP_CHANCE = 0.1, 0.005
"""Placements within so many points and so much chance of the best are drawn by lot, so that games differ."""
GREEDY = PlayStyle(haste=1)
"""The baseline for self-play: most expected points now, ties by lot."""


def choose(state: TribalanceState, style: PlayStyle, rng: Random) -> PlacePiece:
    if rng.random() >= style.haste:
        best, *others = ranked(state, style.effort)
        equals = (
            each
            for each in others
            if each.lead > best.lead - TOSS_UP and each.worth > best.worth - TOSS_UP_CHANCE
        )
        return rng.choice([best, *equals]).move
    noticed = {space for space in state.free_spaces if rng.random() < style.attention}

    def appeal(each: Placement) -> tuple[bool, float, float]:
        return each.space in noticed, each.odds**style.optimism * points(each.piece, each.space), rng.random()

    piece, space, _odds = max(placements(state, state.mover), key=appeal)
    return PlacePiece(piece, space)


def cautious(state: TribalanceState, rng: Random) -> PlacePiece:
    """A beginner's plan, for self-play: the most points that are sure to stay, or else the best odds."""
    piece, space, _odds = max(
        placements(state, state.mover), key=lambda each: (each.odds, each.points, rng.random())
    )
    return PlacePiece(piece, space)

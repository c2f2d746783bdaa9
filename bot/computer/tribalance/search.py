"""Looks ahead through placements and the chance that each stays, every seat playing for itself.

It is expectimax with a beam: each turn the likeliest positions are followed, and the judge rates the rest.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

import numpy as np

from bot.computer.tribalance.batch import INDEXES, MISS, MOVES, Array, Batch
from bot.computer.tribalance.judge import forecast
from bot.rules.tribalance.state import PlacePiece, TribalanceState

SPREAD = 1.15
"""The lead in points that multiplies a seat's odds by e, for each square root of the pieces in hand.

scripts/calibrate.py fits it.
"""
SETTLED = 0.1
"""The spread of a finished game: small, so that one point decides it."""
POINT_WORTH = 0.0005
"""In winning chances. It keeps a seat playing well in a game that is already won or lost."""
LEEWAY = 2.0
"""In points: a placement that seems so much worse than the best is taken to be e times less likely."""


class Pass(NamedTuple):
    """One look at the mover's placements."""

    candidates: int
    """How many of the best from the pass before."""
    depth: int
    """In turns after the mover's."""
    beam: int


Effort: TypeAlias = tuple[Pass, ...]


class Rated(NamedTuple):
    move: PlacePiece
    chances: list[float]
    """Of winning, for each seat in turn from the mover."""
    lead: float
    """The points that the mover can expect to end with over the best rival."""

    @property
    def worth(self) -> float:
        return self.chances[0] + POINT_WORTH * self.lead


def spread(state: TribalanceState) -> float:
    return SPREAD * sqrt(1 + sum(map(len, state.hands)))


def ranked(state: TribalanceState, effort: Effort, including: Sequence[PlacePiece] = ()) -> list[Rated]:
    """The mover's best placements, best first. Those in `including` are kept through every pass."""
    root = Batch.of(state)
    _, moves, chances = root.choices()
    odds = dict.fromkeys(including, 0.0) | dict(zip((MOVES[move] for move in moves), chances, strict=True))
    rated = _Search(spread(state), beam=0).rate(root, odds, depth=0)
    for candidates, depth, beam in effort:
        kept = *(each.move for each in rated[:candidates]), *including
        rated = _Search(spread(state), beam).rate(root, {move: odds[move] for move in kept}, depth)
    return rated


class _Search(NamedTuple):
    spread: float
    """The same throughout, or the seat that is behind would favour the lines that were not followed."""
    beam: int

    def rate(self, root: Batch, odds: dict[PlacePiece, float], depth: int) -> list[Rated]:
        moves = np.array([INDEXES[move] if chance else MISS for move, chance in odds.items()])
        choices = np.zeros_like(moves), moves, np.array(list(odds.values()), np.float32)
        chances, leads = self._expected(root, choices, np.ones(1), depth, leeway=np.inf)
        return sorted(map(Rated, odds, chances.T.tolist(), leads[0].tolist()), key=lambda each: -each.worth)

    def _expected(
        self, batch: Batch, choices: tuple[Array, Array, Array], reach: Array, depth: int, leeway: float
    ) -> Array:
        """Every seat's chances and lead after each choice. `reach` is how likely each position is."""
        columns, moves, odds = choices
        count, everywhere = len(moves), np.arange(len(batch))
        children = batch[np.append(columns, everywhere)].after(np.append(moves, np.full(len(batch), MISS)))
        values, goes_on = self._at_a_glance(children)

        def averaged() -> Array:
            mean: Array = odds * values[..., :count] + (1 - odds) * values.take(count + columns, axis=-1)
            return np.roll(mean, 1, 1)

        if depth:
            leads = averaged()[1, 0]
            chosen = reach[columns] * np.exp((leads - leads[_best(columns, leads)][columns]) / leeway)
            reach = np.append(chosen * odds, np.bincount(columns, chosen * (1 - odds))) * goes_on
            followed = np.argsort(-reach, kind="stable")[: min(self.beam, np.count_nonzero(reach))]
            if len(positions := children[followed]):
                replies = positions.choices()
                deeper = self._expected(positions, replies, reach[followed], depth - 1, LEEWAY)
                worth = deeper[0, 0] + POINT_WORTH * deeper[1, 0]
                values[..., followed] = deeper[..., _best(replies[0], worth)]
        return averaged()

    def _at_a_glance(self, batch: Batch) -> tuple[Array, Array]:
        """Every seat's chances and lead by the judge's forecast, and whether the game goes on."""
        scores, goes_on = forecast(batch)
        doubt = np.where(goes_on, np.float32(self.spread), np.float32(SETTLED))
        weights = np.exp(np.maximum((scores - scores.max(axis=0)) / doubt, -50))
        rivals = np.max([np.roll(scores, step, 0) for step in range(1, len(scores))], axis=0)
        return np.array([weights / weights.sum(axis=0), scores - rivals]), goes_on


def _best(columns: Array, worth: Array) -> Array:
    """For each position, the index of its best choice."""
    most = np.maximum.reduceat(worth, np.flatnonzero(np.diff(columns, prepend=-1)))
    tops = np.flatnonzero(worth == most[columns])
    return tops[np.diff(columns[tops], prepend=-1) > 0]

"""Estimates the next round from where the pieces stand: tiles within reach, and likely catches."""

from collections.abc import Sequence
from functools import cache
from math import fsum, hypot
from operator import mul
from typing import NamedTuple

from bot.computer.pipeline.masks import mask_of
from bot.computer.pipeline.reach import catch_chances, workable
from bot.computer.pipeline.survey import Survey, stakes
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import CORNERS, SIZE, SQUARES, Square, column, distance, row
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import DIE, PipelineState

HOPE = 0.5
"""How much the gain within a side's own reach counts, given that the rivals move first."""
LATE = 0.4
"""How much a threat counts when its target moves first."""
GUARDING = 0.7
"""How much of a saboteur's threat is gone once a guard has caught it."""
NUISANCE = 0.3
"""In tiles: what being caught costs beyond the next turn's work."""
SCENT = 0.1
"""The chance credited to a catcher for being near, so that it closes in from out of range."""
CENTRING = 0.02
"""In tiles: what each step away from the middle costs a worker."""

_MIDDLE = (SIZE - 1) / 2
OFF_CENTRE = tuple(hypot(column(square) - _MIDDLE, row(square) - _MIDDLE) for square in SQUARES)


class _Hunter(NamedTuple):
    piece: int
    urgency: float


class _Worker(NamedTuple):
    seat: Seat
    piece: int
    crew: list[int]
    hunters: list[_Hunter]


@cache
def _threats(catcher: Square, exact: bool) -> list[float]:
    farthest = distance(CORNERS[0], CORNERS[-1])
    return [
        (1 - SCENT) * chance + SCENT * (1 - distance(catcher, prey) / farthest)
        for prey, chance in zip(SQUARES, catch_chances(catcher, exact), strict=True)
    ]


def seats_to_come(state: PipelineState, *, has_moved: bool) -> list[Seat]:
    """Each seat once, in the order of their next turns, without those that the round limit leaves none."""
    *others, mover = state.seats_after(state.mover)
    order = [*others, mover] if has_moved else [mover, *others]
    if state.round < state.variant.rounds:
        return order
    return [seat for seat in order if seat >= mover + has_moved]


class Outlook:
    """Rates where the pieces stand between two turns. A piece is its index in `state.pieces`."""

    def __init__(self, state: PipelineState, survey: Survey, wariness: float, order: Sequence[Seat]) -> None:
        self._openings = survey.openings
        self._exact = state.variant.exact_steps
        self._tile_worth = survey.tile_worth
        self._known: dict[tuple[Seat, Square, int], float] = {}
        self._exiled = {
            seat: min(self._hope(seat, corner, 0) for corner in CORNERS) for seat in state.all_seats
        }
        pieces = list(enumerate(state.pieces))

        def hunters(seat: Seat, role: Role) -> list[_Hunter]:
            sooner = order[: order.index(seat)] if seat in order else order
            return [
                _Hunter(index, 1 if piece.seat in sooner else LATE)
                for index, piece in pieces
                if piece.seat in order and piece.seat not in state.side_of(seat)
                if piece.role and role in piece.role.prey
            ]

        cares = stakes(state, state.mover, wariness / HOPE)
        self._workers = [
            _Worker(
                seat,
                index,
                [other for other, piece in pieces if piece.seat == seat],
                hunters(seat, role),
            )
            for index, (seat, role, _square) in pieces
            if role is Role.WORKER and cares[seat - 1] and seat in order
        ]
        self._stakes = [HOPE * cares[worker.seat - 1] for worker in self._workers]
        self._guards = {
            index: hunters(seat, role)
            for index, (seat, role, _square) in pieces
            if role and Role.WORKER in role.prey
        }

    def value(self, squares: Sequence[Square]) -> float:
        """To the mover."""
        return fsum(map(mul, self._stakes, self.hopes(squares).values()))

    def hopes(self, squares: Sequence[Square]) -> dict[Seat, float]:
        """What each seat can expect to gain in its next turn."""
        exact, occupied = self._exact, mask_of(squares)
        unguarded = dict.fromkeys(self._guards, 1.0)
        for saboteur, guards in self._guards.items():
            for guard, urgency in guards:
                unguarded[saboteur] *= (
                    1 - GUARDING * urgency * _threats(squares[guard], exact)[squares[saboteur]]
                )
        hopes = {}
        for seat, worker, crew, saboteurs in self._workers:
            square, safety, in_the_way = squares[worker], 1.0, occupied
            for saboteur, urgency in saboteurs:
                safety *= 1 - urgency * unguarded[saboteur] * _threats(squares[saboteur], exact)[square]
            for piece in crew:  # A seat's own pieces can step aside.
                in_the_way ^= 1 << squares[piece]
            hope = self._hope(seat, square, in_the_way)
            if_caught = min(hope, self._exiled[seat]) - NUISANCE * self._tile_worth
            straying = CENTRING * self._tile_worth * OFF_CENTRE[square]
            hopes[seat] = safety * hope + (1 - safety) * if_caught - straying
        return hopes

    def _hope(self, seat: Seat, worker: Square, in_the_way: int) -> float:
        """The best gain that the worker can get at, averaged over the die."""
        if (hope := self._known.get((seat, worker, in_the_way))) is None:
            hope = 0.0
            for reachable in workable(worker, in_the_way, self._exact):
                for gain, square in self._openings[seat]:
                    if square & reachable:
                        hope += gain / len(DIE)
                        break
            self._known[seat, worker, in_the_way] = hope
        return hope

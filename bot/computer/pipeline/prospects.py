"""What each choice of the mover's would lead to, quickly enough to work out for every board."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

from bot.computer.pipeline.masks import beside, mask_of, squares_in
from bot.computer.pipeline.network import Junction, Network
from bot.computer.pipeline.reach import stands
from bot.computer.pipeline.survey import rotations
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import AROUND, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import DIE, PipelineState
from bot.rules.pipeline.tiles import deck

POSITIONS_KEPT = 64
"""The open pages and the channel all ask about a position within a few seconds."""

_RIVALRY = 0.8
"""What a rival's lost tile is worth, where one's own gained tile is 1."""
_LOOSE_END = 0.1
_VICTORY = 100


class Job(NamedTuple):
    """A tile that the worker can get at this turn."""

    square: Square
    walk_to: Square | None
    """The safest square to do it from, unless it can be done from where the worker stands."""
    reaches: Mapping[Seat, int]
    """Where progress would change: the best that a rotation gives the mover, and the worst for the others."""
    chance: float
    """Of that, since a flip depends on the tile that is found."""
    loose_ends: tuple[Seat, ...]
    """Who has a pipe that points at a face-down tile. For a rival it must be of their best pipeline."""
    worth: float


class Prospects:
    def __init__(self, state: PipelineState) -> None:
        self._state = state
        self._networks = {
            seat: Network(state.tiles, seat, state.variant) for seat in state.seats_after(state.mover)
        }
        self._rivals = [seat for seat in self._networks if seat not in state.side_of(state.mover)]
        self._dangers: dict[tuple[Role, Square], float] = {}

    @cached_property
    def jobs(self) -> list[Job]:
        """Best first."""
        state = self._state
        if Role.WORKER in state.acted or state.die is None:
            return []
        blocked = state.occupied - {state.square_of(Role.WORKER)}
        ways: dict[Square, Square | None] = dict.fromkeys(state.workable_squares())
        for stand in sorted(walk_ends(state, Role.WORKER), key=lambda stand: self.danger(Role.WORKER, stand)):
            for square in AROUND[stand].values():
                if square not in blocked and not ((tile := state.tiles[square]) and tile.is_blank):
                    ways.setdefault(square, stand)
        jobs = (self._job(square, walk_to) for square, walk_to in ways.items())
        return sorted(jobs, key=lambda job: -job.worth)

    def danger(self, role: Role, square: Square) -> float:
        """The chance that a rival could catch the mover's piece there before it moves again."""
        if (role, square) not in self._dangers:
            state, escapes = self._state, []
            occupied = mask_of(state.occupied - {state.square_of(role)} | {square})
            for seat in self._rivals:
                hunters = [
                    each
                    for each in state.pieces
                    if each.seat == seat and each.role and role in each.role.prey
                ]
                reach = (stands(hunter.square, occupied, state.variant.exact_steps) for hunter in hunters)
                catching = sum(
                    any(mask & beside(1 << square) for mask in roll) for roll in zip(*reach, strict=True)
                )
                escapes.append(1 - catching / len(DIE))
            self._dangers[role, square] = 1 - prod(escapes)
        return self._dangers[role, square]

    def winning_squares(self, seat: Seat) -> list[Square]:
        """Where one tile, turned or found, could finish the seat's pipeline."""
        network, target = self._networks[seat], self._state.variant.target
        within_reach: dict[Square, int] = {}
        for run in network.runs:
            for square in squares_in((run.faces | run.tiles) & network.usable):
                within_reach[square] = within_reach.get(square, 1 << square) | run.tiles
        return [
            square
            for square, tiles in sorted(within_reach.items())
            if network.progress_of(tiles) >= target and max(self._outcomes(seat, square)) >= target
        ]

    def _job(self, square: Square, walk_to: Square | None) -> Job:
        state, mover = self._state, self._state.mover
        now = {seat: state.progress[seat - 1] for seat in self._networks}
        chance = 1.0
        loose_ends: tuple[Seat, ...] = ()
        if state.tiles[square]:
            reaches = {
                seat: (max if seat == mover else min)(self._outcomes(seat, square))
                for seat in (mover, *self._rivals)
            }
        else:
            loose_ends = tuple(seat for seat in (mover, *self._rivals) if self._ends_at(seat, square))
            found = (
                sorted(self._outcomes(mover, square))
                if mover in loose_ends or not now[mover]
                else [now[mover]]
            )
            odds = {progress: 1 - found.index(progress) / len(found) for progress in set(found)}
            best = max(odds, key=lambda progress: odds[progress] * self._worth(mover, progress))
            reaches, chance = {mover: best}, odds[best]
        reaches = {seat: progress for seat, progress in reaches.items() if progress != now[seat]}
        worth = chance * sum(self._worth(seat, progress) for seat, progress in reaches.items())
        return Job(square, walk_to, reaches, chance, loose_ends, worth + _LOOSE_END * len(loose_ends))

    def _worth(self, seat: Seat, progress: int) -> float:
        change = (
            _VICTORY if progress >= self._state.variant.target else progress - self._state.progress[seat - 1]
        )
        return -_RIVALRY * change if seat in self._rivals else change

    def _ends_at(self, seat: Seat, square: Square) -> bool:
        network = self._networks[seat]
        least = self._state.progress[seat - 1] if seat in self._rivals else 0
        return any(
            run.faces >> square & 1 and network.progress_of(run.tiles) >= least for run in network.runs
        )

    def _outcomes(self, seat: Seat, square: Square) -> Iterator[int]:
        """The seat's progress after each rotation or, if face down, with each tile that it could be."""
        state, tile = self._state, self._state.tiles[square]
        if tile and not tile.pipes[seat - 1]:
            return iter([state.progress[seat - 1]])
        progress = Junction(self._networks[seat], square).progress
        if tile:
            return (
                progress(tile.turned(quarters).pipes[seat - 1]) for quarters in state.quarters_for(square)
            )
        pipes = [_pipes(state.seats, seat, number) for number in state.unfound_tiles]
        best = {ways: max(map(progress, ways)) for ways in set(pipes)}
        return map(best.__getitem__, pipes)


@lru_cache(POSITIONS_KEPT)
def prospects_of(state: PipelineState) -> Prospects:
    return Prospects(state)


@lru_cache(POSITIONS_KEPT)
def walk_ends(state: PipelineState, role: Role) -> list[Square]:
    """Searched once for the previews, the controls and the picture."""
    return list(state.walks(role))


@lru_cache(1024)
def _pipes(seats: int, seat: Seat, number: int) -> frozenset[int]:
    """The ways in which the seat's pipe on this tile can lie."""
    return frozenset(tile.pipes[seat - 1] for tile in rotations(deck(seats)[number]))

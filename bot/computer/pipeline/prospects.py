"""What each of the mover's choices would lead to, quickly enough to work out for every board."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from bot.computer.pipeline.masks import squares_in
from bot.computer.pipeline.network import Junction, Network
from bot.computer.pipeline.risk import Risk, risk_to
from bot.computer.pipeline.survey import rotations
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import AROUND, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import deck

POSITIONS_KEPT = 64
"""The open pages and the channel all ask about a position within a few seconds."""

_RIVALRY = 0.8
"""What a rival's lost tile is worth, where one's own gained tile is 1."""
_LOOSE_END = 0.1
_VICTORY = 100


class Effect(NamedTuple):
    """What one way of laying a tile does."""

    changes: Mapping[Seat, int]
    """The new progress of each seat whose progress changes: the mover, a partner, then the rivals."""
    winners: tuple[Seat, ...]
    """The side that wins by it, if it ends the game."""
    worth: float
    """To the mover's side, in tiles. Negative if it does more harm than good."""


class Job(NamedTuple):
    """A tile that the worker can get at this turn."""

    square: Square
    walk_to: Square | None
    """The safest square to do it from, unless it can be done from where the worker stands."""
    effect: Effect
    """That of the best rotation. For a flip, the most promising gain for the mover or a partner."""
    chance: float
    """Of at least that effect, since a flip depends on the tile that is found."""
    loose_ends: tuple[Seat, ...]
    """Who has a pipe that points at a face-down tile. For a rival it must be of their best pipeline."""

    @property
    def worth(self) -> float:
        return self.chance * self.effect.worth + _LOOSE_END * len(self.loose_ends)


class Prospects:
    def __init__(self, state: PipelineState) -> None:
        self._state = state
        others = [seat for seat in state.seats_after(state.mover) if seat != state.mover]
        self._side = [state.mover, *(seat for seat in others if seat in state.side_of(state.mover))]
        self._rivals = [seat for seat in others if seat not in self._side]
        self._networks = {
            seat: Network(state.tiles, seat, state.variant) for seat in (*self._side, *self._rivals)
        }
        self._junctions: dict[tuple[Seat, Square], Junction] = {}
        self._risks: dict[tuple[Role, Square], Risk] = {}

    @cached_property
    def jobs(self) -> list[Job]:
        """Sure wins first, and then the best."""
        state = self._state
        if Role.WORKER in state.acted or state.die is None:
            return []
        blocked = state.occupied - {state.square_of(Role.WORKER)}
        ways: dict[Square, Square | None] = dict.fromkeys(state.workable_squares())
        for stand in sorted(
            walk_ends(state, Role.WORKER), key=lambda end: self.risk(Role.WORKER, end).chance
        ):
            for square in AROUND[stand].values():
                if square not in blocked and not ((tile := state.tiles[square]) and tile.is_blank):
                    ways.setdefault(square, stand)
        jobs = (self._job(square, walk_to) for square, walk_to in ways.items())
        return sorted(jobs, key=lambda job: (job.chance * job.effect.worth < _VICTORY, -job.worth))

    def risk(self, role: Role, square: Square) -> Risk:
        """The risk to the mover's piece if it stood there when the turn ended, with all else as it is."""
        if (role, square) not in self._risks:
            state, start = self._state, self._state.square_of(role)
            pieces = (each._replace(square=square) if each.square == start else each for each in state.pieces)
            self._risks[role, square] = risk_to(replace(state, pieces=tuple(pieces)), role)
        return self._risks[role, square]

    def effect(self, square: Square, quarters: int) -> Effect:
        """What turning the face-up tile on the square by so many quarters does."""
        tile = self._state.tiles[square]
        assert tile
        pipes = rotations(tile)[quarters].pipes
        return self._effect({seat: self._progress(seat, square, pipes[seat - 1]) for seat in self._networks})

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
        state = self._state
        if state.tiles[square]:
            effects = (self.effect(square, quarters) for quarters in state.quarters_for(square))
            return Job(square, walk_to, max(effects, key=lambda effect: effect.worth), 1, ())
        loose_ends = tuple(seat for seat in self._networks if self._ends_at(seat, square))
        jobs = [Job(square, walk_to, self._effect({}), 1, loose_ends)]
        for seat in self._side:
            if seat in loose_ends or not state.progress[seat - 1]:
                found = sorted(self._outcomes(seat, square))
                for progress in sorted(set(found)):
                    chance = 1 - found.index(progress) / len(found)
                    jobs.append(Job(square, walk_to, self._effect({seat: progress}), chance, loose_ends))
        return max(jobs, key=lambda job: job.worth)

    def _effect(self, progress: Mapping[Seat, int]) -> Effect:
        """`progress` lists the seats in the order in which the rules check the goal."""
        state = self._state
        changes = {seat: after for seat, after in progress.items() if after != state.progress[seat - 1]}
        if first := next((seat for seat in changes if changes[seat] >= state.variant.target), None):
            winners = tuple(seat for seat in state.side_of(first) if seat not in state.left)
            return Effect(changes, winners, _VICTORY if first in self._side else -_VICTORY)
        worth = sum(
            (after - state.progress[seat - 1]) * (1 if seat in self._side else -_RIVALRY)
            for seat, after in changes.items()
        )
        return Effect(changes, (), worth)

    def _ends_at(self, seat: Seat, square: Square) -> bool:
        network = self._networks[seat]
        least = self._state.progress[seat - 1] if seat in self._rivals else 0
        return any(
            run.faces >> square & 1 and network.progress_of(run.tiles) >= least for run in network.runs
        )

    def _progress(self, seat: Seat, square: Square, ports: int) -> int:
        """The seat's progress if its pipe on the square had these ports."""
        if not ports:
            return self._state.progress[seat - 1]
        if (seat, square) not in self._junctions:
            self._junctions[seat, square] = Junction(self._networks[seat], square)
        return self._junctions[seat, square].progress(ports)

    def _outcomes(self, seat: Seat, square: Square) -> list[int]:
        """The seat's progress after each rotation or, if face down, its best with each unfound tile."""
        state = self._state
        if state.tiles[square]:
            now = state.progress[seat - 1]
            return [self.effect(square, each).changes.get(seat, now) for each in state.quarters_for(square)]
        pipes = [_pipes(state.seats, seat, number) for number in state.unfound_tiles]
        best = {ways: max(self._progress(seat, square, ports) for ports in ways) for ways in set(pipes)}
        return [best[ways] for ways in pipes]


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

"""The legal ways to carry a turn on, without the cost of building whole positions."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.computer.pipeline.masks import around, mask_of
from bot.computer.pipeline.reach import destinations, workable
from bot.rules.contract import Move
from bot.rules.pipeline.grid import BESIDE, CORNERS, Square
from bot.rules.pipeline.moves import Catch, Role, Walk
from bot.rules.pipeline.state import PipelineState


class Plan(NamedTuple):
    """Steps from the position in hand, and where they leave the pieces."""

    steps: tuple[Move, ...]
    squares: tuple[Square, ...]
    """In the order of the position's pieces."""
    moved: frozenset[Role]
    acted: frozenset[Role]
    catches: int


class Crew:
    """Lists the walks and catches that can extend a plan, once the die is rolled."""

    def __init__(self, state: PipelineState) -> None:
        assert state.die
        self._pips = state.die
        self._exact = state.variant.exact_steps
        pieces = state.pieces
        self._own = {piece.role: index for index, piece in enumerate(pieces) if piece.seat == state.mover}
        self.catchers = [role for role in state.variant.roles if role.prey]
        self._prey = {role: [pieces.index(prey) for prey in state.prey_of(role)] for role in self.catchers}
        self.start = Plan((), tuple(piece.square for piece in pieces), state.moved, state.acted, 0)

    def then(self, plan: Plan, step: Move) -> Plan:
        """The plan with one more step, which must be legal."""
        steps, squares, moved, acted, catches = plan
        steps = (*steps, step)
        if isinstance(step, Walk):
            squares = _shifted(squares, self._own[step.role], step.square)
            return Plan(steps, squares, moved | {step.role}, acted, catches)
        if isinstance(step, Catch):
            squares = _shifted(squares, squares.index(step.square), step.corner)
            return Plan(steps, squares, moved, acted | {step.role}, catches + 1)
        return plan._replace(steps=steps)

    def walks(self, plan: Plan, role: Role) -> Iterator[Plan]:
        return (self.then(plan, Walk(role, end)) for end in self._destinations(plan, role))

    def catches(self, plan: Plan, role: Role) -> Iterator[Plan]:
        """Every catch by this piece, after a walk where it needs one."""
        return (caught for prey in self._prey[role] for caught in self._catches_of(plan, role, prey))

    def within_reach(self) -> int:
        """The squares that the worker could still work on if no piece were in the way."""
        worker = self.start.squares[self._own[Role.WORKER]]
        if Role.WORKER in self.start.acted:
            return 0
        if Role.WORKER in self.start.moved:
            return around(1 << worker)
        return workable(worker, 0, self._exact)[self._pips - 1]

    def approaches(self, square: Square) -> Iterator[Plan]:
        """The ways to have the worker next to this square, and nobody on it."""
        near = around(1 << square)
        for plan in self._clearings(square):
            if near >> plan.squares[self._own[Role.WORKER]] & 1:
                yield plan
            else:
                ends = (end for end in self._destinations(plan, Role.WORKER) if near >> end & 1)
                yield from (self.then(plan, Walk(Role.WORKER, end)) for end in ends)

    def _clearings(self, square: Square) -> Iterator[Plan]:
        plan = self.start
        holder = plan.squares.index(square) if square in plan.squares else None
        if holder in (None, self._own[Role.WORKER]):
            yield plan
        for role in self.catchers:
            if holder == self._own[role]:
                yield from self.walks(plan, role)
            elif holder is not None and holder in self._prey[role]:
                yield from self._catches_of(plan, role, holder)

    def _catches_of(self, plan: Plan, role: Role, prey: int) -> Iterator[Plan]:
        if role in plan.acted:
            return
        target = plan.squares[prey]
        if plan.squares[self._own[role]] in BESIDE[target]:
            lined_up = [plan]
        else:
            ends = (end for end in self._destinations(plan, role) if end in BESIDE[target])
            lined_up = [self.then(plan, Walk(role, end)) for end in ends]
        for ready in lined_up:
            corners = (corner for corner in CORNERS if corner not in ready.squares)
            yield from (self.then(ready, Catch(role, target, corner)) for corner in corners)

    def _destinations(self, plan: Plan, role: Role) -> tuple[Square, ...]:
        if role in plan.moved:
            return ()
        return destinations(plan.squares[self._own[role]], mask_of(plan.squares), self._pips, self._exact)


def _shifted(squares: tuple[Square, ...], index: int, square: Square) -> tuple[Square, ...]:
    return (*squares[:index], square, *squares[index + 1 :])

"""Searches one turn for a way to a catch or a tile, when other pieces may have to move or be caught first."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.computer.pipeline.masks import BOARD, around, beside, mask_of, squares_in
from bot.computer.pipeline.reach import destinations, stands
from bot.rules.contract import Seat
from bot.rules.errors import IllegalMove
from bot.rules.pipeline.grid import BESIDE, CORNERS, Square
from bot.rules.pipeline.moves import Catch, Role, Walk
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.state import DIE, PipelineState

Steps = tuple[Walk | Catch, ...]

_CORNERS = mask_of(CORNERS)


class _Own(NamedTuple):
    role: Role
    square: Square
    may_walk: bool = True
    may_act: bool = True


class _Board(NamedTuple):
    own: frozenset[_Own]
    prey: frozenset[Piece]
    """The pieces that could be caught to clear the way."""
    fixed: int
    """The squares of all other pieces."""

    @property
    def occupied(self) -> int:
        return self.fixed | mask_of(
            [*(each.square for each in self.own), *(each.square for each in self.prey)]
        )

    def changing(self, old: _Own, new: _Own) -> "_Board":
        return self._replace(own=self.own - {old} | {new})

    def without(self, piece: _Own) -> "_Board":
        """The board with the piece gone, and all that it might catch."""
        prey = frozenset(each for each in self.prey if not (piece.may_act and each.role in piece.role.prey))
        return _Board(self.own - {piece}, prey, self.fixed)


class _Goal(NamedTuple):
    """A piece with one of `roles` stands on one of `squares`, while one of `needs_free` is free."""

    roles: Collection[Role]
    squares: int
    needs_free: int


def catching_rolls(state: PipelineState, seat: Seat, victim: Piece) -> set[int]:
    """The rolls with which the seat could catch the piece, if its turn began now."""
    if victim.seat in state.side_of(seat):
        return set()
    own = [_Own(role, square) for owner, role, square in state.pieces if owner == seat and role]
    hunters = [piece for piece in own if victim.role in piece.role.prey]
    goal = _Goal({piece.role for piece in hunters}, beside(1 << victim.square), _CORNERS)
    board, exact = _board(state, seat, own, spared=victim), state.variant.exact_steps
    reaches = [stands(piece.square, board.fixed, exact) for piece in hunters]
    in_range = (pips for pips in DIE if any(reach[pips - 1] & goal.squares for reach in reaches))
    return {pips for pips in in_range if _Search(goal, pips, exact).steps(board) is not None}


def steps_to_tile(state: PipelineState, tile: Square) -> Steps | None:
    """Just the steps that let the mover's worker work on the tile, or None if there is no way."""
    assert state.die
    own = [
        _Own(role, state.square_of(role), role not in state.moved, role not in state.acted)
        for role in state.variant.roles
    ]
    goal = _Goal({Role.WORKER}, around(1 << tile), 1 << tile)
    steps = _Search(goal, state.die, state.variant.exact_steps).steps(_board(state, state.mover, own))
    if steps is None:
        return None
    for index in reversed(range(len(steps))):
        fewer: Steps = (*steps[:index], *steps[index + 1 :])
        with suppress(IllegalMove):
            state.after(fewer).check_work(tile)
            steps = fewer
    return steps


def _board(state: PipelineState, seat: Seat, own: Collection[_Own], spared: Piece | None = None) -> _Board:
    side, others = state.side_of(seat), [piece for piece in state.pieces if piece.seat != seat]
    prey = frozenset(
        piece
        for piece in others
        if piece.seat not in side and piece.role is not Role.GUARD and piece != spared
    )
    return _Board(frozenset(own), prey, mask_of(piece.square for piece in others if piece not in prey))


class _Search:
    """Tries every order of steps, but skips a piece if even removing it would not open a way."""

    def __init__(self, goal: _Goal, pips: int, exact: bool) -> None:
        self._goal = goal
        self._pips = pips
        self._exact = exact
        self._found: dict[_Board, Steps | None] = {}

    def steps(self, board: _Board) -> Steps | None:
        if board not in self._found:
            self._found[board] = next(self._ways(board), None)
        return self._found[board]

    def _ways(self, board: _Board) -> Iterator[Steps]:
        goal, occupied = self._goal, board.occupied
        # In order, since a set's would make a hint differ from one process to the next.
        own = sorted(board.own)
        actors = [piece for piece in own if piece.may_act and piece.role in goal.roles]
        for piece in actors:
            if goal.squares >> piece.square & 1 and goal.needs_free & ~occupied:
                yield ()
            for end in self._ends(piece, occupied, goal.squares):
                if goal.needs_free & ~(occupied ^ 1 << piece.square | 1 << end):
                    yield (Walk(piece.role, end),)
        if not any(self._might_arrive(piece, board) for piece in actors):
            return
        for piece in own:
            if (piece.may_walk or piece.may_act) and self.steps(board.without(piece)) is not None:
                first_steps = [*self._catches(piece, board), *self._walks(piece, board, BOARD)]
            else:
                first_steps = list(self._walks(piece, board, goal.squares)) if piece in actors else []
            for step, after in first_steps:
                if (rest := self.steps(after)) is not None:
                    yield step, *rest

    def _might_arrive(self, piece: _Own, board: _Board) -> bool:
        """Whether it could meet the goal if every piece that can still be shifted were gone."""
        blocked = board.fixed | mask_of(each.square for each in board.own if not each.may_walk)
        has_corner = _CORNERS & ~blocked & ~mask_of(prey.square for prey in board.prey)
        catchers = [each for each in board.own if each.may_act and each != piece and has_corner]
        for prey in board.prey:
            reaches = (self._reach(each, board.fixed) for each in catchers if prey.role in each.role.prey)
            if not any(reach & beside(1 << prey.square) for reach in reaches):
                blocked |= 1 << prey.square
        return bool(self._goal.needs_free & ~blocked and self._reach(piece, blocked) & self._goal.squares)

    def _reach(self, piece: _Own, blocked: int) -> int:
        """At least every square on which the piece could end the turn."""
        return (
            stands(piece.square, blocked, self._exact)[self._pips - 1]
            if piece.may_walk
            else 1 << piece.square
        )

    def _ends(self, piece: _Own, occupied: int, among: int) -> tuple[Square, ...]:
        return destinations(piece.square, occupied, self._pips, self._exact, among) if piece.may_walk else ()

    def _walks(self, piece: _Own, board: _Board, among: int) -> Iterator[tuple[Walk | Catch, _Board]]:
        for end in self._ends(piece, board.occupied, among):
            yield Walk(piece.role, end), board.changing(piece, piece._replace(square=end, may_walk=False))

    def _catches(self, piece: _Own, board: _Board) -> Iterator[tuple[Walk | Catch, _Board]]:
        for prey in sorted(board.prey) if piece.may_act else ():
            if prey.role in piece.role.prey and prey.square in BESIDE[piece.square]:
                spent = board.changing(piece, piece._replace(may_act=False))
                for corner in squares_in(_CORNERS & ~board.occupied):
                    sent = board.prey - {prey} | {prey._replace(square=corner)}
                    yield Catch(piece.role, prey.square, corner), spent._replace(prey=sent)

"""What stands and lies on a Pipeline board, and what the seat to move can do with it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.rules.contract import Ending, Move, Seat, State
from bot.rules.pipeline.grid import AROUND, BESIDE, CORNERS, SQUARES, Square, find_walk
from bot.rules.pipeline.moves import Catch, End, Flip, PlacePiece, Role, Roll, Turn, Walk
from bot.rules.pipeline.tiles import TILE_NUMBERS, Tile, pipelines
from bot.rules.pipeline.variant import Variant


class Piece(NamedTuple):
    seat: Seat
    role: Role | None
    """The piece's role, or None while it is hidden from the viewer."""
    square: Square


@dataclass(frozen=True, kw_only=True)
class Position(State):
    variant: Variant
    progress: tuple[int, ...]
    """Each seat's progress towards the goal. A flipped tile counts only once it is turned."""
    catches: tuple[int, ...]
    tiles: tuple[Tile | None, ...] = (None,) * len(SQUARES)
    """The tile on each square, or None where it is face down."""
    pieces: tuple[Piece, ...] = ()
    setting_up: bool = True
    rounds_done: int = 0
    die: int | None = None
    moved: frozenset[Role] = frozenset()
    acted: frozenset[Role] = frozenset()
    flipped: Square | None = None
    """The tile that waits to be turned."""

    @property
    def scores(self) -> tuple[int, ...]:
        return self.progress if self.flipped is None else self.progress_with(self.tiles)

    @property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        return ((1, 3), (2, 4)) if self.variant.teams else super().sides

    @property
    def occupied(self) -> set[Square]:
        return {piece.square for piece in self.pieces}

    @property
    def round(self) -> int:
        """The round being played, or in which the game ended, counted from 1."""
        return min(self.rounds_done + 1, self.variant.rounds)

    @property
    def free_squares(self) -> list[Square]:
        return sorted(set(SQUARES) - self.occupied)

    @property
    def free_corners(self) -> list[Square]:
        occupied = self.occupied
        return [corner for corner in CORNERS if corner not in occupied]

    @property
    def unfound_tiles(self) -> list[int]:
        found = {tile.number for tile in self.tiles if tile}
        return [number for number in TILE_NUMBERS if number not in found]

    def seen_by(self, seat: Seat | None) -> Self:
        if self.outcome or not self.setting_up:
            return self
        pieces = (piece if piece.seat == seat else piece._replace(role=None) for piece in self.pieces)
        return replace(self, pieces=tuple(pieces))

    def statistics(self, seat: Seat) -> dict[str, int]:
        return {"turns": self.turns_taken[seat - 1], "catches": self.catches[seat - 1]}

    def high_score(self, seat: Seat) -> int | None:
        """The round in which the seat won by reaching the goal."""
        won = self.outcome and self.outcome.ending is Ending.GOAL and seat in self.outcome.winners
        return self.round if won and not self.left else None

    def piece_on(self, square: Square) -> Piece | None:
        return next((piece for piece in self.pieces if piece.square == square), None)

    def square_of(self, role: Role) -> Square:
        """Where the mover's piece stands."""
        return next(piece.square for piece in self.pieces if piece.seat == self.mover and piece.role is role)

    def unplaced_roles(self) -> list[Role]:
        placed = {piece.role for piece in self.pieces if piece.seat == self.mover}
        return [role for role in self.variant.roles if role not in placed]

    def best_pipeline(self, seat: Seat) -> frozenset[Square]:
        def rank(pipeline: frozenset[Square]) -> tuple[int, int]:
            return self.variant.progress(pipeline), len(pipeline)

        return max(pipelines(self.tiles, seat), key=rank, default=frozenset())

    def tiles_with(self, square: Square, tile: Tile) -> tuple[Tile | None, ...]:
        return (*self.tiles[:square], tile, *self.tiles[square + 1 :])

    def progress_with(self, tiles: tuple[Tile | None, ...]) -> tuple[int, ...]:
        """Every seat's progress if the tiles lay like this."""
        return tuple(
            max(map(self.variant.progress, pipelines(tiles, seat)), default=0) for seat in self.all_seats
        )

    def walks(self, role: Role, ends: tuple[Square, ...] = SQUARES) -> dict[Square, tuple[Square, ...]]:
        """Where among `ends` the mover's piece can still go this turn, each with a way there."""
        return dict(self._each_walk(role, ends))

    def _each_walk(self, role: Role, ends: tuple[Square, ...]) -> Iterator[tuple[Square, tuple[Square, ...]]]:
        """One at a time, so that asking whether any move is left costs one search."""
        if self.die is None or role in self.moved:
            return
        start, occupied = self.square_of(role), self.occupied
        for end in ends:
            for steps in range(self.die if self.variant.exact_steps else 1, self.die + 1):
                if walk := find_walk(start, end, steps, occupied):
                    yield end, walk
                    break

    def workable_squares(self) -> list[Square]:
        """Where the mover's worker can still flip or turn a tile, from where it stands."""
        if Role.WORKER in self.acted:
            return []
        free = set(AROUND[self.square_of(Role.WORKER)].values()) - self.occupied
        return [square for square in sorted(free) if not ((tile := self.tiles[square]) and tile.is_blank)]

    def quarters_for(self, square: Square) -> range:
        return range(0 if square == self.flipped else 1, 4)

    def prey_of(self, role: Role) -> list[Piece]:
        """The pieces that the mover's piece may catch, wherever they stand."""
        side = self.side_of(self.mover)
        return [piece for piece in self.pieces if piece.role in role.prey and piece.seat not in side]

    def legal_moves(self) -> list[Move]:
        return list(self._legal_moves())

    def forced_move(self) -> Move | None:
        if self.setting_up or self.flipped is not None:
            return None
        first = next(self._legal_moves(), None)
        return first if isinstance(first, Roll | End) else None

    def _legal_moves(self) -> Iterator[Move]:
        if self.outcome:
            return
        if self.setting_up:
            free = self.free_squares
            yield from (PlacePiece(role, square) for role in self.unplaced_roles() for square in free)
        elif self.die is None:
            yield Roll()
        elif self.flipped is not None:
            yield from self._work_on(self.flipped)
        else:
            for square in self.workable_squares():
                yield from self._work_on(square)
            for role in self.variant.roles:
                yield from self._catches(role)
                yield from (Walk(role, end) for end, _path in self._each_walk(role, SQUARES))
            yield End()

    def _work_on(self, square: Square) -> list[Move]:
        if self.tiles[square] is None:
            return [Flip(square)]
        return [Turn(square, quarters) for quarters in self.quarters_for(square)]

    def _catches(self, role: Role) -> list[Catch]:
        if role in self.acted:
            return []
        within_reach = [prey for prey in self.prey_of(role) if prey.square in BESIDE[self.square_of(role)]]
        return [Catch(role, prey.square, corner) for prey in within_reach for corner in self.free_corners]

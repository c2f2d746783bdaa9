"""What each seat would gain by working on each tile."""

from collections.abc import Sequence
from functools import cache, cached_property
from operator import mul
from typing import NamedTuple

from bot.computer.pipeline.masks import around, mask_of, squares_in
from bot.computer.pipeline.network import Junction, Network
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import SQUARES, Square
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import Tile

QUARTERS = range(4)
DECISIVE = 100.0
"""The gain of a job that ends the game. Nothing else comes near it."""


class TileAction(NamedTuple):
    """A flip or a turn of one tile, and what the mover gains by it."""

    gain: float
    square: Square
    quarters: int | None
    """None for a flip."""


@cache
def rotations(tile: Tile) -> tuple[Tile, ...]:
    return tuple(map(tile.turned, QUARTERS))


def stakes(state: PipelineState, seat: Seat, rivalry: float) -> list[float]:
    """The weight that the seat gives each seat's pipes: 1 for its own side, and negative for rivals."""
    side = state.side_of(seat)
    rival_sides = sum(not state.left.issuperset(other) for other in state.sides) - 1
    return [
        0 if other in state.left else 1 if other in side else -rivalry / rival_sides
        for other in state.all_seats
    ]


class Survey:
    """Rates the work on each tile. A flip is averaged over `imagined`, a sample of the unfound tiles."""

    def __init__(
        self, state: PipelineState, tiles: Sequence[Tile | None], imagined: Sequence[Tile], rivalry: float
    ) -> None:
        self._state = state
        self._tiles = tiles
        self._imagined = imagined
        self._stakes = {seat: stakes(state, seat, rivalry) for seat in state.all_seats}
        self._networks = [Network(tiles, seat, state.variant) for seat in state.all_seats]
        self._junctions: dict[Square, list[Junction]] = {}

    def jobs(self, square: Square) -> list[TileAction]:
        """The mover's ways to work on the square: one flip, or each rotation."""
        mover, tile = self._state.mover, self._tiles[square]
        if tile is None:
            return [TileAction(self._flip_gains(square, [mover])[0], square, None)]
        if tile.is_blank:
            return []
        return [self.turning(square, tile, quarters) for quarters in self._state.quarters_for(square)]

    def turning(self, square: Square, tile: Tile, quarters: int) -> TileAction:
        state, turned = self._state, rotations(tile)[quarters]
        junctions = self._junctions_at(square)
        finished = {
            seat
            for seat, junction, ports in zip(state.all_seats, junctions, turned.pipes, strict=True)
            if seat not in state.left and junction.completes(ports)
        }
        if finished:
            return TileAction(
                -DECISIVE if finished.isdisjoint(state.side_of(state.mover)) else DECISIVE, square, quarters
            )
        return TileAction(
            sum(map(mul, self._stakes[state.mover], self._changes(square, turned))), square, quarters
        )

    @cached_property
    def openings(self) -> dict[Seat, list[tuple[float, int]]]:
        """For each seat, the gain on each square that offers one, with that square's bit; best first."""
        seats = self._state.all_seats
        found: dict[Seat, list[tuple[float, int]]] = {seat: [] for seat in seats}
        face_up = mask_of(square for square in SQUARES if self._tiles[square])
        for square in squares_in(face_up | around(face_up)):
            tile = self._tiles[square]
            gains = self._best_gains(square, tile, seats) if tile else self._flip_gains(square, seats)
            for seat, gain in zip(seats, gains, strict=True):
                if gain > 0:
                    found[seat].append((gain, 1 << square))
        return {seat: sorted(gains, reverse=True) for seat, gains in found.items()}

    def _flip_gains(self, square: Square, seats: Sequence[Seat]) -> list[float]:
        by_tile = [self._best_gains(square, tile, seats) for tile in self._imagined]
        return [sum(gains) / len(gains) for gains in zip(*by_tile, strict=True)]

    def _best_gains(self, square: Square, tile: Tile, seats: Sequence[Seat]) -> list[float]:
        changes = [self._changes(square, turned) for turned in rotations(tile)]
        return [max([sum(map(mul, self._stakes[seat], each)) for each in changes]) for seat in seats]

    def _changes(self, square: Square, tile: Tile) -> list[float]:
        return list(map(Junction.change, self._junctions_at(square), tile.pipes))

    def _junctions_at(self, square: Square) -> list[Junction]:
        if square not in self._junctions:
            self._junctions[square] = [Junction(network, square) for network in self._networks]
        return self._junctions[square]

"""What each seat would gain by working on each tile."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, reduce
from operator import and_, mul, or_
from typing import NamedTuple

from bot.computer.pipeline.masks import mask_of, squares_in
from bot.computer.pipeline.network import Junction, Network, tile_worth
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import SQUARES, Square
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import Tile, deck

QUARTERS = range(4)
DECISIVE = 100.0
"""The gain of an action that ends the game. Nothing else comes near it."""
LAST_TILE = 0.3
"""What a step of progress is worth in the last round."""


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


@lru_cache(2048)
def _joinings(met: tuple[int, ...]) -> tuple[list[tuple[int, ...]], list[tuple[tuple[int, ...], float]]]:
    """The ways that a tile can join up at each seat's `met` ports, and which of them it offers how often."""
    tiles, ways = deck(len(met)).values(), dict[tuple[int, ...], int]()
    offers = Counter(
        frozenset(ways.setdefault(tuple(map(and_, met, each.pipes)), len(ways)) for each in rotations(tile))
        for tile in tiles
    )
    return list(ways), [(tuple(offer), count / len(tiles)) for offer, count in offers.items()]


def survey_of(state: PipelineState, tiles: Sequence[Tile | None], rivalry: float) -> "Survey":
    return (_LastSurvey if state.round == state.variant.rounds else Survey)(state, tiles, rivalry)


class Survey:
    """Rates the work on each tile. A flip is averaged over the whole deck."""

    def __init__(self, state: PipelineState, tiles: Sequence[Tile | None], rivalry: float) -> None:
        self._state = state
        self._tiles = tiles
        self._stakes = {seat: stakes(state, seat, rivalry) for seat in state.all_seats}
        self._networks = [Network(tiles, seat, state.variant) for seat in state.all_seats]
        self._junctions: dict[Square, list[Junction]] = {}

    @property
    def tile_worth(self) -> float:
        """The gain that one step of progress stands for, at this stage of the game."""
        state = self._state
        leading = max(state.progress[seat - 1] for seat in state.seats_after(state.mover))
        return tile_worth(leading, state.variant.target)

    def worth(self, seat: Seat) -> float:
        return sum(run.worth for run in self._networks[seat - 1].runs)

    def actions(self, square: Square) -> list[TileAction]:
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
            self._gains(state.mover, [self._if_laid(junctions, turned.pipes)])[0], square, quarters
        )

    @cached_property
    def openings(self) -> dict[Seat, list[tuple[float, int]]]:
        """For each seat, the gain on each square that offers one, with that square's bit; best first."""
        seats = self._state.all_seats
        found: dict[Seat, list[tuple[float, int]]] = {seat: [] for seat in seats}
        face_up = mask_of(square for square in SQUARES if self._tiles[square])
        faced = (run.faces for network in self._networks for run in network.runs)
        for square in squares_in(reduce(or_, faced, face_up)):
            tile = self._tiles[square]
            gains = self._best_gains(square, tile, seats) if tile else self._flip_gains(square, seats)
            for seat, gain in zip(seats, gains, strict=True):
                if gain > 0:
                    found[seat].append((gain, 1 << square))
        return {seat: sorted(gains, reverse=True) for seat, gains in found.items()}

    def _flip_gains(self, square: Square, seats: Sequence[Seat]) -> list[float]:
        junctions = self._junctions_at(square)
        ways, offers = _joinings(tuple(junction.met for junction in junctions))
        changes = [self._if_found(junctions, way) for way in ways]
        gains = (self._gains(seat, changes).__getitem__ for seat in seats)
        return [sum([share * max(map(gain, offer)) for offer, share in offers]) for gain in gains]

    def _best_gains(self, square: Square, tile: Tile, seats: Sequence[Seat]) -> list[float]:
        junctions = self._junctions_at(square)
        changes = [self._if_laid(junctions, turned.pipes) for turned in rotations(tile)]
        return [max(self._gains(seat, changes)) for seat in seats]

    def _gains(self, seat: Seat, changes: Sequence[Sequence[float]]) -> list[float]:
        weights = self._stakes[seat]
        return [sum(map(mul, weights, each)) for each in changes]

    def _if_laid(self, junctions: list[Junction], pipes: tuple[int, ...]) -> list[float]:
        return [junction.change(pipes[index]) for index, junction in enumerate(junctions)]

    def _if_found(self, junctions: list[Junction], met: tuple[int, ...]) -> list[float]:
        return [junction.promise(met[index]) for index, junction in enumerate(junctions)]

    def _junctions_at(self, square: Square) -> list[Junction]:
        if square not in self._junctions:
            self._junctions[square] = [Junction(network, square) for network in self._networks]
        return self._junctions[square]


class _LastSurvey(Survey):
    """In the last round nothing counts but the lead in progress."""

    @property
    def tile_worth(self) -> float:
        return LAST_TILE

    def worth(self, seat: Seat) -> float:
        return LAST_TILE * self._progress[seat - 1]

    def _gains(self, seat: Seat, changes: Sequence[Sequence[float]]) -> list[float]:
        def lead(progress: Sequence[float]) -> float:
            own = [progress[each - 1] for each in playing if each in side]
            return max(own, default=0) - max(progress[each - 1] for each in playing if each not in side)

        playing, side = list(self._state.seats_after(seat)), self._state.side_of(seat)
        now = lead(self._progress)
        return [LAST_TILE * (lead(each) - now) for each in changes]

    def _if_laid(self, junctions: list[Junction], pipes: tuple[int, ...]) -> list[float]:
        return list(map(Junction.progress, junctions, pipes))

    def _if_found(self, junctions: list[Junction], met: tuple[int, ...]) -> list[float]:
        return self._if_laid(junctions, met)

    @cached_property
    def _progress(self) -> tuple[int, ...]:
        return self._state.progress_with(tuple(self._tiles))

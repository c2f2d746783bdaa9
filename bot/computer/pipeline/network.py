"""One seat's pipes: what they are worth, and how another tile on a square would change that."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from typing import NamedTuple

from bot.computer.pipeline.masks import around, faced, mask_of, span, squares_in
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import AROUND, PORTS, SQUARES, Square
from bot.rules.pipeline.tiles import Tile, joins
from bot.rules.pipeline.variant import Variant

GROWTH = 2.5
"""A pipeline's worth grows with this power of its progress, so one long one beats several short ones."""
LOOSE_END = 0.2
"""The progress credited for each step that a pipeline's loose ends could add."""
BULK = 1.2
"""When the goal is `across`, the credit for branches, which give more ways on, by diminishing steps."""
SPARE_PORTS = 0.35
"""How much of the room around a face-down tile its pipe can be expected to reach, once it has joined up."""
VICTORY = 2.5
"""A finished pipeline's worth, where one that is all but finished has 1."""


class Run(NamedTuple):
    """Tiles that are joined."""

    tiles: int
    faces: int
    """The squares that its ports point at."""
    worth: float


def tile_worth(progress: int, target: int) -> float:
    """What one more step is worth to a pipeline that has come this far."""
    return float(GROWTH / target * ((progress + 1) / target) ** (GROWTH - 1))


class Network:
    def __init__(self, tiles: Sequence[Tile | None], seat: Seat, variant: Variant) -> None:
        self.variant = variant
        self.ports = [tile.pipes[seat - 1] if tile else 0 for tile in tiles]
        self.progress_of = span if variant.across else int.bit_count
        self.usable = mask_of(square for square in SQUARES if self.ports[square] or not tiles[square])
        """Where a flip or a turn might carry a pipeline on."""
        self._links = {
            square: mask_of(other for _port, other in joins(tiles, square, seat))
            for square in SQUARES
            if self.ports[square]
        }
        self.runs = self.split(mask_of(self._links))

    def split(self, tiles: int) -> list[Run]:
        """The pipelines that these tiles make among themselves."""
        runs = []
        while tiles:
            joined = waiting = tiles & -tiles
            faces = 0
            while waiting:
                tiles &= ~waiting
                linked = 0
                for square in squares_in(waiting):
                    linked |= self._links[square]
                    faces |= faced(square, self.ports[square])
                waiting = linked & tiles
                joined |= waiting
            runs.append(Run(joined, faces, self.worth(joined, faces)))
        return runs

    def worth(self, tiles: int, faces: int) -> float:
        progress, target = self.progress_of(tiles), self.variant.target
        if progress >= target:
            return VICTORY
        promise = progress + LOOSE_END * (self.progress_of(tiles | faces & self.usable) - progress)
        if self.variant.across:
            promise += BULK * (sqrt(tiles.bit_count()) - sqrt(progress))
        return float((promise / target) ** GROWTH)


class Junction:
    """A square with its tile lifted off, and the pipelines that end at it."""

    def __init__(self, network: Network, square: Square) -> None:
        self._network = network
        self._square = square
        self._changes: dict[int, float] = {}
        self._promises: dict[int, float] = {}
        self._progress: dict[int, int] = {}
        self._lifting = 0.0
        bit = 1 << square
        ending_here = []
        for run in network.runs:
            if run.tiles & bit:
                parts = network.split(run.tiles ^ bit)
                self._lifting = sum(part.worth for part in parts) - run.worth
                ending_here += parts
            elif run.faces & bit:
                ending_here.append(run)
        opposite = len(PORTS) // 2
        facing = [
            (1 << port, 1 << other)
            for port, other in AROUND[square].items()
            if network.ports[other] >> (port ^ opposite) & 1
        ]
        self.met = sum(port for port, _tile in facing)
        """The ports at which a pipe on the square would join another."""
        self._ends = [(sum(port for port, tile in facing if run.tiles & tile), run) for run in ending_here]

    def change(self, ports: int) -> float:
        """What the seat gains if its pipe on the square has these ports."""
        if (change := self._changes.get(ports)) is None:
            tiles, faces, worth_apart = self._joined(ports)
            change = self._lifting + (self._network.worth(tiles, faces) - worth_apart if ports else 0)
            self._changes[ports] = change
        return change

    def promise(self, ports: int) -> float:
        """What the seat gains, on average, from a tile that joins up at these ports and at no others."""
        if (promise := self._promises.get(ports)) is None:
            tiles, faces, worth_apart = self._joined(ports)
            closed = self._network.worth(tiles, faces)
            opened = self._network.worth(tiles, faces | around(1 << self._square))
            promise = self._promises[ports] = closed + SPARE_PORTS * (opened - closed) - worth_apart
        return promise

    def progress(self, ports: int) -> int:
        """The seat's progress if its pipe on the square has these ports."""
        if (progress := self._progress.get(ports)) is None:
            joined = self._network.progress_of(self._joined(ports)[0]) if ports else 0
            progress = self._progress[ports] = max(joined, self._progress_without)
        return progress

    @cached_property
    def _progress_without(self) -> int:
        untouched = (run for run in self._network.runs if not run.tiles >> self._square & 1)
        runs = (*untouched, *(run for _meeting, run in self._ends))
        return max((self._network.progress_of(run.tiles) for run in runs), default=0)

    def completes(self, ports: int) -> bool:
        return self._network.progress_of(self._joined(ports)[0]) >= self._network.variant.target

    def _joined(self, ports: int) -> tuple[int, int, float]:
        tiles, faces, worth_apart = 1 << self._square, faced(self._square, ports), 0.0
        for meeting, run in self._ends:
            if ports & meeting:
                tiles |= run.tiles
                faces |= run.faces
                worth_apart += run.worth
        return tiles, faces, worth_apart

"""The decks, and which tiles' pipes are joined."""

import json
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, Self

from bot.rules.contract import Seat
from bot.rules.pipeline.grid import AROUND, PORTS, SQUARES, Square, column, row

TILE_NUMBERS = range(1, 65)


class Tile(NamedTuple):
    """A face-up tile as it lies."""

    number: int
    pipes: tuple[int, ...]
    """For each seat, a bit for every port that its pipe reaches, in the order of `PORTS`."""

    @property
    def is_blank(self) -> bool:
        return not any(self.pipes)

    def ports(self, seat: Seat) -> list[int]:
        return [port for port in range(len(PORTS)) if self.pipes[seat - 1] >> port & 1]

    def turned(self, quarters: int) -> Self:
        shift = 2 * quarters
        return self._replace(pipes=tuple((bits << shift | bits >> (8 - shift)) & 0xFF for bits in self.pipes))


@cache
def deck(seats: int) -> dict[int, Tile]:
    faces = json.loads(files(__package__).joinpath("decks.json").read_bytes())[str(seats)]
    return {
        number: Tile(number, tuple(sum(1 << PORTS.index(port) for port in pipe.split()) for pipe in face))
        for number, face in enumerate(faces, 1)
    }


def joins(tiles: Sequence[Tile | None], square: Square, seat: Seat) -> Iterator[tuple[int, Square]]:
    """Each port where the seat's pipe on this square meets its pipe on a neighbour, with that neighbour."""
    tile = tiles[square]
    bits = tile.pipes[seat - 1] if tile else 0
    for port, other in AROUND[square].items():
        if bits >> port & 1 and (facing := tiles[other]) and facing.pipes[seat - 1] >> (port + 4) % 8 & 1:
            yield port, other


def joined_ports(tiles: Sequence[Tile | None], square: Square) -> list[int]:
    """For each seat, a bit for every port in `joins`. Empty for a face-down tile."""
    seats = range(1, len(tile.pipes) + 1) if (tile := tiles[square]) else ()
    return [sum(1 << port for port, _other in joins(tiles, square, seat)) for seat in seats]


@lru_cache(64)
def pipelines(tiles: tuple[Tile | None, ...], seat: Seat) -> tuple[frozenset[Square], ...]:
    found = []
    seen: set[Square] = set()
    for start in SQUARES:
        if start in seen or not ((tile := tiles[start]) and tile.pipes[seat - 1]):
            continue
        seen.add(start)
        pipeline = [start]
        for square in pipeline:
            joined = [other for _port, other in joins(tiles, square, seat) if other not in seen]
            seen.update(joined)
            pipeline += joined
        found.append(frozenset(pipeline))
    return tuple(found)


def span(pipeline: frozenset[Square]) -> int:
    """The most columns or rows that a pipeline covers."""
    return max(len(set(map(column, pipeline))), len(set(map(row, pipeline))))

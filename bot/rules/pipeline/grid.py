"""The 8 × 8 squares, and walks across them."""

from collections.abc import Container
from typing import NewType

from bot.rules.errors import UnreadableMove, excerpt
from bot.rules.notation import tidy_place
from bot.rules.pipeline.faults import PipelineFault

Square = NewType("Square", int)
"""A square's index: 0 is A1, 1 is B1, and so on row by row to 63, H8."""

SIZE = 8
SQUARES = tuple(map(Square, range(SIZE * SIZE)))
NAMES = tuple(f"{column}{row}" for row in range(1, SIZE + 1) for column in "ABCDEFGH")
_BY_NAME = dict(zip(NAMES, SQUARES, strict=True))
CORNERS = tuple(_BY_NAME[name] for name in ("A1", "H1", "A8", "H8"))

PORTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
_OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def column(square: Square) -> int:
    return square % SIZE


def row(square: Square) -> int:
    return square // SIZE


def _neighbours(square: Square) -> dict[int, Square]:
    places = ((column(square) + right, row(square) + down) for right, down in _OFFSETS)
    return {
        port: Square(y * SIZE + x) for port, (x, y) in enumerate(places) if 0 <= x < SIZE and 0 <= y < SIZE
    }


AROUND = tuple(map(_neighbours, SQUARES))
"""For each square, the neighbour that each of its ports faces."""
BESIDE = tuple(tuple(other for port, other in around.items() if port % 2 == 0) for around in AROUND)
"""For each square, those directly above, below, left and right of it."""


def read_square(text: str) -> Square:
    if (square := _BY_NAME.get(tidy_place(text))) is None:
        raise UnreadableMove(PipelineFault.NO_SUCH_SQUARE, text=excerpt(text))
    return square


def distance(start: Square, end: Square) -> int:
    return abs(column(start) - column(end)) + abs(row(start) - row(end))


def find_walk(
    start: Square, end: Square, steps: int, occupied: Container[Square]
) -> tuple[Square, ...] | None:
    """A walk of exactly so many steps that enters no occupied square and none twice, with both its ends."""

    def extend(walk: tuple[Square, ...], remaining: int) -> tuple[Square, ...] | None:
        if walk[-1] == end:
            return None if remaining else walk
        for square in BESIDE[walk[-1]]:
            is_open = square not in occupied and square not in walk
            if (
                is_open
                and distance(square, end) < remaining
                and (found := extend((*walk, square), remaining - 1))
            ):
                return found
        return None

    spare = steps - distance(start, end)
    # Every step changes the colour of a chequered board, so half the squares need no search.
    return None if spare < 0 or spare % 2 or end in occupied else extend((start,), steps)

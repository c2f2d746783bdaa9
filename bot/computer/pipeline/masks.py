"""Bitboards: a set of squares as an integer with a bit for each, which keeps searches fast."""

from collections.abc import Iterable, Iterator
from functools import cache

from bot.rules.pipeline.grid import AROUND, SIZE, SQUARES, Square, column

BOARD = (1 << len(SQUARES)) - 1
_ROW = (1 << SIZE) - 1


def mask_of(squares: Iterable[Square]) -> int:
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


_NOT_LEFTMOST = mask_of(square for square in SQUARES if column(square) > 0)
_NOT_RIGHTMOST = mask_of(square for square in SQUARES if column(square) < SIZE - 1)


def squares_in(mask: int) -> Iterator[Square]:
    while mask:
        lowest = mask & -mask
        yield SQUARES[lowest.bit_length() - 1]
        mask ^= lowest


def beside(mask: int) -> int:
    """The squares directly above, below, left or right of these."""
    return (mask << 1 & _NOT_LEFTMOST | mask >> 1 & _NOT_RIGHTMOST | mask << SIZE | mask >> SIZE) & BOARD


def around(mask: int) -> int:
    """The squares beside these or diagonally next to them."""
    sideways = mask << 1 & _NOT_LEFTMOST | mask >> 1 & _NOT_RIGHTMOST
    band = mask | sideways
    return (sideways | band << SIZE | band >> SIZE) & BOARD


def span(mask: int) -> int:
    """The most columns or rows that joined squares cover."""
    if not mask:
        return 0
    rows = (mask.bit_length() - 1) // SIZE - ((mask & -mask).bit_length() - 1) // SIZE + 1
    mask |= mask >> 4 * SIZE
    mask |= mask >> 2 * SIZE
    return max(rows, ((mask | mask >> SIZE) & _ROW).bit_count())


@cache
def faced(square: Square, ports: int) -> int:
    """The squares that these ports point at."""
    return mask_of(other for port, other in AROUND[square].items() if ports >> port & 1)

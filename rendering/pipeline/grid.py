"""Where squares and ports lie, in pixels from the board's top left corner."""

from functools import cache
from math import hypot

from rendering.kit.geometry import Point

CELL = 108
HALF = CELL // 2
SIZE = 8
BOARD_WIDTH = CELL * SIZE
COLUMN_NAMES = "ABCDEFGH"
CORNERS = (0, SIZE - 1, SIZE * (SIZE - 1), SIZE * SIZE - 1)
CENTRES = tuple((x * CELL + HALF, y * CELL + HALF) for y in range(SIZE) for x in range(SIZE))

STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""By port, the way to the neighbour."""
EAST, SOUTH_EAST, SOUTH, SOUTH_WEST = 2, 3, 4, 5


def name(square: int) -> str:
    return f"{COLUMN_NAMES[square % SIZE]}{square // SIZE + 1}"


@cache
def ports_in(bits: int) -> tuple[int, ...]:
    return tuple(port for port in range(len(STEPS)) if bits >> port & 1)


def toward(port: int, distance: float, aside: float = 0) -> Point:
    """So far from a tile's centre toward a port, and then so far to the right."""
    x, y = STEPS[port]
    length = hypot(x, y)
    return (x * distance - y * aside) / length, (y * distance + x * aside) / length


def squares_within(columns: range, rows: range) -> list[int]:
    return [y * SIZE + x for y in rows for x in columns if 0 <= x < SIZE and 0 <= y < SIZE]

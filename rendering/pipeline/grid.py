"""Where squares and ports lie, in pixels from the picture's top left corner."""

from functools import cache
from math import hypot

from rendering.kit.geometry import Point

CELL = 108
HALF = CELL // 2
SIZE = 8
LEFT, TOP = 30, 124
WIDTH, HEIGHT = LEFT + SIZE * CELL + 10, TOP + SIZE * CELL + 56
COLUMN_NAMES = "ABCDEFGH"
CORNERS = (0, SIZE - 1, SIZE * (SIZE - 1), SIZE * SIZE - 1)
CENTRES = tuple((LEFT + x * CELL + HALF, TOP + y * CELL + HALF) for y in range(SIZE) for x in range(SIZE))

STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""By port, the way to the neighbour."""


def name(square: int) -> str:
    return f"{COLUMN_NAMES[square % SIZE]}{square // SIZE + 1}"


@cache
def ports_in(bits: int) -> tuple[int, ...]:
    return tuple(port for port in range(len(STEPS)) if bits >> port & 1)


def toward(port: int, distance: float) -> Point:
    """So far from a tile's centre toward a port."""
    x, y = STEPS[port]
    return x * distance / hypot(x, y), y * distance / hypot(x, y)

"""What covers what in Tribalance's picture."""

from enum import IntEnum


class Layer(IntEnum):
    TABLE = -4
    IMPACT = -3
    EDGE = -2
    SLAB = -1
    GROUND = 0
    """Cards, dials, and marks on the board."""
    FACE = 1
    """What is written on those."""
    NEEDLE = 2
    PIECE = 3
    """The lowest of a stack. Each of the others is one higher."""
    BADGE = 6
    AIR = 7

"""Every placement that could stay, by how the board is loaded. Worked out once, on first use."""

from functools import cache
from typing import NamedTuple

from bot.rules.tribalance.board import SPACES, Corners, Space, count_staying, loaded

PIECES = range(1, 6)
SPACE_BITS = {space: 1 << index for index, space in enumerate(SPACES.values())}


class Placement(NamedTuple):
    piece: int
    space: Space
    space_bit: int
    odds: float
    loads: Corners
    """The corners' loads once the piece has stayed."""


def points(piece: int, space: Space) -> int:
    """What a piece that stays adds to the score: its points, and its number no longer taken off."""
    return piece * (space.value + 1)


@cache
def placements(loads: Corners, limits: range, endgame: bool) -> tuple[Placement, ...]:
    found = []
    for space, bit in SPACE_BITS.items():
        for piece in PIECES:
            count = count_staying(loads, piece, space, limits, endgame=endgame)
            if not count:
                break
            found.append(Placement(piece, space, bit, count / len(limits), loaded(loads, piece, space)))
    return tuple(found)

"""How the board lies under its loads.

A point of the board is given as it lies when the board is level, with the pivot at the origin.
"""

from collections.abc import Collection
from math import atan2, ceil, cos, hypot, sqrt, tanh, tau
from typing import NamedTuple, Self

from rendering.kit.geometry import Point, moved
from rendering.tribalance.scenes import Loads

PIVOT = (500, 540)
"""In the picture."""
FULL_DIP = 62
"""How far a corner sinks before it meets the table."""
_SPACING, _ROW_SPACING = 133, 108
_PIVOT_ROW = 4
_RESTING_DIP = 46
_LOAD_SCALE = 7
_DEPTHS, _WAYS = 4, 12
_PITCH_SHARE = 0.7
"""A lean toward the top squeezes the rows together, so it is drawn smaller than a sideways one."""
_ROLL_SHARE = 0.55
"""A sideways lean also turns the board a little, which the eye takes for tipping."""


def level_point(row: int, position: int) -> Point:
    return (position - row / 2) * _SPACING, (row - _PIVOT_ROW) * _ROW_SPACING


LEVEL_CORNERS = level_point(0, 0), level_point(6, 0), level_point(6, 6)


class Pose(NamedTuple):
    """How far each corner has sunk."""

    top: float
    left: float
    right: float

    @classmethod
    def under(cls, loads: Loads) -> Self:
        """Light loads already show clearly, and no load brings a corner quite to the table."""
        return cls._leaning(*_lean(loads))

    @classmethod
    def resting(cls, loads: Loads) -> Self:
        """Rounded to one of a few poses, since the board is kept ready drawn in each."""
        share, angle = _lean(loads)
        return cls._leaning(ceil(share * _DEPTHS) / _DEPTHS, round(angle / tau * _WAYS) % _WAYS * tau / _WAYS)

    @classmethod
    def _leaning(cls, share: float, angle: float) -> Self:
        return cls(*(round(share * _RESTING_DIP * cos(angle - corner * tau / 3), 1) for corner in range(3)))

    @classmethod
    def down(cls, corners: Collection[int]) -> Self:
        """With one or two corners on the table. Two are drawn less deep, to keep the third in the picture."""
        low, high = (FULL_DIP, -FULL_DIP / 2) if len(corners) == 1 else (FULL_DIP * 0.6, -FULL_DIP * 1.2)
        return cls(*(low if corner in corners else high for corner in range(3)))

    def toward(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(own + (theirs - own) * share for own, theirs in zip(self, other, strict=True)))

    @property
    def corners(self) -> list[Point]:
        """In the picture."""
        spared = self.top * (1 - _PITCH_SHARE)
        dips = self.top - spared, self.left + spared / 2, self.right + spared / 2
        roll = (self.right - self.left) / (LEVEL_CORNERS[2][0] - LEVEL_CORNERS[1][0]) * _ROLL_SHARE
        pairs = zip(LEVEL_CORNERS, dips, strict=True)
        return moved(((x - y * roll, y + dip) for (x, y), dip in pairs), PIVOT)

    @property
    def downhill(self) -> Point:
        """The way a ball would roll, of length 1 when a corner is down."""
        return (self.right - self.left) / sqrt(3) / FULL_DIP, -self.top / FULL_DIP


def _lean(loads: Loads) -> tuple[float, float]:
    """How steep, from 0 to 1, and which way, as an angle from the top corner toward the left one."""
    top, left, right = loads
    across = (left - right) / sqrt(3)
    return tanh(hypot(top, across) / _LOAD_SCALE), atan2(across, top)

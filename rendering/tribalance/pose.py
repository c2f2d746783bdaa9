"""How the board lies under its loads, and where the camera sees each point of it."""

from collections.abc import Collection
from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, radians, sin, sqrt, tanh
from typing import Self

from rendering.geometry import Point
from rendering.tribalance.scenes import Loads

CORNER_SPACES = ((0, 0), (6, 0), (6, 6))
PIVOT_SPACE = (4, 2)
"""Row and position."""

_PIVOT_ON_SCREEN = (500, 470)
_SPACING = 116
# Rows lie further apart than on a true triangle, so that foreshortening leaves room for their captions.
_ROW_SPACING = 126
_CAMERA_ELEVATION = radians(52)
_CAMERA_DISTANCE = 4200
_PIVOT_HEIGHT = 88
_RESTING_DIP = 78
_FALLEN_DIP = 100
_LOAD_SCALE = 6.5


@dataclass(frozen=True)
class Pose:
    heights: Loads
    """Of the corner spaces, above the pivot."""
    clearance: float = _PIVOT_HEIGHT
    """From the pivot down to the table."""

    @classmethod
    def resting(cls, loads: Loads) -> Self:
        """Light loads already show clearly, and no load brings a corner quite to the table."""
        return cls(_heights(loads, _RESTING_DIP * tanh(_magnitude(loads) / _LOAD_SCALE)))

    @classmethod
    def fallen(cls, corners: Collection[int]) -> Self:
        top, left, right = ((corner in corners) - len(corners) / 3 for corner in range(3))
        heights = _heights((top, left, right), _FALLEN_DIP if len(corners) == 1 else _RESTING_DIP)
        return cls(heights, -min(heights))

    @property
    def corners(self) -> list[Point]:
        return [self.point(*space) for space in CORNER_SPACES]

    @property
    def shadow(self) -> list[Point]:
        return [_project(*space, -self.clearance) for space in CORNER_SPACES]

    @property
    def roll(self) -> float:
        """How many degrees the rows slope, clockwise."""
        (left_x, left_y), (right_x, right_y) = self.point(4, 0), self.point(4, 4)
        return degrees(atan2(right_y - left_y, right_x - left_x))

    @property
    def downhill(self) -> Point:
        """The way a ball would roll, of length 1 at the steepest."""
        top, left, right = self.heights
        return (left - right) / sqrt(3) / _FALLEN_DIP, top / _FALLEN_DIP

    def point(self, row: int, position: int) -> Point:
        top, left, right = self.heights
        return _project(row, position, (top * (6 - row) + left * (row - position) + right * position) / 6)


def _magnitude(loads: Loads) -> float:
    """Equal to the heavy corner's load when the other two are alike."""
    return hypot(*loads) * sqrt(2 / 3)


def _heights(loads: Loads, dip: float) -> Loads:
    top, left, right = (-load * dip / (_magnitude(loads) or 1) for load in loads)
    return top, left, right


def _project(row: int, position: int, height: float) -> Point:
    across = (position - row / 2) * _SPACING
    away = (PIVOT_SPACE[0] - row) * _ROW_SPACING
    up = away * sin(_CAMERA_ELEVATION) + height * cos(_CAMERA_ELEVATION)
    depth = away * cos(_CAMERA_ELEVATION) - height * sin(_CAMERA_ELEVATION)
    scale = _CAMERA_DISTANCE / (_CAMERA_DISTANCE + depth)
    return _PIVOT_ON_SCREEN[0] + across * scale, _PIVOT_ON_SCREEN[1] - up * scale

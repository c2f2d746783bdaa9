"""How the board lies under its loads, and where the camera sees each point of it."""

from collections.abc import Collection
from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, radians, sin, sqrt, tanh
from typing import Self

from rendering.kit.geometry import Point
from rendering.tribalance.scenes import Loads

CORNER_SPACES = ((0, 0), (6, 0), (6, 6))
PIVOT_SPACE = (4, 2)
"""Row and position."""

_PIVOT_ON_SCREEN = (500, 492)
_SPACING = 116
# Rows lie further apart than on a true triangle, so that foreshortening leaves room for their captions.
_ROW_SPACING = 128
_CAMERA_ELEVATION = radians(52)
_CAMERA_DISTANCE = 5200
_HEIGHT_ABOVE_TABLE = 142
_RESTING_DIP = 88
_FALLEN_DIP = 112
_LOAD_SCALE = 6.5
_PITCH_SHARE = 0.6
"""A lean toward the top squeezes the rows together, so it is drawn smaller than a sideways one."""
_THICKNESS = 20


@dataclass(frozen=True)
class Pose:
    heights: Loads
    """Of the corner spaces, above the pivot."""

    @classmethod
    def resting(cls, loads: Loads) -> Self:
        """Light loads already show clearly, and no load brings a corner quite to the table."""
        return cls(_heights(loads, _RESTING_DIP * tanh(_magnitude(loads) / _LOAD_SCALE)))

    @classmethod
    def fallen(cls, corners: Collection[int]) -> Self:
        return cls(_heights(_pressing(corners), _FALLEN_DIP))

    @classmethod
    def touching(cls, corners: Collection[int]) -> Self:
        return cls(_heights(_pressing(corners), _RESTING_DIP))

    @property
    def corners(self) -> list[Point]:
        return [self.point(*space) for space in CORNER_SPACES]

    @property
    def roll(self) -> float:
        """How many degrees the rows slope, clockwise."""
        (left_x, left_y), (right_x, right_y) = self.point(4, 0), self.point(4, 4)
        return degrees(atan2(right_y - left_y, right_x - left_x))

    @property
    def thickness(self) -> int:
        """The front edge shows more of itself as it rises."""
        return round(_THICKNESS - self.heights[0] * 0.14)

    @property
    def downhill(self) -> Point:
        """The way a ball would roll, of length 1 at the steepest."""
        top, left, right = self.heights
        return (left - right) / sqrt(3) / _FALLEN_DIP, top / _PITCH_SHARE / _FALLEN_DIP

    def point(self, row: int, position: int) -> Point:
        top, left, right = self.heights
        return _project(row, position, (top * (6 - row) + left * (row - position) + right * position) / 6)


def shadow_corners() -> list[Point]:
    return [_project(*space, -_HEIGHT_ABOVE_TABLE) for space in CORNER_SPACES]


def _pressing(corners: Collection[int]) -> Loads:
    top, left, right = ((corner in corners) - len(corners) / 3 for corner in range(3))
    return top, left, right


def _magnitude(loads: Loads) -> float:
    """Equal to the heavy corner's load when the other two are alike."""
    return hypot(*loads) * sqrt(2 / 3)


def _heights(loads: Loads, dip: float) -> Loads:
    top, left, right = (-load * dip / (_magnitude(loads) or 1) for load in loads)
    spared = top * (1 - _PITCH_SHARE)
    return top - spared, left + spared / 2, right + spared / 2


def _project(row: int, position: int, height: float) -> Point:
    across = (position - row / 2) * _SPACING
    away = (PIVOT_SPACE[0] - row) * _ROW_SPACING
    up = away * sin(_CAMERA_ELEVATION) + height * cos(_CAMERA_ELEVATION)
    depth = away * cos(_CAMERA_ELEVATION) - height * sin(_CAMERA_ELEVATION)
    scale = _CAMERA_DISTANCE / (_CAMERA_DISTANCE + depth)
    return _PIVOT_ON_SCREEN[0] + across * scale, _PIVOT_ON_SCREEN[1] - up * scale

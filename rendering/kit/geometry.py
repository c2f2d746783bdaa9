"""Outlines as lists of points. The y axis points down, and angles run clockwise from the right."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, radians, sin, tau
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right, bottom."""
PixelBox: TypeAlias = tuple[int, int, int, int]


def polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * cos(radians(degrees)), centre[1] + radius * sin(radians(degrees))


def regular(sides: int, radius: float, first_degrees: float = -90) -> list[Point]:
    """A regular polygon's corners round the origin, clockwise."""
    return [polar((0, 0), radius, first_degrees + 360 * corner / sides) for corner in range(sides)]


def rounded(corners: Sequence[Point], radius: float, steps: int = 10) -> list[Point]:
    """A clockwise convex polygon, grown by `radius` all round, which rounds its corners."""
    outline = []
    for index, (x, y) in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        start = atan2(before[0] - x, y - before[1])
        sweep = (atan2(x - after[0], after[1] - y) - start) % tau
        angles = (start + sweep * step / steps for step in range(steps + 1))
        outline += [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
    return outline


def moved(points: Iterable[Point], to: Point, scale: float = 1) -> list[Point]:
    """Points round the origin, scaled and then moved."""
    return [(to[0] + x * scale, to[1] + y * scale) for x, y in points]


def turned(points: Iterable[Point], degrees: float) -> list[Point]:
    """Points turned clockwise round the origin."""
    cosine, sine = cos(radians(degrees)), sin(radians(degrees))
    return [(x * cosine - y * sine, x * sine + y * cosine) for x, y in points]

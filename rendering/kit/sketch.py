"""Anti-aliased drawing, by drawing large and shrinking. It is slow, so keep the result with `@sprite`."""

from collections.abc import Sequence
from typing import TypeAlias

from PIL import Image, ImageDraw

from rendering.kit.geometry import Box, Point
from rendering.kit.text import CAP_HEIGHT, font
from rendering.kit.theme import Colour

Ink: TypeAlias = Colour | tuple[int, int, int, int]
"""Ink replaces what is under it, alpha and all, so `CLEAR` erases."""

CLEAR: Ink = (0, 0, 0, 0)


class Sketch:
    """A transparent sheet. Coordinates are in finished pixels, counted from `origin`."""

    def __init__(self, width: int, height: int, *, origin: Point = (0, 0), scale: int = 4) -> None:
        self._origin = origin
        self._scale = scale
        self._image = Image.new("RGBA", (width * scale, height * scale))
        self._draw = ImageDraw.Draw(self._image)

    @classmethod
    def centred(cls, width: int, height: int) -> "Sketch":
        return cls(width, height, origin=(width / 2, height / 2))

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._draw.polygon([self._point(point) for point in points], ink)

    def line(self, points: Sequence[Point], ink: Ink, width: float, *, round_ends: bool = True) -> None:
        self._draw.line([self._point(point) for point in points], ink, round(width * self._scale))
        for point in points if round_ends else points[1:-1]:
            self.circle(point, width / 2, ink)

    def circle(self, centre: Point, radius: float, ink: Ink) -> None:
        x, y = centre
        self.ellipse((x - radius, y - radius, x + radius, y + radius), ink)

    def ellipse(self, box: Box, ink: Ink) -> None:
        self._draw.ellipse(self._box(box), ink)

    def arc(self, centre: Point, radius: float, start: float, end: float, ink: Ink, width: float) -> None:
        """A band centred on `radius`, clockwise from `start` to `end` degrees."""
        (x, y), outer = centre, radius + width / 2
        box = self._box((x - outer, y - outer, x + outer, y + outer))
        self._draw.arc(box, start, end, ink, round(width * self._scale))

    def rectangle(self, box: Box, ink: Ink, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._box(box), round(radius * self._scale), ink)

    def text(self, centre: Point, words: str, size: float, ink: Ink, *, bold: bool = True) -> None:
        baseline = self._point((centre[0], centre[1] + size * CAP_HEIGHT / 2))
        self._draw.text(baseline, words, ink, font(round(size * self._scale), bold), anchor="ms")

    def finish(self) -> Image.Image:
        return self._image.reduce(self._scale)

    def _point(self, point: Point) -> Point:
        return (point[0] + self._origin[0]) * self._scale, (point[1] + self._origin[1]) * self._scale

    def _box(self, box: Box) -> Box:
        (left, top), (right, bottom) = self._point(box[:2]), self._point(box[2:])
        return round(left), round(top), max(round(left), round(right) - 1), max(round(top), round(bottom) - 1)

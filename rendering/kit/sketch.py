"""Smooth shapes, made by drawing large and shrinking. That is slow, so it is done once for each sprite."""

from collections.abc import Callable, Hashable, Sequence
from functools import wraps
from math import ceil, floor
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeAlias

from PIL import Image, ImageDraw

from rendering.kit.cache import cached
from rendering.kit.geometry import Box, Point, moved
from rendering.kit.text import CAP_HEIGHT, font
from rendering.kit.theme import Colour

Ink: TypeAlias = Colour | tuple[int, int, int, int]
"""Ink replaces what is under it, alpha and all, so `CLEAR` erases."""
_Shape: TypeAlias = Callable[[ImageDraw.ImageDraw, list[Point], int], object]
"""Draws itself, given its points in pixels and the scale."""
Arguments = ParamSpec("Arguments")

CLEAR: Ink = (0, 0, 0, 0)
_SUPERSAMPLING = 4


class Sketch:
    """Shapes round the origin, on a transparent sheet that is as large as they need."""

    def __init__(self) -> None:
        self._shapes: list[tuple[Sequence[Point], float, _Shape]] = []
        """Each with its points, and how far it reaches beyond them."""

    def polygon(self, points: Sequence[Point], ink: Ink) -> None:
        self._shapes.append((points, 0, lambda draw, at, _scale: draw.polygon(at, ink)))

    def line(self, points: Sequence[Point], ink: Ink, width: float, *, round_ends: bool = True) -> None:
        self._shapes.append(
            (points, width / 2, lambda draw, at, scale: draw.line(at, ink, round(width * scale)))
        )
        for point in points if round_ends else points[1:-1]:
            self.circle(point, width / 2, ink)

    def circle(self, centre: Point, radius: float, ink: Ink) -> None:
        x, y = centre
        self.ellipse((x - radius, y - radius, x + radius, y + radius), ink)

    def ellipse(self, box: Box, ink: Ink) -> None:
        self._boxed(box, lambda draw, at, _scale: draw.ellipse(_inclusive(at), ink))

    def arc(self, centre: Point, radius: float, start: float, end: float, ink: Ink, width: float) -> None:
        """A band centred on `radius`, clockwise from `start` to `end` degrees."""
        (x, y), outer = centre, radius + width / 2
        box = x - outer, y - outer, x + outer, y + outer
        self._boxed(
            box, lambda draw, at, scale: draw.arc(_inclusive(at), start, end, ink, round(width * scale))
        )

    def rectangle(self, box: Box, ink: Ink, radius: float = 0) -> None:
        self._boxed(
            box, lambda draw, at, scale: draw.rounded_rectangle(_inclusive(at), round(radius * scale), ink)
        )

    def text(self, centre: Point, words: str, size: float, ink: Ink, *, bold: bool = True) -> None:
        def write(draw: ImageDraw.ImageDraw, at: list[Point], scale: int) -> None:
            draw.text(at[0], words, ink, font(round(size * scale), bold), anchor="ms")

        baseline = centre[0], centre[1] + size * CAP_HEIGHT / 2
        self._shapes.append(([baseline], size * max(1, 0.6 * len(words)), write))

    def _boxed(self, box: Box, shape: _Shape) -> None:
        self._shapes.append(((box[:2], box[2:]), 0, shape))

    def rasterise(self, zoom: int) -> Image.Image:
        """In RGBA, cropped closely. `info["corner"]` is where its top left lies from the origin."""
        scale = _SUPERSAMPLING * zoom
        xs, ys = (
            [
                point[axis] + side
                for points, reach, _ in self._shapes
                for point in points
                for side in (-reach, reach)
            ]
            for axis in (0, 1)
        )
        left, top = floor(min(xs)), floor(min(ys))
        sheet = Image.new("RGBA", ((ceil(max(xs)) - left) * scale, (ceil(max(ys)) - top) * scale))
        draw = ImageDraw.Draw(sheet)
        for points, _reach, shape in self._shapes:
            shape(draw, moved(points, (-left * scale, -top * scale), scale), scale)
        image = sheet.reduce(_SUPERSAMPLING)
        box = image.getbbox() or (0, 0, 1, 1)
        image = image.crop(box)
        image.info["corner"] = left * zoom + box[0], top * zoom + box[1]
        return image


def _inclusive(corners: list[Point]) -> Box:
    """Pillow's boxes include their last row and column."""
    (left, top), (right, bottom) = ((round(x), round(y)) for x, y in corners)
    return left, top, max(left, right - 1), max(top, bottom - 1)


class Sprite(NamedTuple):
    """A drawing function with its arguments, which name its pixels in the cache."""

    draw: Callable[..., None]
    args: tuple[Hashable, ...]
    kwargs: tuple[tuple[str, Hashable], ...]


def sprite(draw: Callable[Concatenate[Sketch, Arguments], None]) -> Callable[Arguments, Sprite]:
    """Decorate a function that draws on the sketch that it is given. Callers pass the other arguments."""

    @wraps(draw)
    def named(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Sprite:
        return Sprite(draw, args, tuple(kwargs.items()))

    return named


@cached
def pixels(sprite: Sprite, zoom: int, mode: Literal["RGBa", "L"]) -> Image.Image:
    """In colour, or as a mask. Premultiplied alpha pastes in half the time."""
    sketch = Sketch()
    sprite.draw(sketch, *sprite.args, **dict(sprite.kwargs))
    image = sketch.rasterise(zoom)
    return image.getchannel("A") if mode == "L" else image.convert(mode)

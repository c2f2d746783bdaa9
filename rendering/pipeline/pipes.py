"""Face-up tiles, and the couplings that join their pipes.

A pipe is sketched once, as a relief: a mask that rises from its edge to its middle. Colouring the relief
is cheap, so one sketch serves every seat.
"""

from collections.abc import Sequence
from functools import cache
from math import cos, dist, sin, tau

from PIL import Image, ImageDraw

from rendering.kit import CLEAR, SEATS, Canvas, Ink, Sketch, Sprite, drawing, sprite
from rendering.kit.geometry import Point, moved
from rendering.kit.sketch import pixels
from rendering.kit.theme import WHITE, mix
from rendering.pipeline import tiles
from rendering.pipeline.colours import BED, INK, pipe_paint
from rendering.pipeline.grid import CELL, HALF, toward
from rendering.pipeline.pipe_layout import Arm, Route
from rendering.pipeline.scene import Emphasis

_WIDTHS = {
    Emphasis.BOLD: (22, 16.5, 11.5, 3.5),
    Emphasis.PLAIN: (14.5, 11, 10, 2.5),
    Emphasis.FADED: (11, 8, 8, 2),
}
"""Of each colour in a pipe's paint."""
_STEP = 63
_HEIGHTS: tuple[Ink, ...] = tuple((*WHITE, _STEP * level) for level in (1, 2, 3, 4))
_ELBOW_RADIUS, _ELBOW_STEPS = 9, 5
_JOIN_REACH = (19, 27)
"""From the border to beyond the mouths: at a side, and at a corner."""


@drawing
def face(pipes: tuple[tuple[Emphasis, str, Route], ...], zoom: int = 1) -> Canvas:
    """With every end open. Later pipes lie on top."""
    canvas = Canvas.blank(CELL, CELL, colour=INK, origin=(HALF, HALF), zoom=zoom)
    canvas.stamp(tiles.bed(), (0, 0))
    for emphasis, colour, route in pipes:
        pipe = _coloured(_pipe(route, emphasis), colour, emphasis, zoom)
        canvas.image.paste(pipe, tuple(HALF * zoom + offset for offset in pipe.info["corner"]), pipe)
        if emphasis is not Emphasis.FADED:
            canvas.stamp(_hub(colour, emphasis, len(route.arms) > 2), route.hub)
    return canvas


@drawing
def join(port: int, colour: str, emphasis: Emphasis, coupled: bool, zoom: int = 1) -> Canvas:
    """Covers two mouths that face each other. Its origin is on the border between their tiles."""
    image = _coloured(_join(port, emphasis, coupled), colour, emphasis, zoom)
    left, top = image.info["corner"]
    # The relief's own ends slope, and would show as seams.
    reach = _JOIN_REACH[port % 2]
    for way in (port, port ^ 4):
        cut = moved([toward(way, reach), toward(way, CELL)], (-left, -top), zoom)
        ImageDraw.Draw(image).line(cut, CLEAR, CELL)
    return Canvas(image, origin=(-left, -top))


def _coloured(relief: Sprite, colour: str, emphasis: Emphasis, zoom: int) -> Image.Image:
    image = pixels(relief, zoom, "L").copy()
    image.putpalette(_ramp(colour, emphasis), "RGBA")
    return image.convert("RGBA")


@cache
def _ramp(colour: str, emphasis: Emphasis) -> bytes:
    """For each height of a relief, its colour and opacity.

    More shades would make every picture heavier, and a soft edge would make it slower to compose.
    """
    outline, shade, fill, shine = pipe_paint(colour, emphasis)
    shades = BED, mix(BED, outline, 0.5), outline, mix(outline, shade, 0.5), shade, shade, fill, fill, shine
    steps = (round(2 * height / _STEP) for height in range(256))
    return b"".join(bytes((*shades[step], 255 * (step > 0))) for step in steps)


@sprite
def _pipe(sketch: Sketch, route: Route, emphasis: Emphasis) -> None:
    widths, lines = _WIDTHS[emphasis], [_with_round_elbow(arm) for arm in route.arms]
    for height, width in zip(_HEIGHTS, widths, strict=True):
        for line in lines:
            sketch.line(line, height, width, round_ends=False)
        sketch.circle(route.hub, width / 2, height)
    outline, _shade, _fill, shine = _HEIGHTS
    for arm in route.arms:
        for grow, height in ((0, outline), (-1.5, shine), (-3, outline)):
            sketch.polygon(_oval(arm[0], widths[0] / 2 + grow, 5.5 + grow), height)


def _with_round_elbow(arm: Arm) -> Sequence[Point]:
    if len(arm) == 2:
        return arm
    mouth, elbow, hub = arm
    start, end = (_between(elbow, to, min(1, _ELBOW_RADIUS / dist(elbow, to))) for to in (mouth, hub))
    shares = (step / _ELBOW_STEPS for step in range(_ELBOW_STEPS + 1))
    return [mouth, *(_between(_between(start, elbow, t), _between(elbow, end, t), t) for t in shares), hub]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _oval(mouth: Point, across: float, along: float) -> list[Point]:
    """A pipe's opening, which faces away from the tile's centre."""
    x, y = (each / dist(mouth, (0, 0)) for each in mouth)
    rim = ((along * cos(tau * step / 24) - 1, across * sin(tau * step / 24)) for step in range(24))
    return moved(((out * x - aside * y, out * y + aside * x) for out, aside in rim), mouth)


@sprite
def _hub(sketch: Sketch, colour: str, emphasis: Emphasis, branches: bool) -> None:
    """It has the seat's shape, for those who cannot tell the colours apart."""
    paint, radius = pipe_paint(colour, emphasis), _WIDTHS[emphasis][0] / 2
    if branches:
        sketch.polygon(SEATS[colour].outline((0, 0), radius + 3), paint.outline)
        sketch.polygon(SEATS[colour].outline((0, 0), radius * 0.85 + 2), paint.fill)
    is_light = colour in ("yellow", "green")
    sketch.polygon(SEATS[colour].outline((0, 0), radius * 0.5), paint.outline if is_light else WHITE)


@sprite
def _join(sketch: Sketch, port: int, emphasis: Emphasis, coupled: bool) -> None:
    reach, widths = _JOIN_REACH[port % 2] + 3, _WIDTHS[emphasis]
    for height, width in zip(_HEIGHTS, widths, strict=True):
        sketch.line([toward(port, -reach), toward(port, reach)], height, width, round_ends=False)
    for height, width in zip(_HEIGHTS, widths, strict=True) if coupled else ():
        half = widths[0] * 0.3 if height == _HEIGHTS[0] else widths[1] * 0.25
        sketch.line([toward(port, -half), toward(port, half)], height, width + 5, round_ends=False)

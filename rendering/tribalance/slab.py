"""The board's rounded triangle, smooth at any angle.

It is too large to supersample for each pose. So its inside is filled plainly, its corners are cached
discs, and its edges are covered with short cached strokes.
"""

from collections.abc import Sequence
from math import acos, atan2, cos, dist, hypot, sin

from rendering.kit import CLEAR, Canvas, Sketch, sprite
from rendering.kit.geometry import Box, Point
from rendering.kit.theme import Colour

RADIUS_X, RADIUS_Y = 74, 68
_CAPS = (
    (-RADIUS_X, -12, RADIUS_X, RADIUS_Y),
    (20, -RADIUS_Y, RADIUS_X, RADIUS_Y),
    (-RADIUS_X, -RADIUS_Y, -20, RADIUS_Y),
)
"""The part of the top, left and right corner's disc that never shows, in any pose."""
_BEAM_X, _BEAM_Y = RADIUS_X - 2, RADIUS_Y - 2
_STROKE_WIDTH = 4
_STROKE_LENGTH = 64
_SUBPIXELS = 4


def draw_slab(canvas: Canvas, corners: Sequence[Point], colour: Colour) -> None:
    """Fill the shape round the top, left and right corner spaces."""
    centres = [(round(x), round(y)) for x, y in corners]
    edges = [_edge(centres[index - 1], centre) for index, centre in enumerate(centres)]
    _fill(canvas, [point for edge in edges for point in edge], centres, edges, colour)


def draw_slab_front(canvas: Canvas, corners: Sequence[Point], colour: Colour, drop: int) -> None:
    """Only the front of the same shape, `drop` pixels lower: the board itself will hide the rest."""
    left, right = ((round(x), round(y) + drop) for x, y in corners[1:])
    front = _edge(left, right)
    _fill(canvas, [left, *front, right], [left, right], [front], colour)


def draw_beam(canvas: Canvas, start: Point, corner: Point, colour: Colour) -> None:
    """A patch on the board that widens from a space until it covers a corner."""
    end = round(corner[0]), round(corner[1])
    canvas.stamp(_disc(colour), end)
    if dist(start, end) < RADIUS_X:
        return
    # Tangents from the space to the disc, worked out as if the disc were round.
    away = (start[0] - end[0]) / _BEAM_X, (start[1] - end[1]) / _BEAM_Y
    angles = (atan2(away[1], away[0]) + side * acos(1 / hypot(*away)) for side in (-1, 1))
    tips = [(end[0] + _BEAM_X * cos(angle), end[1] + _BEAM_Y * sin(angle)) for angle in angles]
    # The tint is too pale for jagged edges to show.
    canvas.polygon([start, *tips], colour)


def _fill(
    canvas: Canvas,
    inside: Sequence[Point],
    centres: Sequence[tuple[int, int]],
    edges: Sequence[tuple[Point, Point]],
    colour: Colour,
) -> None:
    canvas.polygon(inside, colour)
    for (x, y), cap in zip(centres, _CAPS[-len(centres) :], strict=True):
        canvas.stamp(_cap(cap, colour), (x, y))
    for start, end in edges:
        _stroke(canvas, start, end, colour)


def _edge(start: Point, end: Point) -> tuple[Point, Point]:
    """The middle line of the stroke whose outer side touches both discs."""
    normal_x, normal_y = start[1] - end[1], end[0] - start[0]
    reach = hypot(RADIUS_X * normal_x, RADIUS_Y * normal_y)
    inset = _STROKE_WIDTH / 2 / max(abs(normal_x), abs(normal_y))
    x = RADIUS_X**2 * normal_x / reach
    y = RADIUS_Y**2 * normal_y / reach
    if abs(normal_x) > abs(normal_y):
        x -= normal_x * inset
    else:
        y -= normal_y * inset
    return (start[0] + x, start[1] + y), (end[0] + x, end[1] + y)


def _stroke(canvas: Canvas, start: Point, end: Point, colour: Colour) -> None:
    steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
    (first, first_across), (last, last_across) = sorted(
        point[::-1] if steep else point for point in (start, end)
    )
    slope = (last_across - first_across) / (last - first)
    rise = round(slope * _STROKE_LENGTH * _SUBPIXELS)
    final = round(last) - _STROKE_LENGTH
    for along in (*range(round(first), final, _STROKE_LENGTH), final):
        side = (first_across + (along - first) * slope - _STROKE_WIDTH / 2) * _SUBPIXELS + min(rise, 0)
        across, phase = divmod(round(side), _SUBPIXELS)
        canvas.stamp(_dash(rise, phase, steep, colour), (across, along) if steep else (along, across))


@sprite
def _dash(sketch: Sketch, rise: int, phase: int, steep: bool, colour: Colour) -> None:
    start = (phase - min(rise, 0)) / _SUBPIXELS
    end, width = start + rise / _SUBPIXELS, _STROKE_WIDTH - 1 / _SUBPIXELS
    outline = [(0, start), (_STROKE_LENGTH, end), (_STROKE_LENGTH, end + width), (0, start + width)]
    sketch.polygon([(y, x) if steep else (x, y) for x, y in outline], colour)


@sprite
def _disc(sketch: Sketch, colour: Colour) -> None:
    sketch.ellipse((-_BEAM_X, -_BEAM_Y, _BEAM_X, _BEAM_Y), colour)


@sprite
def _cap(sketch: Sketch, hidden: Box, colour: Colour) -> None:
    sketch.ellipse((-RADIUS_X, -RADIUS_Y, RADIUS_X, RADIUS_Y), colour)
    sketch.rectangle(hidden, CLEAR)

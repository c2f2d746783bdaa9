"""The board's rounded triangle, smooth at any angle.

It is too large to supersample on every move. So its inside is filled plainly, its corners are cached
discs, and its edges are covered with short cached strokes.
"""

from collections.abc import Sequence
from math import hypot

from PIL import Image, ImageDraw

from rendering.kit.cache import sprite
from rendering.kit.canvas import stencil
from rendering.kit.geometry import Box, Point
from rendering.kit.theme import Colour

RADIUS_X, RADIUS_Y = 74, 68
_CAPS = (
    (-RADIUS_X, -RADIUS_Y, RADIUS_X, -12),
    (-RADIUS_X, -50, 20, RADIUS_Y),
    (-20, -50, RADIUS_X, RADIUS_Y),
)
"""The part of the top, left and right corner's disc that can show, in any pose."""
_STROKE_WIDTH = 4
_STROKE_LENGTH = 64
_SUBPIXELS = 4


def draw_slab(painting: Image.Image, corners: Sequence[Point], colour: Colour) -> None:
    """Fill the shape round the top, left and right corner spaces."""
    centres = [(round(x), round(y)) for x, y in corners]
    edges = [_edge(centres[index - 1], centre) for index, centre in enumerate(centres)]
    _fill(painting, [point for edge in edges for point in edge], centres, edges, colour)


def draw_slab_front(painting: Image.Image, corners: Sequence[Point], colour: Colour, drop: int) -> None:
    """Only the front of the same shape, `drop` pixels lower: the board itself will hide the rest."""
    left, right = ((round(x), round(y) + drop) for x, y in corners[1:])
    front = _edge(left, right)
    _fill(painting, [left, *front, right], [left, right], [front], colour)


def _fill(
    painting: Image.Image,
    inside: Sequence[Point],
    centres: Sequence[tuple[int, int]],
    edges: Sequence[tuple[Point, Point]],
    colour: Colour,
) -> None:
    ImageDraw.Draw(painting).polygon(inside, colour)
    for (x, y), cap in zip(centres, _CAPS[-len(centres) :], strict=True):
        stencil(painting, colour, (x + cap[0], y + cap[1]), _cap(cap))
    for start, end in edges:
        _stroke(painting, start, end, colour)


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


def _stroke(painting: Image.Image, start: Point, end: Point, colour: Colour) -> None:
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
        stencil(painting, colour, (across, along) if steep else (along, across), _dash(rise, phase, steep))


@sprite
def _dash(rise: int, phase: int, steep: bool) -> Image.Image:
    length, width = _STROKE_LENGTH * _SUBPIXELS, _STROKE_WIDTH * _SUBPIXELS
    mask = Image.new("L", (length, (abs(rise) + width) // _SUBPIXELS * _SUBPIXELS + 2 * _SUBPIXELS))
    start = phase - min(rise, 0)
    end = start + rise
    outline = [(0, start), (length, end), (length, end + width - 1), (0, start + width - 1)]
    ImageDraw.Draw(mask).polygon(outline, 255)
    mask = mask.reduce(_SUBPIXELS)
    return mask.transpose(Image.Transpose.TRANSPOSE) if steep else mask


@sprite
def _cap(box: Box) -> Image.Image:
    mask = Image.new("L", (2 * RADIUS_X * _SUBPIXELS, 2 * RADIUS_Y * _SUBPIXELS))
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    left, top, right, bottom = box
    return mask.reduce(_SUBPIXELS).crop(
        (left + RADIUS_X, top + RADIUS_Y, right + RADIUS_X, bottom + RADIUS_Y)
    )

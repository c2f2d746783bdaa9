"""Labels that point at something in a figure."""

from math import ceil, dist

from rendering.pipeline.canvas import Canvas
from rendering.pipeline.grid import CELL
from rendering.pipeline.scene import Callout
from rendering.pipeline.shades import BACKGROUND, SHADOW, WHITE
from rendering.pipeline.sprites import Sheet, Sprite, tone
from rendering.text import text_width

_RING_RADIUS = 25
_TEXT_SIZE = 16
_WIDEST_TEXT = 76


def paint_callout(canvas: Canvas, callout: Callout) -> None:
    x, y = callout.at[0] * CELL, callout.at[1] * CELL
    if callout.points_to:
        target = callout.points_to[0] * CELL, callout.points_to[1] * CELL
        canvas.stamp(_lasso(x - target[0], y - target[1], canvas.zoom), target)
    half = min(text_width(callout.words, _TEXT_SIZE), _WIDEST_TEXT) // 2 + 8
    canvas.panel((x - half - 1, y - 14, x + half + 1, y + 14), 9, SHADOW)
    canvas.panel((x - half, y - 13, x + half, y + 13), 8, WHITE)
    canvas.write((x, y), callout.words, _TEXT_SIZE, BACKGROUND, max_width=_WIDEST_TEXT)


def _lasso(right: float, down: float, zoom: int) -> Sprite:
    """A ring, with a line from its edge to the given point."""
    length = dist((0, 0), (right, down))
    sheet = Sheet(ceil(length) + 4, zoom)
    edge = right * _RING_RADIUS / length, down * _RING_RADIUS / length
    for level, width in ((SHADOW, 4), (WHITE, 2)):
        sheet.arc((0, 0), _RING_RADIUS, 0, 360, tone(level), width)
        sheet.line([edge, (right, down)], tone(level), width, round_ends=False)
    return sheet.sprite()

"""Labels that point at something in a figure."""

from math import ceil, dist

from rendering.pipeline import markers
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.grid import CELL
from rendering.pipeline.scene import Callout
from rendering.pipeline.shades import AMBER, BACKGROUND, BOLD, FILL, SHADOW, WHITE
from rendering.pipeline.sprites import Sheet, Sprite, tone
from rendering.text import text_width, wrapped

_RING_RADIUS = 23
_TEXT_SIZE = 15
_LINE_HEIGHT = 17
_WIDEST_TEXT = 84


def paint_callout(canvas: Canvas, callout: Callout) -> None:
    x, y = callout.at[0] * CELL, callout.at[1] * CELL
    if callout.points_to:
        target = callout.points_to[0] * CELL, callout.points_to[1] * CELL
        canvas.stamp(_lasso(x - target[0], y - target[1], canvas.zoom), target)
    lines = wrapped(callout.words, _TEXT_SIZE, _WIDEST_TEXT)
    across = min(max(text_width(line, _TEXT_SIZE) for line in lines), _WIDEST_TEXT) // 2 + 8
    down = len(lines) * _LINE_HEIGHT // 2 + 8
    canvas.panel((x - across - 1, y - down - 1, x + across + 1, y + down + 1), 9, SHADOW)
    canvas.panel((x - across, y - down, x + across, y + down), 8, WHITE)
    for index, line in enumerate(lines):
        middle = y + (index - (len(lines) - 1) / 2) * _LINE_HEIGHT
        canvas.write((x, middle), line, _TEXT_SIZE, BACKGROUND, max_width=_WIDEST_TEXT)
    if callout.good is not None:
        symbol, hue = ("tick", BOLD["green"]) if callout.good else ("cross", AMBER)
        canvas.stamp(markers.badge(symbol, FILL, canvas.zoom, 9), (x, y - down - 6), hue)


def _lasso(right: float, down: float, zoom: int) -> Sprite:
    """A ring, with a line from its edge to the given point."""
    length = dist((0, 0), (right, down))
    sheet = Sheet(ceil(length) + 4, zoom)
    edge = right * _RING_RADIUS / length, down * _RING_RADIUS / length
    for level, width in ((SHADOW, 4), (WHITE, 2)):
        sheet.arc((0, 0), _RING_RADIUS, 0, 360, tone(level), width)
        sheet.line([edge, (right, down)], tone(level), width, round_ends=False)
    return sheet.sprite()

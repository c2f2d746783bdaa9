"""Labels that point at something in a diagram."""

from math import ceil, hypot

from rendering.kit.text import text_width, wrapped
from rendering.pipeline import markers
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.grid import CELL
from rendering.pipeline.scene import Callout
from rendering.pipeline.shades import AMBER, BACKGROUND, BOLD, FILL, SHADOW, WHITE
from rendering.pipeline.sprites import Sheet, Sprite, tone

_RING_RADIUS = 23
_TEXT_SIZE = 15
_LINE_HEIGHT = 17
_WIDEST_TEXT = 84


def paint_callout(canvas: Canvas, callout: Callout) -> None:
    x, y = callout.at[0] * CELL, callout.at[1] * CELL
    if callout.points_to:
        halfway = (x + callout.points_to[0] * CELL) / 2, (y + callout.points_to[1] * CELL) / 2
        canvas.stamp(_lasso(x - halfway[0], y - halfway[1], canvas.zoom), halfway)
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
    """A ring opposite the given point, with a line from its edge to that point."""
    reach = hypot(right, down)
    sheet = Sheet(ceil(max(abs(right), abs(down))) + _RING_RADIUS + 4, zoom)
    edge = right * (_RING_RADIUS / reach - 1), down * (_RING_RADIUS / reach - 1)
    for level, width in ((SHADOW, 4), (WHITE, 2)):
        sheet.arc((-right, -down), _RING_RADIUS, 0, 360, tone(level), width)
        sheet.line([edge, (right, down)], tone(level), width, round_ends=False)
    return sheet.sprite()

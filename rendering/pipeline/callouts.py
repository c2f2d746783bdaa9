"""Labels that point at something in a diagram."""

from math import hypot

from rendering.kit import SEATS, Canvas, Sketch, sprite
from rendering.kit.text import text_width, wrapped
from rendering.kit.theme import BACKGROUND, SHADOW, WARNING, WHITE
from rendering.pipeline import markers
from rendering.pipeline.grid import CELL
from rendering.pipeline.scene import Callout

_RING_RADIUS = 23
_TEXT_SIZE = 15
_LINE_HEIGHT = 17
_WIDEST_TEXT = 84


def draw_callout(canvas: Canvas, callout: Callout) -> None:
    x, y = callout.at[0] * CELL, callout.at[1] * CELL
    if callout.points_to:
        target = callout.points_to[0] * CELL, callout.points_to[1] * CELL
        canvas.stamp(_lasso(x - target[0], y - target[1]), target)
    lines = wrapped(callout.words, _TEXT_SIZE, _WIDEST_TEXT)
    across = min(max(text_width(line, _TEXT_SIZE) for line in lines), _WIDEST_TEXT) // 2 + 8
    down = len(lines) * _LINE_HEIGHT // 2 + 8
    canvas.panel((x - across - 1, y - down - 1, x + across + 1, y + down + 1), SHADOW, 9)
    canvas.panel((x - across, y - down, x + across, y + down), WHITE, 8)
    for index, line in enumerate(lines):
        middle = y + (index - (len(lines) - 1) / 2) * _LINE_HEIGHT
        canvas.write((x, middle), line, _TEXT_SIZE, BACKGROUND, max_width=_WIDEST_TEXT)
    if callout.good is not None:
        symbol, colour = ("tick", SEATS["green"].fill) if callout.good else ("cross", WARNING)
        canvas.stamp(markers.badge(symbol, colour, 9), (x, y - down - 6))


@sprite
def _lasso(sketch: Sketch, right: float, down: float) -> None:
    """A ring, with a line from its edge to the given point."""
    share = _RING_RADIUS / hypot(right, down)
    for ink, width in ((SHADOW, 4), (WHITE, 2)):
        sketch.arc((0, 0), _RING_RADIUS, 0, 360, ink, width)
        sketch.line([(right * share, down * share), (right, down)], ink, width, round_ends=False)

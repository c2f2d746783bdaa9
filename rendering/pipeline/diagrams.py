"""Close-ups of a few squares, with labels that point at things."""

from math import hypot

from PIL.Image import Image

from rendering.composing import in_order, lay
from rendering.kit import SEATS, Art, Canvas, Sketch, Sprite, drawing, sprite
from rendering.kit.text import text_width, wrapped
from rendering.kit.theme import BACKGROUND, SHADOW, WARNING, WHITE
from rendering.parts import Part, Stage
from rendering.pipeline import markers, tiles, tokens
from rendering.pipeline.board import board_parts
from rendering.pipeline.colours import PALETTE
from rendering.pipeline.grid import CELL, CENTRES, CORNERS, LEFT, SIZE, TOP
from rendering.pipeline.scene import Callout, DiagramScene
from rendering.scene import paint

_ZOOM = 2
_MARGIN = 12
_CAPTION_SIZE, _CAPTION_PITCH = 17, 22
_RING_RADIUS = 23
_TEXT_SIZE = 15
_LINE_HEIGHT = 17
_WIDEST_TEXT = 84


@paint.register
def paint_diagram(scene: DiagramScene) -> Image:
    width, height = (len(span) * CELL + 2 * _MARGIN for span in (scene.columns, scene.rows))
    left, top = scene.columns.start * CELL - _MARGIN, scene.rows.start * CELL - _MARGIN
    lines = wrapped(scene.caption, _CAPTION_SIZE, width - 2 * _MARGIN)
    canvas = Canvas.blank(
        width, height + len(lines) * _CAPTION_PITCH + _MARGIN, PALETTE, origin=(-left, -top), zoom=_ZOOM
    )
    squares = [row * SIZE + column for row in scene.rows for column in scene.columns]
    parts = [Part(f"back {square}", tiles.back(square in CORNERS), CENTRES[square]) for square in squares]
    parts += board_parts(scene.board)
    if scene.die:
        square, pips = scene.die
        parts.append(Part("die", tokens.die(pips), CENTRES[square]))
    enlarged = (
        part._replace(art=_enlarged(part.art), at=canvas.pixel(part.at[0] - LEFT, part.at[1] - TOP))
        for part in in_order(Stage(canvas.image.size, parts))
    )
    lay(canvas.image, enlarged)
    for callout in scene.callouts:
        _draw_callout(canvas, callout)
    for index, line in enumerate(lines):
        canvas.write((left + width / 2, top + height + (index + 0.4) * _CAPTION_PITCH), line, _CAPTION_SIZE)
    return canvas.finish()


@drawing
def _enlarged(art: Art) -> Canvas:
    if not isinstance(art, Sprite):
        return art.draw(*art.args, zoom=_ZOOM)
    canvas = Canvas(Canvas.clear((0, 0, 4 * CELL, 4 * CELL)).image, origin=(CELL, CELL), zoom=_ZOOM)
    canvas.stamp(art, (0, 0))
    return canvas


def _draw_callout(canvas: Canvas, callout: Callout) -> None:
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

"""Puts Pipeline's pictures together."""

from PIL.Image import Image

from rendering.kit import Canvas, cached
from rendering.kit.geometry import Box
from rendering.kit.text import wrapped
from rendering.kit.theme import PANEL, SHADOW
from rendering.pipeline import rotations, tokens
from rendering.pipeline.board import draw_bare_board, draw_board
from rendering.pipeline.callouts import draw_callout
from rendering.pipeline.colours import PALE, PALETTE
from rendering.pipeline.grid import BOARD_WIDTH, CELL, CENTRES, COLUMN_NAMES, HALF, SIZE, name, squares_within
from rendering.pipeline.legend import draw_legend
from rendering.pipeline.scene import BoardScene, DiagramScene
from rendering.pipeline.scoreboard import BOTTOM, LEFT, RIGHT, TOP, draw_scoreboard
from rendering.scene import locate, paint

_SQUARES = range(SIZE * SIZE)
_WIDTH = LEFT + BOARD_WIDTH + RIGHT
_MARGIN = 12
_STRIP_TOP = BOARD_WIDTH + 18
_LEAST_DIAGRAM_WIDTH = 900
_CAPTION_SIZE, _CAPTION_PITCH = 17, 22


@paint.register
def paint_board(scene: BoardScene) -> Image:
    bottom = BOARD_WIDTH + BOTTOM
    if scene.turning:
        bottom = _STRIP_TOP + rotations.strip_height(scene.turning) + _MARGIN
    canvas = Canvas(_backdrop().crop((0, 0, _WIDTH, TOP + bottom)), PALETTE, origin=(LEFT, TOP))
    dark = canvas.on(PANEL, roughly=True)
    draw_board(dark, scene.board, _SQUARES)
    draw_scoreboard(dark, scene)
    if scene.turning:
        rotations.draw_rotations(canvas, scene.turning, 8 - LEFT, _STRIP_TOP, BOARD_WIDTH + RIGHT - 8)
    else:
        draw_legend(canvas, scene)
    return canvas.finish()


@locate.register
def locate_squares(_scene: BoardScene) -> dict[str, Box]:
    return {
        name(square): (LEFT + x - HALF, TOP + y - HALF, LEFT + x + HALF, TOP + y + HALF)
        for square, (x, y) in enumerate(CENTRES)
    }


@cached
def _backdrop() -> Image:
    """What no position changes, with room below for the tallest picture."""
    canvas = Canvas.blank(_WIDTH, TOP + _STRIP_TOP + rotations.TALLEST + _MARGIN, PALETTE, origin=(LEFT, TOP))
    canvas.panel((-2, -2, BOARD_WIDTH + 2, BOARD_WIDTH + 2), SHADOW, 6)
    for index, letter in enumerate(COLUMN_NAMES):
        middle = index * CELL + HALF
        canvas.write((middle, -25), letter, 26, PALE)
        canvas.write((-26, middle), str(index + 1), 26, PALE)
    draw_bare_board(canvas, _SQUARES)
    return canvas.finish()


@paint.register
def paint_diagram(scene: DiagramScene) -> Image:
    width, height = (len(span) * CELL + 2 * _MARGIN for span in (scene.columns, scene.rows))
    left, top = scene.columns.start * CELL - _MARGIN, scene.rows.start * CELL - _MARGIN
    lines = wrapped(scene.caption, _CAPTION_SIZE, width - 2 * _MARGIN)
    zoom = -(-_LEAST_DIAGRAM_WIDTH // width)
    canvas = Canvas.blank(
        width, height + len(lines) * _CAPTION_PITCH + _MARGIN, PALETTE, origin=(-left, -top), zoom=zoom
    )
    squares = squares_within(scene.columns, scene.rows)
    draw_bare_board(canvas, squares)
    draw_board(canvas, scene.board, squares)
    if scene.die:
        square, pips = scene.die
        canvas.stamp(tokens.die(pips), CENTRES[square])
    for callout in scene.callouts:
        draw_callout(canvas, callout)
    for index, line in enumerate(lines):
        canvas.write((left + width / 2, top + height + (index + 0.4) * _CAPTION_PITCH), line, _CAPTION_SIZE)
    return canvas.finish()

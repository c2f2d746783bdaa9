"""Puts Pipeline's pictures together."""

from PIL.Image import Image

from rendering.kit.text import wrapped
from rendering.pipeline import rotations, scoreboard, tokens
from rendering.pipeline.board import draw_board
from rendering.pipeline.callouts import paint_callout
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.grid import BOARD_WIDTH, CELL, CENTRES, SIZE, squares_within
from rendering.pipeline.legend import paint_legend
from rendering.pipeline.scene import BoardScene, DiagramScene
from rendering.pipeline.scoreboard import BOTTOM, LEFT, RIGHT, TOP
from rendering.scene import paint

_MARGIN = 12
_STRIP_DROP = 18
_LEAST_DIAGRAM_WIDTH = 900
_CAPTION_SIZE, _CAPTION_PITCH = 17, 22


@paint.register
def paint_board(scene: BoardScene) -> Image:
    bottom = (
        BOTTOM if scene.turning is None else _STRIP_DROP + rotations.strip_height(scene.turning) + _MARGIN
    )
    canvas = Canvas(LEFT + BOARD_WIDTH + RIGHT, TOP + BOARD_WIDTH + bottom, origin=(LEFT, TOP))
    scoreboard.paint_scoreboard(canvas, scene)
    draw_board(canvas, scene.board, range(SIZE * SIZE))
    if scene.turning:
        rotations.paint_rotations(
            canvas, scene.turning, 8 - LEFT, BOARD_WIDTH + _STRIP_DROP, BOARD_WIDTH + RIGHT - 8
        )
    else:
        paint_legend(canvas, scene)
    return canvas.finish()


@paint.register
def paint_diagram(scene: DiagramScene) -> Image:
    width, height = (len(span) * CELL + 2 * _MARGIN for span in (scene.columns, scene.rows))
    left, top = scene.columns.start * CELL - _MARGIN, scene.rows.start * CELL - _MARGIN
    lines = wrapped(scene.caption, _CAPTION_SIZE, width - 2 * _MARGIN)
    zoom = -(-_LEAST_DIAGRAM_WIDTH // width)
    canvas = Canvas(width, height + len(lines) * _CAPTION_PITCH + _MARGIN, origin=(-left, -top), zoom=zoom)
    draw_board(canvas, scene.board, squares_within(scene.columns, scene.rows))
    if scene.die:
        square, pips = scene.die
        canvas.stamp(tokens.die(pips, zoom), CENTRES[square])
    for callout in scene.callouts:
        paint_callout(canvas, callout)
    for index, line in enumerate(lines):
        canvas.write((left + width / 2, top + height + (index + 0.4) * _CAPTION_PITCH), line, _CAPTION_SIZE)
    return canvas.finish()

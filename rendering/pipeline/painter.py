"""Puts Pipeline's pictures together."""

from PIL.Image import Image

from rendering.pipeline import dashboard, rotations, tokens
from rendering.pipeline.callouts import paint_callout
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.dashboard import BOTTOM, LEFT, RIGHT, TOP
from rendering.pipeline.field import paint_field
from rendering.pipeline.grid import BOARD, CELL, CENTRES, SIZE, squares_within
from rendering.pipeline.scene import BoardScene, FigureScene
from rendering.scene import paint

_MARGIN = 12
_LEAST_FIGURE_WIDTH = 900


@paint.register
def paint_board(scene: BoardScene) -> Image:
    column = rotations.WIDTH + _MARGIN if scene.turning else 0
    canvas = Canvas(LEFT + BOARD + RIGHT + column, TOP + BOARD + BOTTOM, origin=(LEFT, TOP))
    dashboard.paint_dashboard(canvas, scene)
    paint_field(canvas, scene.field, range(SIZE * SIZE))
    if scene.turning:
        rotations.paint_rotations(
            canvas, scene.turning, BOARD + RIGHT, _MARGIN - TOP, BOARD + BOTTOM - _MARGIN
        )
    return canvas.finish()


@paint.register
def paint_figure(scene: FigureScene) -> Image:
    width, height = (len(span) * CELL + 2 * _MARGIN for span in (scene.columns, scene.rows))
    origin = _MARGIN - scene.columns.start * CELL, _MARGIN - scene.rows.start * CELL
    canvas = Canvas(width, height, origin=origin, zoom=-(-_LEAST_FIGURE_WIDTH // width))
    paint_field(canvas, scene.field, squares_within(scene.columns, scene.rows))
    if scene.die:
        square, pips = scene.die
        canvas.stamp(tokens.die(pips, canvas.zoom), CENTRES[square])
    for callout in scene.callouts:
        paint_callout(canvas, callout)
    return canvas.finish()

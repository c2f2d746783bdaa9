"""The board on its pivot, with everything that lies on it."""

from collections.abc import Iterable, Sequence

from rendering.kit import Canvas, Sketch, sprite
from rendering.kit.geometry import Point
from rendering.kit.theme import LINE, MUTED, PANEL, WHITE
from rendering.tribalance import signs
from rendering.tribalance.colours import ALARM, BEAM, HINT, WOOD, WOOD_EDGE, WOOD_INK, WOOD_UNDERSIDE
from rendering.tribalance.offers import offer_ring
from rendering.tribalance.pieces import chip, outline, tumbling
from rendering.tribalance.pose import PIVOT_SPACE, Pose
from rendering.tribalance.scenes import Cell, Mishap, Preview
from rendering.tribalance.slab import draw_beam, draw_slab, draw_slab_front
from rendering.tribalance.spaces import PIECE_RADIUS, draw_caption, draw_flagged_caption, draw_space, ring

STAGE_SIZE = (1000, 862)
"""Holds the board and its shadow in every pose."""
_TUMBLES = (((636, 66), 28), ((62, 548), -32), ((938, 548), 32))
"""For each corner, where a piece that fell off it is flung, and how it is turned."""
_ROLL_STEP = 4
"""Pieces turn with the board in steps, so that few sprites are needed."""


def draw_body(canvas: Canvas, pose: Pose, beams: Iterable[tuple[Cell, int]] = ()) -> None:
    """The empty board. Each beam runs from a space to a corner."""
    draw_slab_front(canvas, pose.corners, WOOD_EDGE, pose.thickness)
    draw_slab(canvas, pose.corners, WOOD)
    for cell, corner in beams:
        draw_beam(canvas, _centre(cell, pose), pose.corners[corner], BEAM)
    _draw_pivot(canvas, pose)


def draw_contents(
    canvas: Canvas,
    cells: Sequence[Cell],
    pose: Pose,
    *,
    last_space: str | None = None,
    mishap: Mishap | None = None,
    preview: Preview | None = None,
) -> None:
    roll = round(pose.roll / _ROLL_STEP) * _ROLL_STEP
    centres = {cell.name: _centre(cell, pose) for cell in cells}
    wood = canvas.on(WOOD)
    for cell in cells:
        draw_space(wood, centres[cell.name], cell, roll)
    # Captions and marks come second, so that no piece in the next row hides them.
    for cell in cells:
        centre = centres[cell.name]
        if preview and cell.name == preview.space:
            if not cell.offer:
                canvas.stamp(chip(preview.piece, 25, roll), centre)
            canvas.stamp(offer_ring(HINT) if cell.offer else ring(HINT), centre)
            draw_flagged_caption(canvas, centre, cell, HINT)
        elif mishap and mishap.returned and cell.name == mishap.space:
            _cross_out(canvas, centre, cell)
        elif cell.piece and cell.name == last_space:
            canvas.stamp(outline(cell.piece.colour, PIECE_RADIUS + 12, WOOD_INK, 5, roll), centre)
            draw_flagged_caption(canvas, centre, cell, WOOD_INK)
        else:
            draw_caption(wood, centre, cell)
    if mishap and mishap.returned:
        spot, turn = _TUMBLES[mishap.corners[0]]
        canvas.stamp(tumbling(mishap.piece, PIECE_RADIUS, turn), spot)


def _centre(cell: Cell, pose: Pose) -> Point:
    """A space and its caption are centred on its point together."""
    x, y = pose.point(cell.row, cell.position)
    return round(x), round(y) - 10


def _draw_pivot(canvas: Canvas, pose: Pose) -> None:
    """A dish with a ball in it, which rolls to the low side."""
    x, y = pose.point(*PIVOT_SPACE)
    across, down = pose.downhill
    canvas.stamp(_dish(), (x, y - 4))
    canvas.stamp(_ball(), (x + 26 * across, y - 4 + 21 * down))


def _cross_out(canvas: Canvas, centre: Point, cell: Cell) -> None:
    canvas.stamp(ring(ALARM), centre)
    draw_flagged_caption(canvas, centre, cell, ALARM)
    canvas.stamp(signs.badge("✗", ALARM, 16), (centre[0] + 48, centre[1] - 6))


@sprite
def _dish(sketch: Sketch) -> None:
    sketch.ellipse((-43, -34, 43, 39), WOOD_UNDERSIDE)
    sketch.ellipse((-43, -37, 43, 36), WOOD_EDGE)
    sketch.ellipse((-37, -31, 37, 31), PANEL)
    sketch.line([(-30, 0), (30, 0)], LINE, 2)
    sketch.line([(0, -25), (0, 25)], LINE, 2)
    sketch.ellipse((-17, -14.5, 17, 14.5), LINE)
    sketch.ellipse((-15, -12.5, 15, 12.5), PANEL)


@sprite
def _ball(sketch: Sketch) -> None:
    sketch.circle((0, 0), 11, MUTED)
    sketch.circle((-1.2, -1.5), 8.8, WHITE)

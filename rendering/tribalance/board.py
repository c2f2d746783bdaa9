"""The board on its pivot, with everything that lies on it."""

from collections.abc import Sequence

from PIL import Image

from rendering.cache import sprite
from rendering.compose import panel, stamp
from rendering.geometry import Point
from rendering.sketch import Sketch
from rendering.text import text_width, write
from rendering.theme import LINE, MUTED, PANEL, WHITE, Colour
from rendering.tribalance import signs
from rendering.tribalance.colours import (
    ALARM,
    HINT,
    TABLE_SHADE,
    WOOD,
    WOOD_EDGE,
    WOOD_INK,
    WOOD_UNDERSIDE,
)
from rendering.tribalance.pieces import chip, outline
from rendering.tribalance.pose import PIVOT_SPACE, Pose
from rendering.tribalance.scenes import Cell, Mishap, Suggestion
from rendering.tribalance.slab import draw_slab
from rendering.tribalance.spaces import CAPTION_DROP, PIECE_RADIUS, draw_caption, draw_space, ring

_THICKNESS = 20
_ROLL_STEP = 4
"""Pieces turn with the board in steps, so that few sprites are needed."""


def draw_board(
    painting: Image.Image,
    cells: Sequence[Cell],
    pose: Pose,
    *,
    last_space: str | None = None,
    mishap: Mishap | None = None,
    suggestion: Suggestion | None = None,
) -> None:
    _draw_body(painting, pose, mishap)
    _draw_pivot(painting, pose)
    roll = round(pose.roll / _ROLL_STEP) * _ROLL_STEP
    centres = {cell.name: _lifted(pose.point(cell.row, cell.position)) for cell in cells}
    for cell in cells:
        draw_space(painting, centres[cell.name], cell, roll)
    for cell in cells:
        centre = centres[cell.name]
        if suggestion and cell.name == suggestion.space:
            stamp(painting, ring(HINT, 6), centre)
            if cell.points is None:
                stamp(painting, chip(suggestion.piece, 24, roll), centre)
            _draw_flagged_caption(painting, centre, cell, HINT)
            stamp(painting, signs.badge("★", HINT, 17), (centre[0] + 35, centre[1] - 22))
        elif mishap and mishap.returned and cell.name == mishap.space:
            stamp(painting, ring(ALARM), centre)
            _draw_flagged_caption(painting, centre, cell, ALARM)
            stamp(painting, signs.badge("✗", ALARM, 17), (centre[0] + 35, centre[1] - 22))
        elif cell.piece and cell.name == last_space:
            stamp(painting, outline(cell.piece.colour, PIECE_RADIUS + 12, WOOD_INK, 5, roll), centre)
            _draw_flagged_caption(painting, centre, cell, WOOD_INK)
        else:
            covered = cell.piece or cell.points is not None
            draw_caption(painting, centre, cell.name, cell.value if covered else None)


def _lifted(point: Point) -> Point:
    """A space and its caption are centred on the point together."""
    return round(point[0]), round(point[1]) - 10


def _draw_body(painting: Image.Image, pose: Pose, mishap: Mishap | None) -> None:
    corners = pose.corners
    draw_slab(painting, pose.shadow, TABLE_SHADE, _THICKNESS)
    if mishap:
        sign = signs.crash if mishap.stayed_down else signs.ripples
        for corner in mishap.corners:
            x, y = corners[corner]
            stamp(painting, sign(corner), (x, y + _THICKNESS / 2))
    draw_slab(painting, corners, WOOD_EDGE, _THICKNESS)
    draw_slab(painting, corners, WOOD)


def _draw_pivot(painting: Image.Image, pose: Pose) -> None:
    """A dish with a ball in it, which rolls to the low side."""
    x, y = pose.point(*PIVOT_SPACE)
    across, down = pose.downhill
    stamp(painting, _dish(), (x, y - 4))
    stamp(painting, _ball(), (x + 26 * across, y - 4 + 21 * down))


def _draw_flagged_caption(painting: Image.Image, centre: Point, cell: Cell, colour: Colour) -> None:
    words = f"{cell.name} ×{cell.value}"
    x, y, reach = centre[0], centre[1] + CAPTION_DROP, text_width(words, 22) / 2 + 8
    panel(painting, (x - reach, y - 13, x + reach, y + 13), colour, 13)
    write(painting, (x, y), words, 22, WHITE)


@sprite
def _dish() -> Image.Image:
    sketch = Sketch.centred(88, 80)
    sketch.ellipse((-43, -34, 43, 39), WOOD_UNDERSIDE)
    sketch.ellipse((-43, -37, 43, 36), WOOD_EDGE)
    sketch.ellipse((-37, -31, 37, 31), PANEL)
    sketch.line([(-30, 0), (30, 0)], LINE, 2)
    sketch.line([(0, -25), (0, 25)], LINE, 2)
    sketch.ellipse((-17, -14.5, 17, 14.5), LINE)
    sketch.ellipse((-15, -12.5, 15, 12.5), PANEL)
    return sketch.finish()


@sprite
def _ball() -> Image.Image:
    sketch = Sketch.centred(22, 22)
    sketch.circle((0, 0), 11, MUTED)
    sketch.circle((-1.2, -1.5), 8.8, WHITE)
    return sketch.finish()

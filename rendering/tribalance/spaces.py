"""A space on the board: its hollow or its piece, and its caption."""

from rendering.kit import CLEAR, Canvas, Sketch, sprite
from rendering.kit.geometry import Point
from rendering.kit.text import text_width
from rendering.kit.theme import WHITE, Colour
from rendering.tribalance.colours import HOLLOWS, WOOD_EDGE, WOOD_FAINT_INK, WOOD_INK
from rendering.tribalance.offers import offer_tag
from rendering.tribalance.pieces import chip
from rendering.tribalance.scenes import Cell

PIECE_RADIUS = 32
_CAPTION_DROP = 45
_HOLLOW_X, _HOLLOW_Y = 38, 31
_CAPTION_SIZE = 23


def draw_space(canvas: Canvas, centre: Point, cell: Cell, roll: int) -> None:
    if cell.piece:
        canvas.stamp(chip(cell.piece, PIECE_RADIUS, roll), centre)
    elif cell.offer:
        canvas.stamp(offer_tag(cell.offer), centre)
    else:
        canvas.stamp(_hollow(cell.value), centre)


def draw_caption(canvas: Canvas, centre: Point, cell: Cell) -> None:
    """The space's name, and its value too when a piece hides the one in the hollow."""
    value = cell.value if cell.piece else None
    canvas.stamp(_caption(cell.name, value), (centre[0], centre[1] + _CAPTION_DROP))


def draw_flagged_caption(canvas: Canvas, centre: Point, cell: Cell, colour: Colour) -> None:
    words, at = f"{cell.name} ×{cell.value}", (centre[0], centre[1] + _CAPTION_DROP)
    canvas.stamp(_flag(text_width(words, _CAPTION_SIZE) / 2 + 7, colour), at)
    canvas.on(colour).write(at, words, _CAPTION_SIZE, WHITE)


@sprite
def ring(sketch: Sketch, colour: Colour) -> None:
    """Goes round a hollow."""
    x, y, width = _HOLLOW_X + 7, _HOLLOW_Y + 5, 5
    sketch.ellipse((-x, -y, x, y), colour)
    sketch.ellipse((width - x, width - y, x - width, y - width), CLEAR)


@sprite
def _hollow(sketch: Sketch, value: int) -> None:
    x, y = _HOLLOW_X, _HOLLOW_Y
    sketch.ellipse((-x, -y, x, y), WOOD_EDGE)
    sketch.ellipse((1 - x, 4 - y, x - 1, y - 0.75), HOLLOWS[value])
    sketch.text((-13, 3), "×", 26, WOOD_INK, bold=False)
    sketch.text((8, 2), str(value), 36, WOOD_INK)


@sprite
def _flag(sketch: Sketch, reach: float, colour: Colour) -> None:
    sketch.rectangle((-reach, -13, reach, 13), colour, 13)


@sprite
def _caption(sketch: Sketch, name: str, value: int | None) -> None:
    worth = f"×{value}" if value else ""
    name_width, worth_width = (text_width(words, _CAPTION_SIZE) for words in (name, worth))
    sketch.text((-(worth_width + 3) / 2 if worth else 0, 0), name, _CAPTION_SIZE, WOOD_INK)
    sketch.text(((name_width + 3) / 2, 0), worth, _CAPTION_SIZE, WOOD_FAINT_INK)

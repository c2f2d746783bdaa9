"""A space on the board: its hollow or its piece, and its caption."""

from PIL import Image

from rendering.kit.cache import sprite
from rendering.kit.canvas import panel, stamp
from rendering.kit.geometry import Point
from rendering.kit.sketch import CLEAR, Sketch
from rendering.kit.text import text_width, write
from rendering.kit.theme import WHITE, Colour
from rendering.tribalance.colours import (
    HOLLOWS,
    LIKELY,
    SURE,
    UNLIKELY,
    WOOD,
    WOOD_EDGE,
    WOOD_FAINT_INK,
    WOOD_INK,
)
from rendering.tribalance.pieces import chip
from rendering.tribalance.scenes import Cell

PIECE_RADIUS = 32
_CAPTION_DROP = 45
_HOLLOW_X, _HOLLOW_Y = 38, 31
_CAPTION_SIZE = 23


def draw_space(painting: Image.Image, centre: Point, cell: Cell, roll: int) -> None:
    if cell.piece:
        stamp(painting, chip(cell.piece, PIECE_RADIUS, roll), centre)
    elif cell.points is None:
        stamp(painting, _plain_hollow(cell.value), centre)
    else:
        stamp(painting, _offer(cell.value, cell.points, cell.percent), centre)


def draw_caption(painting: Image.Image, centre: Point, cell: Cell) -> None:
    """The space's name, and its value too when something hides the one in the hollow."""
    value = cell.value if cell.piece or cell.points is not None else None
    stamp(painting, _caption(cell.name, value), (centre[0], centre[1] + _CAPTION_DROP))


def draw_flagged_caption(painting: Image.Image, centre: Point, cell: Cell, colour: Colour) -> None:
    words = f"{cell.name} ×{cell.value}"
    x, y, reach = centre[0], centre[1] + _CAPTION_DROP, text_width(words, _CAPTION_SIZE) / 2 + 7
    panel(painting, (x - reach, y - 13, x + reach, y + 13), colour, 13)
    write(painting, (x, y), words, _CAPTION_SIZE, WHITE)


@sprite
def ring(colour: Colour, width: int = 5) -> Image.Image:
    """Goes round a hollow."""
    x, y = _HOLLOW_X + 7, _HOLLOW_Y + 5
    sketch = Sketch.centred(2 * x, 2 * y)
    sketch.ellipse((-x, -y, x, y), colour)
    sketch.ellipse((width - x, width - y, x - width, y - width), CLEAR)
    return sketch.finish()


@sprite
def _plain_hollow(value: int) -> Image.Image:
    sketch = _hollow(HOLLOWS[value])
    sketch.text((-13, 3), "×", 26, WOOD_INK, bold=False)
    sketch.text((8, 2), str(value), 36, WOOD_INK)
    return sketch.finish()


@sprite
def _offer(value: int, points: int, percent: int | None) -> Image.Image:
    if percent is None:
        sketch = _hollow(HOLLOWS[value])
        sketch.text((-1, 2), f"+{points}", 32, WOOD_INK)
        return sketch.finish()
    floor = SURE if percent == 100 else LIKELY if percent >= 50 else UNLIKELY if percent else WOOD
    sketch = _hollow(floor, widening=5)
    ink = WOOD_INK if percent else WOOD_FAINT_INK
    sketch.text((-1, -12), f"+{points}", 26, ink, bold=percent > 0)
    sketch.text((0, 11), f"{percent}%", 24, ink, bold=percent > 0)
    return sketch.finish()


def _hollow(floor: Colour, widening: int = 0) -> Sketch:
    x, y = _HOLLOW_X + widening, _HOLLOW_Y + widening // 3
    sketch = Sketch.centred(2 * x, 2 * y)
    sketch.ellipse((-x, -y, x, y), WOOD_EDGE)
    sketch.ellipse((1 - x, 4 - y, x - 1, y - 0.75), floor)
    return sketch


@sprite
def _caption(name: str, value: int | None) -> Image.Image:
    worth = f"×{value}" if value else ""
    width = text_width(name, _CAPTION_SIZE) + (text_width(worth, _CAPTION_SIZE) + 3 if worth else 0)
    caption = Image.new("RGBA", (width + 2, 20), (*WOOD_INK, 0))
    write(caption, (1, 10), name, _CAPTION_SIZE, WOOD_INK, align="left")
    write(caption, (width + 1, 10), worth, _CAPTION_SIZE, WOOD_FAINT_INK, align="right")
    return caption

"""A space on the board: its hollow or its piece, and its caption."""

from PIL import Image

from rendering.cache import sprite
from rendering.compose import stamp
from rendering.geometry import Point
from rendering.sketch import CLEAR, Sketch
from rendering.text import text_width, write
from rendering.theme import Colour
from rendering.tribalance.colours import HOLLOW_WALL, HOLLOWS, SURE, WOOD, WOOD_FAINT_INK, WOOD_INK
from rendering.tribalance.pieces import chip
from rendering.tribalance.scenes import Cell

PIECE_RADIUS = 33
CAPTION_DROP = 46
_HOLLOW_X, _HOLLOW_Y = 39, 32
_CAPTION_SIZE = 22


def draw_space(painting: Image.Image, centre: Point, cell: Cell, roll: int) -> None:
    if cell.piece:
        stamp(painting, chip(cell.piece, PIECE_RADIUS, roll), centre)
    elif cell.points is None:
        stamp(painting, _plain_hollow(cell.value), centre)
    else:
        stamp(painting, _offer(cell.value, cell.points, cell.percent), centre)


def draw_caption(painting: Image.Image, centre: Point, name: str, value: int | None) -> None:
    stamp(painting, _caption(name, value), (centre[0], centre[1] + CAPTION_DROP))


@sprite
def ring(colour: Colour, width: int = 5) -> Image.Image:
    """Goes round a hollow."""
    x, y = _HOLLOW_X + 3, _HOLLOW_Y + 3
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
    sketch = _hollow(WOOD if percent == 0 else SURE if percent == 100 else HOLLOWS[4])
    ink = WOOD_INK if percent else WOOD_FAINT_INK
    sketch.text((-1, -10), f"+{points}", 27, ink, bold=percent > 0)
    sketch.text((0, 13), f"{percent}%", 21, ink, bold=percent > 0)
    return sketch.finish()


def _hollow(floor: Colour) -> Sketch:
    x, y = _HOLLOW_X, _HOLLOW_Y
    sketch = Sketch.centred(2 * x, 2 * y)
    sketch.ellipse((-x, -y, x, y), HOLLOW_WALL)
    sketch.ellipse((1 - x, 4 - y, x - 1, y - 0.75), floor)
    return sketch


@sprite
def _caption(name: str, value: int | None) -> Image.Image:
    """The value is given only when something hides the one in the hollow."""
    worth = f"×{value}" if value else ""
    width = text_width(name, _CAPTION_SIZE) + (text_width(worth, _CAPTION_SIZE) + 3 if worth else 0)
    caption = Image.new("RGBA", (width + 2, 20), (*WOOD_INK, 0))
    write(caption, (1, 10), name, _CAPTION_SIZE, WOOD_INK, align="left")
    write(caption, (width + 1, 10), worth, _CAPTION_SIZE, WOOD_FAINT_INK, align="right")
    return caption

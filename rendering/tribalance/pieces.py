"""The numbered pieces, as chips with some thickness."""

from PIL import Image

from rendering.kit.cache import sprite
from rendering.kit.geometry import Point, turned
from rendering.kit.seats import SEATS
from rendering.kit.sketch import CLEAR, Sketch
from rendering.kit.text import signed
from rendering.kit.theme import LINE, MUTED, RAISED, TEXT, Colour
from rendering.tribalance.scenes import Piece

_FORESHORTENING = 0.86
_CONTACT_SHADOW = (60, 44, 32, 44)


@sprite
def chip(piece: Piece, radius: int, roll: int = 0, *, faded: bool = False) -> Image.Image:
    style = SEATS[piece.colour]
    dark, light, fill, ink = (
        (RAISED, LINE, LINE, MUTED) if faded else (style.dark, style.light, style.fill, style.ink)
    )
    sketch = _sheet(radius + 3)
    half_height, bevel = round(radius * 0.11), max(1, radius / 30)
    sketch.polygon(footprint(piece.colour, radius + 3.5, half_height + 1, roll), _CONTACT_SHADOW)
    for level in range(-half_height, half_height + 1):
        sketch.polygon(footprint(piece.colour, radius + 1, level, roll), dark)
    sketch.polygon(footprint(piece.colour, radius - 0.5, -half_height, roll), light)
    sketch.polygon(footprint(piece.colour, radius - 2 * bevel, bevel - half_height, roll), fill)
    numeral = signed(piece.number)
    sketch.text((0, 0.5 - half_height), numeral, radius * min(1.22, 1.5 / len(numeral) ** 0.75), ink)
    return sketch.finish()


@sprite
def tumbling(piece: Piece, radius: int, turn: int) -> Image.Image:
    """A piece in the air, with streaks behind it."""
    side = 4 * radius
    sketch = Sketch.centred(side, side)
    for across, length in ((-0.55, 0.35), (0, 0.55), (0.55, 0.35)):
        sketch.line([(across * radius, reach * radius) for reach in (1.3, 1.3 + length)], TEXT, 4)
    image = sketch.finish()
    body = chip(piece, radius)
    image.alpha_composite(body, ((side - body.width) // 2, (side - body.height) // 2))
    return image.rotate(-turn, Image.Resampling.BICUBIC)


@sprite
def outline(colour: str, radius: int, ink: Colour, width: int, roll: int = 0) -> Image.Image:
    """A ring in the shape of a seat's pieces."""
    sketch = _sheet(radius)
    sketch.polygon(footprint(colour, radius, 0, roll), ink)
    sketch.polygon(footprint(colour, radius - width, 0, roll), CLEAR)
    return sketch.finish()


def footprint(colour: str, radius: float, drop: float = 0, roll: float = 0) -> list[Point]:
    shape = SEATS[colour].shape
    return turned(((x * radius, y * radius * _FORESHORTENING + drop) for x, y in shape), roll)


def _sheet(radius: int) -> Sketch:
    return Sketch.centred(2 * round(radius * 1.15), 2 * round(radius * 1.13))

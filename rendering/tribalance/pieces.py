"""The numbered pieces, as chips with some thickness."""

from PIL import Image

from rendering.cache import sprite
from rendering.geometry import Point, turned
from rendering.seats import SEATS
from rendering.sketch import CLEAR, Sketch
from rendering.theme import LINE, MUTED, RAISED, Colour
from rendering.tribalance.scenes import Piece

FORESHORTENING = 0.86


@sprite
def chip(piece: Piece, radius: int, roll: int = 0, *, faded: bool = False) -> Image.Image:
    style = SEATS[piece.colour]
    dark, light, fill, ink = (
        (RAISED, LINE, LINE, MUTED) if faded else (style.dark, style.light, style.fill, style.ink)
    )
    sketch = _sheet(radius + 1)
    half_height = round(radius * 0.11)
    for level in range(-half_height, half_height + 1):
        sketch.polygon(footprint(piece.colour, radius + 1, level, roll), dark)
    sketch.polygon(footprint(piece.colour, radius - 0.5, -half_height, roll), light)
    sketch.polygon(footprint(piece.colour, radius - 2, 1 - half_height, roll), fill)
    sketch.text((0, 0.5 - half_height), str(piece.number), radius * 1.22, ink)
    return sketch.finish()


@sprite
def outline(colour: str, radius: int, ink: Colour, width: int, roll: int = 0) -> Image.Image:
    """A ring in the shape of a seat's pieces."""
    sketch = _sheet(radius)
    sketch.polygon(footprint(colour, radius, 0, roll), ink)
    sketch.polygon(footprint(colour, radius - width, 0, roll), CLEAR)
    return sketch.finish()


def footprint(colour: str, radius: float, drop: float = 0, roll: float = 0) -> list[Point]:
    shape = SEATS[colour].shape
    return turned(((x * radius, y * radius * FORESHORTENING + drop) for x, y in shape), roll)


def _sheet(radius: int) -> Sketch:
    return Sketch.centred(2 * round(radius * 1.2), 2 * round(radius * 1.14))

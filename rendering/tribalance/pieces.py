"""The numbered pieces, as chips with some thickness."""

from rendering.kit import CLEAR, SEATS, Sketch, sprite
from rendering.kit.geometry import Point, turned
from rendering.kit.text import signed
from rendering.kit.theme import LINE, MUTED, RAISED, TEXT, Colour
from rendering.tribalance.scenes import Piece

_FORESHORTENING = 0.86
_CONTACT_SHADOW = (60, 44, 32, 44)


def _draw_chip(sketch: Sketch, piece: Piece, radius: int, roll: int = 0, *, faded: bool = False) -> None:
    style = SEATS[piece.colour]
    dark, light, fill, ink = (
        (RAISED, LINE, LINE, MUTED) if faded else (style.dark, style.light, style.fill, style.ink)
    )
    half_height, bevel = round(radius * 0.11), max(1, radius / 30)
    sketch.polygon(footprint(piece.colour, radius + 3.5, half_height + 1, roll), _CONTACT_SHADOW)
    for level in range(-half_height, half_height + 1):
        sketch.polygon(footprint(piece.colour, radius + 1, level, roll), dark)
    sketch.polygon(footprint(piece.colour, radius - 0.5, -half_height, roll), light)
    sketch.polygon(footprint(piece.colour, radius - 2 * bevel, bevel - half_height, roll), fill)
    numeral = signed(piece.number)
    sketch.text((0, 0.5 - half_height), numeral, radius * min(1.22, 1.5 / len(numeral) ** 0.75), ink)


chip = sprite(_draw_chip)


@sprite
def tumbling(sketch: Sketch, piece: Piece, radius: int, turn: int) -> None:
    """A piece in the air, with streaks behind it."""
    for across, length in ((-0.55, 0.35), (0, 0.55), (0.55, 0.35)):
        sketch.line([(across * radius, reach * radius) for reach in (1.3, 1.3 + length)], TEXT, 4)
    _draw_chip(sketch, piece, radius)
    sketch.turn = turn


@sprite
def outline(sketch: Sketch, colour: str, radius: int, ink: Colour, width: int, roll: int = 0) -> None:
    """A ring in the shape of a seat's pieces."""
    sketch.polygon(footprint(colour, radius, 0, roll), ink)
    sketch.polygon(footprint(colour, radius - width, 0, roll), CLEAR)


def footprint(colour: str, radius: float, drop: float = 0, roll: float = 0) -> list[Point]:
    shape = SEATS[colour].shape
    return turned(((x * radius, y * radius * _FORESHORTENING + drop) for x, y in shape), roll)

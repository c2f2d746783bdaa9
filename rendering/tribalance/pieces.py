"""The numbered pieces, as chips with some thickness."""

from rendering.kit import CLEAR, SEATS, Sketch, sprite
from rendering.kit.geometry import Point
from rendering.kit.theme import LINE, MUTED, RAISED, Colour
from rendering.parts import Part
from rendering.tribalance.board import centre
from rendering.tribalance.layers import Layer
from rendering.tribalance.scenes import Cell, Piece

RADIUS = 43
_FORESHORTENING = 0.84
_CONTACT_SHADOW = (30, 22, 16, 56)
_HELD_HEIGHT, _HELD_SCALE = 46, 1.2


def part_name(piece: Piece) -> str:
    """A piece has one name from the hand to the board."""
    return f"{piece.colour} {piece.number} {piece.serial}"


def piece_part(
    piece: Piece, at: Point, scale: float = 1, layer: int = Layer.PIECE, *, faded: bool = False
) -> Part:
    art = chip(piece.colour, str(piece.number), RADIUS, faded=faded)
    return Part(part_name(piece), art, at, layer, scale=(scale, scale))


def placed(piece: Piece, cell: Cell) -> Part:
    return piece_part(piece, centre(cell))._replace(on="slab")


def held_over(piece: Piece, cell: Cell) -> Part:
    x, y = centre(cell)
    return piece_part(piece, (x, y - _HELD_HEIGHT), _HELD_SCALE, Layer.AIR)._replace(on="slab")


@sprite
def chip(sketch: Sketch, colour: str, numeral: str, radius: int, *, faded: bool = False) -> None:
    style = SEATS[colour]
    dark, light, fill, ink = (
        (RAISED, LINE, LINE, MUTED) if faded else (style.dark, style.light, style.fill, style.ink)
    )
    half_height, bevel = round(radius * 0.11), max(1, radius / 30)
    sketch.polygon(_footprint(colour, radius + 4, half_height + 1), _CONTACT_SHADOW)
    for level in range(-half_height, half_height + 1):
        sketch.polygon(_footprint(colour, radius + 1, level), dark)
    sketch.polygon(_footprint(colour, radius - 0.5, -half_height), light)
    sketch.polygon(_footprint(colour, radius - 2 * bevel, bevel - half_height), fill)
    sketch.text((0, 0.5 - half_height), numeral, radius * 1.2, ink)


@sprite
def outline(sketch: Sketch, colour: str, radius: int, ink: Colour, width: int) -> None:
    """A ring in the shape of a seat's pieces."""
    sketch.polygon(_footprint(colour, radius), ink)
    sketch.polygon(_footprint(colour, radius - width), CLEAR)


def _footprint(colour: str, radius: float, drop: float = 0) -> list[Point]:
    return [(x * radius, y * radius * _FORESHORTENING + drop) for x, y in SEATS[colour].shape]

"""How seats are told apart: by shape, by hue and by lightness."""

from typing import NamedTuple

from rendering.kit.geometry import Point, moved, regular, rounded
from rendering.kit.sketch import Sketch, sprite
from rendering.kit.theme import WHITE, Colour


class SeatStyle(NamedTuple):
    fill: Colour
    light: Colour
    dark: Colour
    ink: Colour
    """For writing on `fill`."""
    shape: tuple[Point, ...]
    """Round the origin, and about as heavy to the eye as a circle of radius 1."""

    @property
    def colours(self) -> tuple[Colour, ...]:
        return self.fill, self.light, self.dark, self.ink

    def outline(self, centre: Point, radius: float) -> list[Point]:
        return moved(self.shape, centre, radius)


_CIRCLE = tuple(regular(72, 1))
_SQUARE = tuple(rounded(regular(4, 0.88, -45), 0.3))
_DIAMOND = tuple(rounded(regular(4, 0.84), 0.28))
_TRIANGLE = tuple(moved(rounded(regular(3, 0.82), 0.36), (0, 0.14)))

# Darkest to lightest: red, blue, green, yellow. The green is bluish, to stay clear of red and yellow.
SEATS = {
    "red": SeatStyle((216, 52, 60), (248, 124, 120), (136, 28, 40), WHITE, _CIRCLE),
    "blue": SeatStyle((72, 152, 255), (156, 200, 255), (32, 84, 176), (8, 24, 60), _SQUARE),
    "yellow": SeatStyle((255, 216, 64), (255, 240, 168), (184, 132, 16), (52, 36, 0), _DIAMOND),
    "green": SeatStyle((80, 220, 176), (176, 248, 224), (20, 124, 100), (4, 44, 36), _TRIANGLE),
}


@sprite
def emblem(sketch: Sketch, colour: str, radius: int) -> None:
    """The seat's flat shape."""
    sketch.polygon(SEATS[colour].outline((0, 0), radius), SEATS[colour].fill)

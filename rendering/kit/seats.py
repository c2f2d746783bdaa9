"""How seats are told apart: by shape, by hue and by lightness."""

from typing import NamedTuple

from PIL import Image

from rendering.kit.cache import sprite
from rendering.kit.geometry import Point, moved, regular, rounded
from rendering.kit.sketch import Sketch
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
    "green": SeatStyle((72, 208, 168), (164, 240, 216), (20, 124, 100), (4, 44, 36), _TRIANGLE),
}


@sprite
def emblem(colour: str, radius: int, label: str = "") -> Image.Image:
    """The seat's flat shape, with at most a character or two on it."""
    style = SEATS[colour]
    side = 2 * round(radius * 1.25)
    sketch = Sketch.centred(side, side)
    sketch.polygon(style.outline((0, 0), radius), style.fill)
    if label:
        sketch.text((0, 0), label, radius * 1.2, style.ink)
    return sketch.finish()

"""A picture as parts: small pictures with lasting names, which Pillow or a browser puts together."""

from collections.abc import Mapping, Sequence
from math import cos, radians, sin
from typing import NamedTuple, Self, TypeAlias

from rendering.kit.art import Art
from rendering.kit.geometry import Point
from rendering.kit.palette import STANDARD_PALETTE, Palette

Matrix: TypeAlias = tuple[float, float, float, float]
"""Where the x axis goes, and then the y axis, as in CSS."""
UNWARPED: Matrix = (1, 0, 0, 1)


class Part(NamedTuple):
    """Its art is warped, scaled and turned about the art's origin, which is then put `at` a point."""

    name: str
    """What has the same name in the next picture is the same thing, and glides there."""
    art: Art
    at: Point = (0, 0)
    layer: int = 0
    """Higher layers cover lower ones, and within a layer later names cover earlier ones.

    The layers below 0 are composed once and kept, so they are for what is large and seldom new.
    """
    turn: float = 0
    """Degrees clockwise."""
    scale: Point = (1, 1)
    opacity: float = 1
    warp: Matrix = UNWARPED
    on: str = ""
    """Names a part that carries this one. Then `at` is a point of that part's art. This stays upright."""

    @property
    def matrix(self) -> Matrix:
        (a, b, c, d), (across, down) = self.warp, self.scale
        a, b, c, d = a * across, b * down, c * across, d * down
        cosine, sine = cos(radians(self.turn)), sin(radians(self.turn))
        return a * cosine - b * sine, a * sine + b * cosine, c * cosine - d * sine, c * sine + d * cosine

    def point(self, own: Point) -> Point:
        """Where a point of its art lies in the picture."""
        (a, b, c, d), (x, y) = self.matrix, own
        return self.at[0] + a * x + c * y, self.at[1] + b * x + d * y

    def pinned(self, own: Sequence[Point], to: Sequence[Point]) -> Self:
        """Placed and warped so that three points of its art lie on three points of the picture."""
        (ux, uy), (vx, vy) = ((x - own[0][0], y - own[0][1]) for x, y in own[1:])
        (px, py), (qx, qy) = ((x - to[0][0], y - to[0][1]) for x, y in to[1:])
        area = ux * vy - vx * uy
        a, b = (px * vy - qx * uy) / area, (py * vy - qy * uy) / area
        c, d = (qx * ux - px * vx) / area, (qy * ux - py * vx) / area
        x, y = own[0]
        return self._replace(at=(to[0][0] - a * x - c * y, to[0][1] - b * x - d * y), warp=(a, b, c, d))


class Stage(NamedTuple):
    """All of a picture. Where no part lies, it has the theme's background."""

    size: tuple[int, int]
    parts: Sequence[Part]
    palette: Palette = STANDARD_PALETTE
    """The colours of the composed picture. A browser gets each part in full colour."""


def by_name(parts: Sequence[Part]) -> dict[str, Part]:
    return {part.name: part for part in parts}


def set_down(part: Part, parts: Mapping[str, Part]) -> Part:
    """The part at the same spot of the picture, but carried by nothing."""
    return part._replace(at=parts[part.on].point(part.at), on="") if part.on else part

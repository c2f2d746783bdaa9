"""A free space once a piece is picked: green if safe, faint if hopeless, and else ringed by its chance."""

from math import copysign

from rendering.kit import Sketch, sprite
from rendering.kit.art import label
from rendering.kit.geometry import Point, polar
from rendering.parts import Part
from rendering.tribalance.board import centre
from rendering.tribalance.colours import (
    HOLLOWS,
    RISKY_RIM,
    SAFE_FLOOR,
    SAFE_RIM,
    WOOD_EDGE,
    WOOD_FAINT_INK,
    WOOD_INK,
    WOOD_SHINE,
)
from rendering.tribalance.layers import Layer
from rendering.tribalance.scenes import Cell, Offer

_REACH_X, _REACH_Y = 52, 41
_RIM = 6
_SIXTHS = range(6)


def offer_parts(cell: Cell, offer: Offer) -> list[Part]:
    """Its chance and its points are apart, so that a few pictures make up every offer."""
    (x, y), points = centre(cell), f"+{offer.points}"
    if offer.percent is None:
        art, drop = label(points, 38, WOOD_INK), 0
    elif offer.percent:
        art, drop = label(points, 33, WOOD_INK), -13
    else:
        art, drop = label(points, 25, WOOD_FAINT_INK, bold=False), -12
    return [
        Part(f"offer {cell.name}", _tag(offer.percent), (x, y), on="slab"),
        Part(f"points {cell.name}", art, (x - 1, y + drop), Layer.FACE, on="slab"),
    ]


@sprite
def _tag(sketch: Sketch, percent: int | None) -> None:
    """It covers the hollow. A risky one has a dash for each chance in six."""
    if percent == 0:
        sketch.polygon(_oval(_RIM, 0, 360), HOLLOWS[1])
        sketch.text((0, 15), "0%", 24, WOOD_FAINT_INK, bold=False)
        return
    if percent in (None, 100):
        sketch.polygon(_oval(0, 0, 360), SAFE_RIM if percent else WOOD_EDGE)
    else:
        for sixth in _SIXTHS:
            ink = RISKY_RIM if percent and sixth < round(percent * len(_SIXTHS) / 100) else HOLLOWS[2]
            sketch.polygon([(0, 0), *_oval(0, sixth * 60 - 85, sixth * 60 - 35)], ink)
    sketch.polygon(_oval(_RIM if percent else _RIM / 2, 0, 360), SAFE_FLOOR if percent == 100 else WOOD_SHINE)
    if percent:
        sketch.text((0, 17), f"{percent}%", 22 if percent == 100 else 25, WOOD_INK)


def _oval(inset: float, start: int, end: int) -> list[Point]:
    """Part of an outline that is a little squarer than an ellipse, and so has room for two lines."""
    points = (polar((0, 0), 1, angle) for angle in range(start, end + 1))
    return [
        (copysign(abs(x) ** 0.8, x) * (_REACH_X - inset), copysign(abs(y) ** 0.8, y) * (_REACH_Y - inset))
        for x, y in points
    ]

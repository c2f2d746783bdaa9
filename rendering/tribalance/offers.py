"""A free space once a piece is picked: solid if safe, dashed if risky, and all but gone if hopeless."""

from rendering.kit import CLEAR, Sketch, sprite
from rendering.kit.geometry import Box
from rendering.kit.theme import WHITE, Colour
from rendering.tribalance.colours import HOLLOWS, RISKY_RIM, SAFE_FLOOR, SAFE_RIM, WOOD_FAINT_INK, WOOD_INK
from rendering.tribalance.scenes import Offer

_REACH_X, _REACH_Y = 47, 32
_RIM = 4
_GAPS = (-30, -10, 10, 30)


@sprite
def offer_tag(sketch: Sketch, offer: Offer) -> None:
    points, chance = f"+{offer.points}", f"{offer.percent}%"
    if not offer.percent:
        sketch.ellipse((-33, -27, 33, 29), HOLLOWS[1])
        sketch.text((-1, -10), points, 19, WOOD_FAINT_INK, bold=False)
        sketch.text((0, 12), chance, 23, WOOD_FAINT_INK, bold=False)
        return
    safe = offer.percent == 100
    sketch.rectangle(_box(0), SAFE_RIM if safe else RISKY_RIM, _REACH_Y - 6)
    if not safe:
        _break_rim(sketch)
    sketch.rectangle(_box(-_RIM), SAFE_FLOOR if safe else WHITE, _REACH_Y - 6 - _RIM)
    sketch.text((-1, -12), points, 29, WOOD_INK)
    sketch.text((0, 13), chance, 25, WOOD_INK)


@sprite
def offer_ring(sketch: Sketch, colour: Colour) -> None:
    """Goes round a tag."""
    sketch.rectangle(_box(9), colour, _REACH_Y + 3)
    sketch.rectangle(_box(2), CLEAR, _REACH_Y - 4)


def _box(outset: int) -> Box:
    return -_REACH_X - outset, -_REACH_Y - outset, _REACH_X + outset, _REACH_Y + outset


def _break_rim(sketch: Sketch) -> None:
    for x in _GAPS:
        sketch.line([(x * 1.1, -_REACH_Y - 1), (x * 0.9, -16)], CLEAR, 9, round_ends=False)
        sketch.line([(x * 1.1, _REACH_Y + 1), (x * 0.9, 16)], CLEAR, 9, round_ends=False)
    for y in (-10, 10):
        sketch.line([(-_REACH_X - 1, y), (_REACH_X + 1, y)], CLEAR, 9, round_ends=False)

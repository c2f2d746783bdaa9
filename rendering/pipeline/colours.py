"""Pipeline's own colours, and the palette of its pictures."""

from typing import NamedTuple

from rendering.kit import SEATS, Palette
from rendering.kit.theme import ACCENT, BACKGROUND, DANGER, GOOD, SURFACES, WARNING, WHITE, Colour, mix
from rendering.pipeline.scene import Emphasis

BED: Colour = (240, 228, 200)
"""What a face-up tile's pipes lie on."""
BED_EDGE: Colour = (212, 194, 160)
BACK: Colour = (48, 72, 84)
BACK_LIGHT: Colour = (64, 92, 104)
BACK_SHADE: Colour = (36, 56, 68)
INK = BACKGROUND
PALE: Colour = (200, 208, 224)
VIOLET: Colour = (140, 100, 244)
"""What can be chosen. It shows on both sides of a tile."""
PINK: Colour = (255, 88, 184)
"""A catch that can be made."""


class Paint(NamedTuple):
    """A pipe's colours, from its edge to its middle."""

    outline: Colour
    shade: Colour
    fill: Colour
    shine: Colour


def pipe_paint(colour: str, emphasis: Emphasis) -> Paint:
    fill, light, dark, *_rest = SEATS[colour]
    match emphasis:
        case Emphasis.BOLD:
            return Paint(INK, mix(fill, dark, 0.55), fill, light)
        case Emphasis.PLAIN:
            pale = mix(fill, BED, 0.25)
            return Paint(mix(dark, BED, 0.15), pale, pale, mix(light, WHITE, 0.25))
    faint = mix(BED, BED_EDGE, 0.4)
    return Paint(BED_EDGE, faint, faint, faint)


_PAINTS = [pipe_paint(colour, emphasis) for colour in SEATS for emphasis in Emphasis]
PALETTE = Palette(
    (*SURFACES, PALE, WHITE),
    (INK, BACK_SHADE, BACK, BACK_LIGHT),
    (INK, BED_EDGE, BED),
    *((ground, VIOLET) for ground in (BACK, BED)),
    *((INK, signal) for signal in (ACCENT, DANGER, GOOD, PINK, WARNING)),
    *((style.fill, other) for style in SEATS.values() for other in (style.ink, style.dark, WHITE)),
    *(group for paint in _PAINTS for group in ((BED, paint.outline), paint[:2], paint[2:])),
    blends=3,
)

"""The colours that every picture shares."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]

BACKGROUND: Colour = (24, 28, 36)
PANEL: Colour = (36, 42, 54)
RAISED: Colour = (52, 60, 76)
LINE: Colour = (80, 90, 110)
SHADOW: Colour = (12, 14, 20)
MUTED: Colour = (156, 166, 186)
TEXT: Colour = (240, 242, 246)
WHITE: Colour = (255, 255, 255)
ACCENT: Colour = (184, 160, 255)
"""For hints and whatever else belongs to no seat."""
GOOD: Colour = (96, 208, 168)
WARNING: Colour = (255, 176, 64)
DANGER: Colour = (255, 96, 88)

SURFACES = (BACKGROUND, PANEL, RAISED, LINE, MUTED, TEXT)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue

"""Tribalance's own colours, and the palette of its pictures."""

from rendering.palette import Palette
from rendering.seats import SEATS
from rendering.theme import (
    ACCENT,
    BACKGROUND,
    DANGER,
    GOOD,
    LINE,
    MUTED,
    PANEL,
    RAISED,
    SHADOW,
    TEXT,
    WARNING,
    WHITE,
    Colour,
)

TABLE: Colour = (52, 64, 88)
TABLE_SHADE: Colour = (28, 36, 52)
WOOD: Colour = (244, 232, 208)
WOOD_EDGE: Colour = (184, 140, 92)
WOOD_UNDERSIDE: Colour = (136, 96, 60)
WOOD_INK: Colour = (60, 44, 32)
WOOD_FAINT_INK: Colour = (136, 100, 64)
HOLLOWS: dict[int, Colour] = {
    1: (232, 220, 192),
    2: (228, 208, 172),
    3: (224, 196, 148),
    4: (216, 180, 124),
    5: (208, 160, 96),
}
"""By value: the more a space pays, the deeper its tint."""
HOLLOW_WALL: Colour = WOOD_EDGE
SURE: Colour = (140, 220, 184)
HINT: Colour = (112, 64, 224)
ALARM: Colour = (200, 40, 40)

_PIECES = [SEATS[colour] for colour in ("red", "blue", "yellow")]

PALETTE = Palette(
    (BACKGROUND, PANEL, RAISED, LINE, MUTED, TEXT, WHITE, SHADOW),
    (TABLE, TABLE_SHADE, WOOD, WOOD_EDGE, WOOD_UNDERSIDE),
    (WOOD, WOOD_INK, WOOD_FAINT_INK, *HOLLOWS.values()),
    (WOOD, WOOD_INK, SURE),
    (WOOD, HINT, WHITE),
    (WOOD, ALARM, WHITE),
    *((BACKGROUND, TABLE, signal) for signal in (ACCENT, GOOD, WARNING, DANGER)),
    *(style.colours for style in _PIECES),
    *((style.dark, WOOD) for style in _PIECES),
    *((style.fill, PANEL) for style in _PIECES),
)

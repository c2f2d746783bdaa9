"""Tribalance's own colours, and the palette of its pictures."""

from rendering.kit.palette import Palette
from rendering.kit.seats import SEATS
from rendering.kit.theme import (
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
TABLE_RIM: Colour = (44, 52, 72)
TABLE_GLOW: Colour = (68, 80, 108)
TABLE_SHADE: Colour = (28, 36, 52)
STEEL: Colour = (120, 128, 148)
WOOD: Colour = (244, 232, 208)
WOOD_SHINE: Colour = (255, 248, 232)
WOOD_EDGE: Colour = (184, 140, 92)
WOOD_UNDERSIDE: Colour = (136, 96, 60)
WOOD_INK: Colour = (60, 44, 32)
WOOD_FAINT_INK: Colour = (136, 100, 64)
HOLLOWS: dict[int, Colour] = {
    1: (236, 220, 188),
    2: (232, 208, 168),
    3: (228, 196, 144),
    4: (220, 180, 120),
    5: (212, 164, 96),
}
"""By value: the more a space pays, the deeper its tint."""
SAFE_FLOOR: Colour = (120, 212, 168)
SAFE_RIM: Colour = (16, 96, 72)
RISKY_RIM: Colour = (176, 92, 0)
HINT: Colour = (112, 64, 224)
ALARM: Colour = (200, 40, 40)

_PIECES = [SEATS[colour] for colour in ("red", "blue", "yellow")]

PALETTE = Palette(
    (BACKGROUND, PANEL, RAISED, LINE, STEEL, MUTED, TEXT, WHITE, SHADOW),
    (TABLE, TABLE_RIM, TABLE_SHADE, WOOD, WOOD_EDGE, WOOD_UNDERSIDE),
    (WOOD, WOOD_INK, WOOD_FAINT_INK, *HOLLOWS.values()),
    (WOOD_INK, SAFE_FLOOR, SAFE_RIM),
    (WOOD, SAFE_RIM),
    (WOOD_INK, WOOD_SHINE, RISKY_RIM),
    (TABLE, WOOD_SHINE, WOOD),
    (TABLE, TABLE_GLOW, TEXT),
    (WOOD, HINT, WHITE),
    (WOOD, ALARM, WHITE),
    *((BACKGROUND, TABLE, signal) for signal in (ACCENT, GOOD, WARNING, DANGER)),
    *(style.colours for style in _PIECES),
    *((style.dark, WOOD) for style in _PIECES),
    *((style.fill, PANEL) for style in _PIECES),
)

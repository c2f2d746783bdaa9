"""Pipeline's own colours, and the palettes of its pictures. Only pipes and pieces are bright."""

from typing import NamedTuple

from rendering.kit import SEATS, Palette
from rendering.kit.theme import (
    ACCENT,
    BACKGROUND,
    PANEL,
    RAISED,
    SHADOW,
    SURFACES,
    WARNING,
    WHITE,
    Colour,
    mix,
)
from rendering.pipeline.scene import Emphasis

BED: Colour = (28, 34, 46)
"""What a face-up tile's pipes lie on."""
BACK, BACK_SHADE, RIM = RAISED, PANEL, RAISED
PALE: Colour = (200, 208, 224)
LAVENDER: Colour = (136, 128, 192)
_FADES = {"red": (0.1, 0.3), "blue": (0.15, 0.45), "green": (0.15, 0.5), "yellow": (0.1, 0.48)}
"""Of a thin pipe and a faded one. They keep the seats apart in greyscale, and red clear of the bed."""
FILLS = {
    (colour, emphasis): mix(SEATS[colour].fill, BED, fade)
    for colour, (thin, faded) in _FADES.items()
    for emphasis, fade in ((Emphasis.BOLD, 0), (Emphasis.THIN, thin), (Emphasis.FADED, faded))
}


class Tint(NamedTuple):
    """The colour of a highlighted tile, face up and face down."""

    bed: Colour
    back: Colour


NO_TINT = Tint(BED, BACK)
VIOLET_TINT = Tint((50, 48, 84), (70, 72, 108))
AMBER_TINT = Tint((72, 56, 40), (104, 84, 60))
SEAT_TINTS = {colour: Tint(mix(BED, style.fill, 0.16), BACK) for colour, style in SEATS.items()}

_FACE_COLOURS = (
    *(SHADOW, BED, RIM, WHITE),
    *FILLS.values(),
    *(style.light for style in SEATS.values()),
    *(mix(BED, style.fill, 0.27) for style in SEATS.values()),
)

FACE_PALETTE = Palette(_FACE_COLOURS, blends=0)
"""A seat's dimmer fills smooth its edges. Each colour more makes a crowded picture larger and slower."""
PALETTE = Palette(
    (SHADOW, BED, *SURFACES, PALE, WHITE),
    *((tint.bed, tint.back, PALE) for tint in (VIOLET_TINT, AMBER_TINT)),
    (VIOLET_TINT.back, LAVENDER),
    *((BACKGROUND, signal) for signal in (ACCENT, WARNING)),
    *((BED, style.fill, style.light, WHITE) for style in SEATS.values()),
    *((style.fill, other) for style in SEATS.values() for other in (style.ink, style.dark)),
    *((tint.bed,) for tint in SEAT_TINTS.values()),
    *((colour,) for colour in _FACE_COLOURS),
    blends=5,
)

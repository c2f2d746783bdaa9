"""Pipeline's palette: a ramp of tones for each hue, all running from the same shadow to white."""

from itertools import pairwise

from rendering.kit import theme
from rendering.kit.seats import SEATS
from rendering.kit.theme import Colour, mix

SHADOW, BACKGROUND, PANEL, RAISED, LINE, DARK, FILL, MUTED, LIGHT, WHITE = 0, 1, 2, 4, 6, 7, 12, 13, 16, 20

_QUIET_FADES = {"red": 0.34, "blue": 0.46, "yellow": 0.42, "green": 0.52}
"""Red would vanish if it faded far. Yellow stays much lighter than red, for colour-blind players."""

_colours: list[Colour] = []


def _add_ramp(stops: dict[int, Colour]) -> int:
    """Returns the hue, which is the palette index of the ramp's darkest tone."""
    hue = len(_colours)
    for (low, start), (high, end) in pairwise({SHADOW: theme.SHADOW, **stops, WHITE: theme.WHITE}.items()):
        _colours.extend(mix(start, end, (tone - low) / (high - low)) for tone in range(low, high))
    _colours.append(theme.WHITE)
    return hue


def _add_seat_ramp(colour: str, fade: float) -> int:
    style = SEATS[colour]
    stops = {DARK: style.dark, FILL: style.fill, LIGHT: style.light}
    return _add_ramp({tone: mix(stop, theme.PANEL, fade) for tone, stop in stops.items()})


STEEL = _add_ramp(
    {
        BACKGROUND: theme.BACKGROUND,
        PANEL: theme.PANEL,
        RAISED: theme.RAISED,
        LINE: theme.LINE,
        MUTED: theme.MUTED,
    }
)
VIOLET = _add_ramp({PANEL: (54, 44, 96), RAISED: (72, 60, 124), 8: (120, 102, 196), FILL: theme.ACCENT})
AMBER = _add_ramp({PANEL: (68, 50, 32), RAISED: (96, 68, 36), FILL: theme.WARNING})
BOLD = {colour: _add_seat_ramp(colour, 0) for colour in SEATS}
QUIET = {colour: _add_seat_ramp(colour, _QUIET_FADES[colour]) for colour in SEATS}
ASH = _add_ramp({PANEL: theme.PANEL, FILL: (66, 75, 93), LIGHT: theme.LINE, WHITE - 1: theme.LINE})

PALETTE = bytes(channel for colour in _colours for channel in colour)


def ink_on(colour: str) -> int:
    """The tone that shows best on a seat's fill."""
    return WHITE if SEATS[colour].ink == theme.WHITE else BACKGROUND

"""What the table and the bracket share: colours, the heading, the cup, and users' text."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from rendering.kit import CLEAR, Canvas, Palette, Sketch, sprite
from rendering.kit.text import font
from rendering.kit.theme import ACCENT, BACKGROUND, GOOD, MUTED, PANEL, RAISED, SURFACES, Colour
from rendering.scene import PeopleScene

GOLD: Colour = (255, 216, 64)
MARGIN = 28
TOP = 150
"""Where the heading ends."""
_PALETTE = Palette(SURFACES, *((BACKGROUND, PANEL, RAISED, colour) for colour in (GOLD, GOOD, ACCENT)))
_NO_GLYPH = "\uffff"


@dataclass(frozen=True, kw_only=True)
class TournamentScene(PeopleScene):
    titles: tuple[str, ...]
    """Like each player's names: the first that the font can write is drawn."""
    subtitle: str
    champion: int | None = None
    """A player, which here is an index of `names`."""

    def name(self, player: int, size: int, width: float) -> str:
        return _fitted(self.names[player], size, width)


def framed(scene: TournamentScene, width: int, height: int) -> Canvas:
    """`height` is of what goes under the heading."""
    canvas, room = Canvas.blank(width, TOP + height + MARGIN, _PALETTE), width - 2 * MARGIN
    canvas.write((MARGIN, 56), _fitted(scene.titles, 46, 1.3 * room), 46, align="left", max_width=room)
    canvas.write((MARGIN, 112), scene.subtitle, 30, MUTED, align="left", bold=False, max_width=room)
    return canvas


@sprite
def cup(sketch: Sketch, radius: int, colour: Colour) -> None:
    unit = radius / 10
    for side in (-1, 1):
        sketch.circle((side * 6.4 * unit, -4 * unit), 4 * unit, colour)
        sketch.circle((side * 6.4 * unit, -4 * unit), 2.3 * unit, CLEAR)
    sketch.ellipse((-6 * unit, -9 * unit, 6 * unit, 3.5 * unit), colour)
    sketch.rectangle((-6 * unit, -9.5 * unit, 6 * unit, -3 * unit), colour, unit)
    sketch.rectangle((-1.3 * unit, 0, 1.3 * unit, 8 * unit), colour)
    sketch.rectangle((-5 * unit, 6.8 * unit, 5 * unit, 9.5 * unit), colour, unit)


def _fitted(candidates: tuple[str, ...], size: int, width: float) -> str:
    text = next(filter(None, map(_legible, candidates)), "?")
    if font(size).getlength(text) <= width:
        return text
    while text and font(size).getlength(f"{text}…") > width:
        text = text[:-1].rstrip()
    return f"{text}…"


def _legible(text: str) -> str:
    """Without what the font lacks, or nothing if that would be most of its letters."""
    text = unicodedata.normalize("NFKC", text)
    kept = "".join(
        letter for letter in text if letter.isspace() or (letter.isprintable() and _has_glyph(letter))
    )
    return " ".join(kept.split()) if 2 * sum(map(str.isalnum, kept)) > sum(map(str.isalnum, text)) else ""


@lru_cache(maxsize=1024)
def _has_glyph(letter: str) -> bool:
    return _shape(letter) != _shape(_NO_GLYPH)


def _shape(letter: str) -> object:
    return font(30).getbbox(letter), bytes(font(30).getmask(letter))

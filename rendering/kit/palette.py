"""From an RGB painting to 256 colours, which encode five times faster."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, combinations
from math import dist

from PIL import Image

from rendering.kit.theme import Colour, mix

_SIZE = 256
_BLEND_STEPS = 8


class Palette:
    """Flat colours, and the blends between them that anti-aliased edges need.

    Each group lists colours that meet one another at an edge. Smaller groups give smoother edges.
    Flat colours come out exactly if they are some 8 levels apart; any other becomes the nearest entry.
    """

    def __init__(self, *groups: Iterable[Colour]) -> None:
        self._groups = [tuple(group) for group in groups]

    def apply(self, painting: Image.Image) -> Image.Image:
        return painting.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    @cached_property
    def _swatch(self) -> Image.Image:
        swatch = Image.new("P", (1, 1))
        swatch.putpalette(list(chain.from_iterable(self._entries())))
        # Pillow allocates its lookup table on first use, which must happen before threads share it.
        Image.new("RGB", (1, 1)).quantize(palette=swatch, dither=Image.Dither.NONE)
        return swatch

    def _entries(self) -> list[Colour]:
        entries = list(dict.fromkeys(chain.from_iterable(self._groups)))
        pairs = dict.fromkeys(pair for group in self._groups for pair in combinations(group, 2))
        blends = (mix(*pair, step / _BLEND_STEPS) for pair in pairs for step in range(1, _BLEND_STEPS))
        errors = {blend: min(dist(blend, entry) for entry in entries) for blend in blends}
        while errors and len(entries) < _SIZE:
            worst = max(errors, key=errors.__getitem__)
            entries.append(worst)
            nearer = ((blend, min(error, dist(blend, worst))) for blend, error in errors.items())
            errors = {blend: error for blend, error in nearer if error > 6}
        return entries

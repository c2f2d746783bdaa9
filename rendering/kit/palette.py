"""From RGB to 256 colours, which encode five times faster."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, combinations
from math import dist

from PIL import Image

from rendering.kit.compression import compress, decompress
from rendering.kit.seats import SEATS
from rendering.kit.theme import ACCENT, BACKGROUND, PANEL, SURFACES, TEXT, Colour, mix

_SIZE = 256


class Palette:
    """Flat colours, and the blends between them that anti-aliased edges need.

    Each group lists colours that meet one another at an edge. Smaller groups give smoother edges.
    Flat colours come out exactly if they are some 8 levels apart; any other becomes the nearest entry.
    """

    def __init__(self, *groups: Iterable[Colour], blends: int = 7) -> None:
        self._steps = blends + 1
        self._groups = [tuple(group) for group in groups]
        self._indexes: dict[Colour, int] = {}

    def apply(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    def index(self, colour: Colour) -> int:
        if colour not in self._indexes:
            self._indexes[colour] = self.apply(Image.new("RGB", (1, 1), colour)).tobytes()[0]
        return self._indexes[colour]

    def blank(self, size: tuple[int, int]) -> Image.Image:
        """The plain background, finished."""
        image = self._swatch.crop((0, 0, *size))
        image.paste(self.index(BACKGROUND), (0, 0, *size))
        return image

    def pack(self, image: Image.Image) -> bytes:
        """An image that `apply` made. One of large flat shapes shrinks to a fiftieth."""
        return compress(image.tobytes(), 2)

    def unpack(self, packed: bytes, size: tuple[int, int]) -> Image.Image:
        image = self.blank(size)
        image.frombytes(decompress(packed, bufsize=size[0] * size[1]))
        return image

    @cached_property
    def _swatch(self) -> Image.Image:
        swatch = Image.new("P", (1, 1))
        swatch.putpalette(list(chain.from_iterable(self._entries)))
        # Pillow allocates its lookup table on first use, which must happen before threads share it.
        Image.new("RGB", (1, 1)).quantize(palette=swatch, dither=Image.Dither.NONE)
        return swatch

    @cached_property
    def _entries(self) -> list[Colour]:
        entries = list(dict.fromkeys(chain.from_iterable(self._groups)))
        pairs = dict.fromkeys(pair for group in self._groups for pair in combinations(group, 2))
        blends = (mix(*pair, step / self._steps) for pair in pairs for step in range(1, self._steps))
        errors = {blend: min(dist(blend, entry) for entry in entries) for blend in blends}
        while errors and len(entries) < _SIZE:
            worst = max(errors, key=errors.__getitem__)
            entries.append(worst)
            nearer = ((blend, min(error, dist(blend, worst))) for blend, error in errors.items())
            errors = {blend: error for blend, error in nearer if error > 6}
        return entries


STANDARD_PALETTE = Palette(
    SURFACES, (PANEL, TEXT, ACCENT), *((PANEL, TEXT, *style.colours) for style in SEATS.values())
)
"""For a picture with only the theme's surfaces and the seats' colours."""

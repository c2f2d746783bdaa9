"""Anti-aliased painting straight into a palette image.

A crowded board has hundreds of sprites, and blending them in RGB and then quantizing costs more than
encoding. So a canvas keeps two planes of one byte a pixel: tones, which blend, and hues, which replace.
Their sum is the palette index.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from rendering.kit.geometry import Box, Point
from rendering.kit.text import Align, text_width, write
from rendering.pipeline.grid import CELL
from rendering.pipeline.shades import BACKGROUND, PALETTE, PANEL, STEEL, WHITE
from rendering.pipeline.sprites import Sheet, Sprite, tone


class Block(NamedTuple):
    """An opaque tile, which is several times quicker to lay than its parts are to blend."""

    tones: Image.Image
    parts: bytes
    """For each pixel, which of the block's hues it takes."""


class Canvas:
    """Coordinates count from `origin`, and are multiplied by `zoom`."""

    def __init__(self, width: int, height: int, *, origin: tuple[int, int] = (0, 0), zoom: int = 1) -> None:
        self.zoom = zoom
        self._x, self._y = origin
        self._tones = Image.new("L", (width * zoom, height * zoom), BACKGROUND)
        self._hues = Image.new("L", self._tones.size, STEEL)
        # `Image.paste` takes longer to check its arguments than to paste a small sprite.
        self._paste_tones, self._paste_hues = self._tones.im.paste, self._hues.im.paste
        # The image shares the bytes, so that a block's hues need no image of their own.
        self._block_hues = bytearray((CELL * zoom) ** 2)
        self._block_image = Image.frombuffer("L", (CELL * zoom,) * 2, self._block_hues, "raw", "L", 0, 1).im

    def stamp(self, sprite: Sprite, centre: Point, hue: int = STEEL) -> None:
        tones, opacity, hue_mask, left, top = sprite
        left += round((centre[0] + self._x) * self.zoom)
        top += round((centre[1] + self._y) * self.zoom)
        width, height = tones.size
        box = left, top, left + width, top + height
        self._paste_tones(tones, box, opacity)
        self._paste_hues(hue, box, hue_mask)

    def lay(self, block: Block, centre: Point, hues: Sequence[int]) -> None:
        """Part 0 of the block stays `STEEL`, and the others take `hues` in order."""
        (x, y), half = self._pixel(centre), CELL * self.zoom // 2
        box = x - half, y - half, x + half, y + half
        self._paste_tones(block.tones.im, box)
        if hues.count(STEEL) < len(hues):
            self._block_hues[:] = block.parts.translate(bytes((STEEL, *hues)).ljust(256))
            self._paste_hues(self._block_image, box)

    def fill(self, box: Box, level: int, hue: int = STEEL) -> None:
        pixels = (*self._pixel(box[:2]), *self._pixel(box[2:]))
        self._paste_tones(level, pixels)
        self._paste_hues(hue, pixels)

    def panel(self, box: Box, radius: int, level: int, hue: int = STEEL) -> None:
        left, top, right, bottom = map(round, box)
        for x in (left + radius, right - radius):
            for y in (top + radius, bottom - radius):
                self.stamp(_disc(radius, level, self.zoom), (x, y), hue)
        self.fill((left + radius, top, right - radius, bottom), level, hue)
        self.fill((left, top + radius, right, bottom - radius), level, hue)

    def write(
        self,
        at: Point,
        words: str,
        size: int,
        level: int = WHITE,
        hue: int = STEEL,
        *,
        align: Align = "centre",
        max_width: int | None = None,
    ) -> int:
        """Like `rendering.kit.text.write`."""
        sprite, width = _lettering(words, size, max_width, level, self.zoom)
        shift = {"left": width / 2, "centre": 0, "right": -width / 2}[align]
        self.stamp(sprite, (at[0] + shift, at[1]), hue)
        return width

    def inlay(self, other: "Canvas", corner: Point) -> None:
        self._tones.paste(other._tones, self._pixel(corner))
        self._hues.paste(other._hues, self._pixel(corner))

    def as_block(self, tones_kept: Sequence[int] = range(WHITE + 1)) -> Block:
        """For a canvas that was stamped with part numbers in place of hues."""
        nearest = [min(tones_kept, key=lambda kept: abs(kept - level)) for level in range(WHITE + 1)]
        tones = self._tones.point(nearest + [WHITE] * (255 - WHITE))
        # Every hue has the same shadow, and one index for it compresses better than many.
        # Whatever has the tone of a tile's bed becomes part of the bed, which is part 1.
        highest_parts = [0] + [1] * PANEL + [255] * (255 - PANEL)
        parts = ImageChops.darker(self._hues, tones.point(highest_parts))
        return Block(tones, parts.tobytes())

    def finish(self) -> Image.Image:
        image = ImageChops.add_modulo(self._tones, self._hues)
        image.putpalette(PALETTE)
        return image

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round((point[0] + self._x) * self.zoom), round((point[1] + self._y) * self.zoom)


@lru_cache(maxsize=64)
def _disc(radius: int, level: int, zoom: int) -> Sprite:
    sheet = Sheet(radius, zoom)
    sheet.circle((0, 0), radius, tone(level))
    return sheet.sprite()


@lru_cache(maxsize=400)
def _lettering(words: str, size: int, max_width: int | None, level: int, zoom: int) -> tuple[Sprite, int]:
    """The words, and their width before the zoom."""
    ink = tone(level)[:3]
    drawing = Image.new("RGBA", (text_width(words, size * zoom) + 12, 2 * size * zoom), (*ink, 0))
    middle = drawing.width // 2, drawing.height // 2
    width = write(drawing, middle, words, size * zoom, ink, max_width=max_width and max_width * zoom)
    return Sprite.of(drawing), width // zoom

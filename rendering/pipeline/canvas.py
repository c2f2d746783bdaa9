"""Anti-aliased painting straight into a palette image.

A crowded board has some 500 sprites. Blending them in RGB and then quantizing would cost more than encoding,
so a canvas keeps two planes of one byte a pixel. Tones blend, hues replace, and their sum is the palette index.
"""

from functools import lru_cache

from PIL import Image, ImageChops

from rendering.geometry import Box, Point
from rendering.pipeline.shades import BACKGROUND, PALETTE, STEEL, WHITE
from rendering.pipeline.sprites import Sheet, Sprite, tone
from rendering.text import Align, text_width, write


class Canvas:
    """Coordinates count from `origin`, and are multiplied by `zoom`."""

    def __init__(self, width: int, height: int, *, origin: tuple[int, int] = (0, 0), zoom: int = 1) -> None:
        self.zoom = zoom
        self._x, self._y = origin
        self._tones = Image.new("L", (width * zoom, height * zoom), BACKGROUND)
        self._hues = Image.new("L", self._tones.size, STEEL)

    def stamp(self, sprite: Sprite, centre: Point, hue: int = STEEL) -> None:
        tones, opacity, hue_mask, left, top = sprite
        left += round((centre[0] + self._x) * self.zoom)
        top += round((centre[1] + self._y) * self.zoom)
        width, height = tones.size
        box = left, top, left + width, top + height
        # `Image.paste` spends longer checking its arguments than pasting a small sprite.
        self._tones.im.paste(tones.im, box, opacity.im)
        self._hues.im.paste(hue, box, hue_mask.im)

    def fill(self, box: Box, level: int, hue: int = STEEL) -> None:
        pixels = (*self._pixel(box[:2]), *self._pixel(box[2:]))
        self._tones.paste(level, pixels)
        self._hues.paste(hue, pixels)

    def panel(self, box: Box, radius: int, level: int, hue: int = STEEL) -> None:
        left, top, right, bottom = map(round, box)
        for x in (left + radius, right - radius):
            for y in (top + radius, bottom - radius):
                self.stamp(disc(radius, level, self.zoom), (x, y), hue)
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
        """Like `rendering.text.write`."""
        width = min(text_width(words, size), max_width or 10**6)
        shift = {"left": width / 2, "centre": 0, "right": -width / 2}[align]
        self.stamp(_lettering(words, size, width, level, self.zoom), (at[0] + shift, at[1]), hue)
        return width

    def inlay(self, other: "Canvas", corner: Point) -> None:
        self._tones.paste(other._tones, self._pixel(corner))
        self._hues.paste(other._hues, self._pixel(corner))

    def finish(self) -> Image.Image:
        image = ImageChops.add_modulo(self._tones, self._hues)
        image.putpalette(PALETTE)
        return image

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round((point[0] + self._x) * self.zoom), round((point[1] + self._y) * self.zoom)


@lru_cache(maxsize=64)
def disc(radius: int, level: int, zoom: int) -> Sprite:
    sheet = Sheet(radius, zoom)
    sheet.circle((0, 0), radius, tone(level))
    return sheet.sprite()


@lru_cache(maxsize=400)
def _lettering(words: str, size: int, width: int, level: int, zoom: int) -> Sprite:
    ink = tone(level)[:3]
    drawing = Image.new("RGBA", ((width + 12) * zoom, 2 * size * zoom), (*ink, 0))
    middle = drawing.width // 2, drawing.height // 2
    write(drawing, middle, words, size * zoom, ink, max_width=(width + 1) * zoom)
    return Sprite.of(drawing)

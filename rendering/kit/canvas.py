"""The surface that a picture is put together on."""

from collections.abc import Sequence
from typing import Literal, Self, TypeAlias

from PIL import Image, ImageDraw

from rendering.kit.geometry import Box, PixelBox, Point, moved
from rendering.kit.palette import STANDARD_PALETTE, Palette
from rendering.kit.sketch import Sketch, Sprite, pixels, sprite
from rendering.kit.text import CAP_HEIGHT, MARGIN, lettering, text_width
from rendering.kit.theme import BACKGROUND, TEXT, WHITE, Colour

Align: TypeAlias = Literal["left", "centre", "right"]

_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_SMALLEST_TEXT = 8


class Canvas:
    """Paints on an image. Coordinates count from `origin`, and are multiplied by `zoom`."""

    def __init__(
        self,
        image: Image.Image,
        palette: Palette = STANDARD_PALETTE,
        *,
        origin: Point = (0, 0),
        zoom: int = 1,
    ) -> None:
        self.image = image
        self._palette = palette
        self._origin = origin
        self.zoom = zoom

    @classmethod
    def blank(
        cls,
        width: int,
        height: int,
        palette: Palette = STANDARD_PALETTE,
        colour: Colour = BACKGROUND,
        *,
        origin: Point = (0, 0),
        zoom: int = 1,
    ) -> Self:
        return cls(Image.new("RGB", (width * zoom, height * zoom), colour), palette, origin=origin, zoom=zoom)

    @classmethod
    def clear(cls, box: PixelBox) -> Self:
        """A transparent canvas that covers the box, for a `drawing`."""
        left, top, right, bottom = box
        return cls(Image.new("RGBA", (right - left, bottom - top)), origin=(-left, -top))

    def stamp(self, sprite: Sprite, at: Point, colour: Colour | None = None) -> None:
        """Put the sprite's origin at a point. With `colour`, only its silhouette, in that colour."""
        self._lay(pixels(sprite, self.zoom, "L" if colour else "RGBa"), at, colour)

    def paste(self, image: Image.Image, corner: Point) -> None:
        """Put an opaque image's top left corner at a point."""
        self.image.paste(image, self.pixel(*corner))

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, self.pixel(*box[:2]) + self.pixel(*box[2:]))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """Of any size, but with jagged edges."""
        outline = moved(points, self.pixel(0, 0), self.zoom)
        ImageDraw.Draw(self.image).polygon(outline, colour)

    def panel(self, box: Box, colour: Colour, radius: int) -> None:
        """A rounded rectangle of any size. Only its corners need blending."""
        left, top, right, bottom = map(round, box)
        radius = min(radius, (right - left) // 2, (bottom - top) // 2)
        self.fill((left, top + radius, right, bottom - radius), colour)
        for y, down in ((top + radius, -1), (bottom - radius, 1)):
            self.fill(
                (left + radius, min(y, y + down * radius), right - radius, max(y, y + down * radius)), colour
            )
            for x, across in ((left + radius, -1), (right - radius, 1)):
                self.stamp(_quarter_disc(radius, across, down), (x, y), colour)

    def write(
        self,
        at: Point,
        words: str,
        size: int,
        colour: Colour = TEXT,
        *,
        align: Align = "centre",
        bold: bool = True,
        max_width: float | None = None,
    ) -> int:
        """One line with its capitals centred on `at`'s height, shrunk to fit. Returns its width."""
        while (
            max_width and size > _SMALLEST_TEXT and (width := text_width(words, size, bold=bold)) > max_width
        ):
            size = max(_SMALLEST_TEXT, min(size - 1, int(size * max_width / width)))
        width = (lettering(words, size * self.zoom, bold).width - 2 * MARGIN) // self.zoom
        start = at[0] - width * _SHARE_BEFORE[align], at[1] + size * CAP_HEIGHT / 2
        self._lay(lettering(words, size * self.zoom, bold), start, colour)
        return width

    def finish(self) -> Image.Image:
        return self._palette.apply(self.image)

    def _lay(self, source: Image.Image, at: Point, colour: Colour | None) -> None:
        """Blend in a sprite in its own colours, or a mask for `colour`."""
        (x, y), (left, top) = self.pixel(*at), source.info["corner"]
        if self.image.mode == "RGBA" and not colour:
            self.image.alpha_composite(source.convert("RGBA"), (x + left, y + top))
        else:
            self.image.paste(colour or source, (x + left, y + top), source)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x + self._origin[0]) * self.zoom), round((y + self._origin[1]) * self.zoom)


@sprite
def _quarter_disc(sketch: Sketch, radius: int, across: int, down: int) -> None:
    start = {(1, 1): 0, (-1, 1): 90, (-1, -1): 180, (1, -1): 270}[across, down]
    sketch.arc((0, 0), radius / 2, start, start + 90, WHITE, radius)

"""The surface that a picture is put together on."""

from collections.abc import Callable, Hashable
from typing import Literal, Self, TypeVarTuple

from PIL import Image

from rendering.kit.cache import cached
from rendering.kit.geometry import Box, Point
from rendering.kit.palette import STANDARD_PALETTE, Palette
from rendering.kit.sketch import Sketch, Sprite, pixels, sprite
from rendering.kit.text import CAP_HEIGHT, MARGIN, lettering, text_width
from rendering.kit.theme import BACKGROUND, PANEL, TEXT, WHITE, Colour

Arguments = TypeVarTuple("Arguments")

_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_SMALLEST_TEXT = 8


class Canvas:
    """Paints on an image. Coordinates count from `origin`, and are multiplied by `zoom`.

    A canvas may start from a finished image of its palette, and then costs far less, for as long as it
    gets only pastes, layers and stamps. Its stamps' edges blend with `PANEL`, so that suits a dark picture.
    """

    def __init__(
        self,
        image: Image.Image,
        palette: Palette = STANDARD_PALETTE,
        *,
        origin: Point = (0, 0),
        zoom: int = 1,
    ) -> None:
        self._image = image
        self._palette = palette
        self._x, self._y = origin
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

    @property
    def image(self) -> Image.Image:
        """In RGB, to be drawn on."""
        if self._image.mode != "RGB":
            self._image = self._image.convert("RGB")
        return self._image

    def stamp(self, sprite: Sprite, at: Point, colour: Colour | None = None) -> None:
        """Put the sprite's origin at a point. With `colour`, only its silhouette, in that colour."""
        if self._image.mode == "P" and colour is None:
            target, mask = self._image, pixels(sprite, self.zoom, "1")
            source: Image.Image | Colour = _matted(sprite, self._palette, self.zoom)
        else:
            # Premultiplied alpha pastes in half the time.
            target, mask = self.image, pixels(sprite, self.zoom, "L" if colour else "RGBa")
            source = colour or mask
        (x, y), (left, top) = self._pixel(*at), mask.info["corner"]
        target.paste(source, (x + left, y + top), mask)

    def paste(self, image: Image.Image, corner: Point) -> None:
        """An opaque image, which is several times quicker to lay than a sprite of its size."""
        (self._image if image.mode == "P" else self.image).paste(image, self._pixel(*corner))

    def layer(
        self, box: tuple[int, int, int, int], draw: Callable[["Canvas", *Arguments], None], *args: *Arguments
    ) -> None:
        """What `draw(canvas, *args)` puts on the plain background in the box. It is drawn only once."""
        self.paste(_layer(box, self._palette, self.zoom, draw, args), box[:2])

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(colour, self._pixel(*box[:2]) + self._pixel(*box[2:]))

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
        align: Literal["left", "centre", "right"] = "centre",
        bold: bool = True,
        max_width: float | None = None,
    ) -> int:
        """One line with its capitals centred on `at`'s height, shrunk to fit. Returns its width."""
        while (
            max_width and size > _SMALLEST_TEXT and (width := text_width(words, size, bold=bold)) > max_width
        ):
            size = max(_SMALLEST_TEXT, min(size - 1, int(size * max_width / width)))
        mask = lettering(words, size * self.zoom, bold)
        width = (mask.width - 2 * MARGIN) // self.zoom
        x, y = self._pixel(at[0] - width * _SHARE_BEFORE[align], at[1] + size * CAP_HEIGHT / 2)
        self.image.paste(colour, (x - MARGIN, y - size * self.zoom), mask)
        return width

    def finish(self) -> Image.Image:
        return self._image if self._image.mode == "P" else self._palette.apply(self._image)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x + self._x) * self.zoom), round((y + self._y) * self.zoom)


@cached
def _layer(
    box: tuple[int, int, int, int],
    palette: Palette,
    zoom: int,
    draw: Callable[..., None],
    args: tuple[Hashable, ...],
) -> Image.Image:
    left, top, right, bottom = box
    canvas = Canvas.blank(right - left, bottom - top, palette, origin=(-left, -top), zoom=zoom)
    draw(canvas, *args)
    return canvas.finish()


@cached
def _matted(sprite: Sprite, palette: Palette, zoom: int) -> Image.Image:
    image = pixels(sprite, zoom, "RGBa")
    matte = Image.new("RGB", image.size, PANEL)
    matte.paste(image, mask=image)
    return palette.apply(matte)


@sprite
def _quarter_disc(sketch: Sketch, radius: int, across: int, down: int) -> None:
    start = {(1, 1): 0, (-1, 1): 90, (-1, -1): 180, (1, -1): 270}[across, down]
    sketch.arc((0, 0), radius / 2, start, start + 90, WHITE, radius)

"""The surface that a picture is put together on."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal, NamedTuple, Self, TypeAlias, TypeVarTuple

from PIL import Image, ImageDraw

from rendering.kit.cache import cached
from rendering.kit.geometry import Box, PixelBox, Point, moved
from rendering.kit.palette import STANDARD_PALETTE, Palette
from rendering.kit.sketch import Sketch, Sprite, pixels, sprite
from rendering.kit.text import CAP_HEIGHT, MARGIN, lettering, text_width
from rendering.kit.theme import BACKGROUND, TEXT, WHITE, Colour

Arguments = TypeVarTuple("Arguments")
Align: TypeAlias = Literal["left", "centre", "right"]

_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_SMALLEST_TEXT = 8
_FAINT_ALPHA = 48


class _Ground(NamedTuple):
    colour: Colour
    roughly: bool


class Canvas:
    """Paints on an image. Coordinates count from `origin`, and are multiplied by `zoom`.

    A blank canvas is in full colour until it is finished. It costs less to start from a finished image
    of the palette, as then only what is added must be reduced to it. See also `on`.
    """

    def __init__(
        self,
        image: Image.Image,
        palette: Palette = STANDARD_PALETTE,
        *,
        origin: Point = (0, 0),
        zoom: int = 1,
        ground: _Ground | None = None,
    ) -> None:
        self.image = image
        self._palette = palette
        self._origin = origin
        self.zoom = zoom
        self._ground = ground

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

    def on(self, ground: Colour, *, roughly: bool = False) -> "Canvas":
        """The same canvas, for what lies on one flat colour, so that its edges are blended once and for all.

        If the colour is only `roughly` right, the faintest pixels would show as a fringe, and are left out.
        """
        return Canvas(
            self.image, self._palette, origin=self._origin, zoom=self.zoom, ground=_Ground(ground, roughly)
        )

    def stamp(self, sprite: Sprite, at: Point, colour: Colour | None = None) -> None:
        """Put the sprite's origin at a point. With `colour`, only its silhouette, in that colour."""
        self._lay(at, colour, pixels, sprite, self.zoom, "L" if colour else "RGBa")

    def paste(self, image: Image.Image, corner: Point) -> None:
        """An opaque image. On a finished image it must be a finished one, of the same palette."""
        self.image.paste(image, self.pixel(*corner))

    def layer(self, box: PixelBox, draw: Callable[["Canvas", *Arguments], None], *args: *Arguments) -> None:
        """What `draw(canvas, *args)` puts on the plain background in the box. It is drawn only once."""
        self.paste(_Layer(box, self._palette, self.zoom, BACKGROUND, draw, args).image(), box[:2])

    def group(self, box: PixelBox, draw: Callable[["Canvas", *Arguments], None], *args: *Arguments) -> None:
        """As `draw(self, *args)`, which keeps to the box. On a ground it is drawn once and laid whole."""
        if self.image.mode == "P" and self._ground:
            layer = _Layer(box, self._palette, self.zoom, self._ground.colour, draw, args)
            self.image.paste(layer.image(), self.pixel(*box[:2]), layer.mask())
        else:
            draw(self, *args)

    def fill(self, box: Box, colour: Colour) -> None:
        self.image.paste(self._ink(colour), self.pixel(*box[:2]) + self.pixel(*box[2:]))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """Of any size, but with jagged edges."""
        outline = moved(points, self.pixel(0, 0), self.zoom)
        ImageDraw.Draw(self.image).polygon(outline, self._ink(colour))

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
        self._lay(start, colour, lettering, words, size * self.zoom, bold)
        return width

    def finish(self) -> Image.Image:
        return self.image if self.image.mode == "P" else self._palette.apply(self.image)

    def _lay(
        self, at: Point, colour: Colour | None, draw: Callable[[*Arguments], Image.Image], *args: *Arguments
    ) -> None:
        """Blend in what `draw(*args)` gives: a sprite in its own colours, or a mask for `colour`."""
        is_finished = self.image.mode == "P"
        if is_finished and self._ground:
            source, mask = _cut_out(self._palette, self._ground, colour, draw, args)
        else:
            source = mask = draw(*args)
        (x, y), (left, top) = self.pixel(*at), mask.info["corner"]
        box = x + left, y + top, x + left + mask.width, y + top + mask.height
        if self.image.mode == "RGBA" and not colour:
            self.image.alpha_composite(source.convert("RGBA"), box[:2])
        elif not is_finished:
            self.image.paste(colour or source, box, mask)
        elif self._ground:
            self.image.paste(source, box, mask)
        else:
            self.image.paste(_blended(self._palette, self.image.crop(box).convert("RGB"), colour, mask), box)

    def _ink(self, colour: Colour) -> Colour | int:
        return self._palette.index(colour) if self.image.mode == "P" else colour

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x + self._origin[0]) * self.zoom), round((y + self._origin[1]) * self.zoom)


class _Layer(NamedTuple):
    box: PixelBox
    palette: Palette
    zoom: int
    ground: Colour
    draw: Callable[..., None]
    args: tuple[Hashable, ...]

    @cached
    def image(self) -> Image.Image:
        left, top, right, bottom = self.box
        size = right - left, bottom - top
        canvas = Canvas.blank(*size, self.palette, self.ground, origin=(-left, -top), zoom=self.zoom)
        self.draw(canvas, *self.args)
        return canvas.finish()

    @cached
    def mask(self) -> Image.Image:
        return self.image().point(lambda index: 255 * (index != self.palette.index(self.ground)), "1")


@cached
def _cut_out(
    palette: Palette,
    ground: _Ground,
    colour: Colour | None,
    draw: Callable[..., Image.Image],
    args: tuple[Hashable, ...],
) -> tuple[Image.Image, Image.Image]:
    """As it looks on the ground, and a hard mask of the pixels that it touches."""
    soft, unseen = draw(*args), _FAINT_ALPHA if ground.roughly else 0
    hard = (soft if colour else soft.getchannel("a")).point(lambda alpha: 255 * (alpha > unseen), "1")
    return _blended(palette, Image.new("RGB", soft.size, ground.colour), colour, soft), hard


def _blended(palette: Palette, under: Image.Image, colour: Colour | None, soft: Image.Image) -> Image.Image:
    under.paste(colour or soft, mask=soft)
    return palette.apply(under)


@sprite
def _quarter_disc(sketch: Sketch, radius: int, across: int, down: int) -> None:
    start = {(1, 1): 0, (-1, 1): 90, (-1, -1): 180, (1, -1): 270}[across, down]
    sketch.arc((0, 0), radius / 2, start, start + 90, WHITE, radius)

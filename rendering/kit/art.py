"""The small pictures that a scene's parts show. Each is named by the call that draws it, and drawn once."""

import struct
from collections.abc import Callable, Hashable
from functools import wraps
from io import BytesIO
from typing import NamedTuple, ParamSpec, TypeAlias

from PIL import Image

from rendering.kit.cache import cached, cached_packed
from rendering.kit.canvas import Align, Canvas
from rendering.kit.sketch import Sprite, pixels
from rendering.kit.text import text_width
from rendering.kit.theme import TEXT, Colour

Arguments = ParamSpec("Arguments")


class Drawing(NamedTuple):
    """A function that returns a canvas, with its arguments."""

    draw: Callable[..., Canvas]
    args: tuple[Hashable, ...]
    kwargs: tuple[tuple[str, Hashable], ...]


Art: TypeAlias = Sprite | Drawing


def drawing(draw: Callable[Arguments, Canvas]) -> Callable[Arguments, Drawing]:
    """Decorate a function that paints on a canvas of its own, usually `Canvas.clear`, and returns it."""

    @wraps(draw)
    def named(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Drawing:
        return Drawing(draw, args, tuple(kwargs.items()))

    return named


@drawing
def label(
    words: str, size: int, colour: Colour = TEXT, *, align: Align = "centre", bold: bool = True
) -> Canvas:
    """One line of words, as `Canvas.write` puts it at the origin."""
    reach = text_width(words, size, bold=bold) + size
    canvas = Canvas.clear((-reach, -size, reach, size))
    canvas.write((0, 0), words, size, colour, align=align, bold=bold)
    return canvas


def image_of(art: Art) -> Image.Image:
    """Cropped closely: RGB if opaque, and else RGBa. `info["corner"]` is its top left, from the origin."""
    return pixels(art, 1, "RGBa") if isinstance(art, Sprite) else _drawn(art)


@cached_packed
def file_of(art: Art) -> bytes:
    """Its top left corner as two 16-bit numbers, and then a lossless WebP."""
    file, image = BytesIO(), image_of(art)
    image.convert("RGBA").save(file, "WEBP", lossless=True, method=1, quality=50)
    return struct.pack("<hh", *image.info["corner"]) + file.getvalue()


@cached
def _drawn(art: Drawing) -> Image.Image:
    canvas = art.draw(*art.args, **dict(art.kwargs))
    whole = canvas.image.convert("RGBA")
    box = whole.getbbox() or (0, 0, 1, 1)
    image = whole.crop(box)
    image = image.convert("RGB" if image.getchannel("A").getextrema() == (255, 255) else "RGBa")
    left, top = canvas.pixel(0, 0)
    image.info["corner"] = box[0] - left, box[1] - top
    return image

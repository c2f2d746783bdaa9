"""Puts a stage's parts together with Pillow."""

from collections.abc import Iterable
from math import ceil, floor
from typing import TypeAlias

from PIL import Image

from rendering.kit import Palette, cached
from rendering.kit.art import Art, image_of
from rendering.kit.cache import cached_packed
from rendering.kit.geometry import Point
from rendering.kit.theme import BACKGROUND
from rendering.parts import UNWARPED, Matrix, Part, Stage, by_name, set_down

_Look: TypeAlias = tuple[Art, float, Point, Matrix, float]
"""A part without its name and place."""

_QUARTER_TURNS: dict[tuple[float, ...], int] = {
    UNWARPED: 0,
    (0, 1, -1, 0): 1,
    (-1, 0, 0, -1): 2,
    (0, -1, 1, 0): 3,
}


def compose(stage: Stage) -> Image.Image:
    """As a palette image. It is never widened to full colour, which would take longer than all the rest."""
    parts, palette = in_order(stage), stage.palette
    backdrop = tuple(part for part in parts if part.layer < 0)
    image = palette.unpack(_packed(stage.size, palette, backdrop), stage.size)
    for part in parts[len(backdrop) :]:
        look = part.art, part.turn, part.scale, part.warp, part.opacity
        patch, *mask = _reduced(palette, look)
        left, top = patch.info["corner"]
        left, top = left + round(part.at[0]), top + round(part.at[1])
        box = left, top, left + patch.width, top + patch.height
        if patch.mode != "P":
            patch = _blended(palette, look, image.crop(box).tobytes())
        image.paste(patch, box, *mask)
    return image


@cached
def _reduced(palette: Palette, look: _Look) -> tuple[Image.Image, ...]:
    """In the palette's colours, with any mask that it needs. What has soft edges stays in full colour."""
    art, turn, scale, warp, opacity = look
    source = transformed(art, Part("", art, turn=turn, scale=scale, warp=warp).matrix, opacity)
    if source.mode == "RGB":
        return (palette.apply(source),)
    alpha = source.getchannel("a")
    if any(alpha.histogram()[1:-1]):
        return (source,)
    return palette.apply(source.convert("RGBA").convert("RGB")), alpha.convert("1")


@cached
def _blended(palette: Palette, look: _Look, under: bytes) -> Image.Image:
    (source,) = _reduced(palette, look)
    patch = palette.blank(source.size)
    patch.frombytes(under)
    patch = patch.convert("RGB")
    patch.paste(source, mask=source)
    return palette.apply(patch)


def in_order(stage: Stage) -> list[Part]:
    """The parts that show, each set down, from the bottom up."""
    named = by_name(stage.parts)
    shown = (set_down(part, named) for part in named.values() if part.opacity)
    return sorted(shown, key=lambda part: (part.layer, part.name))


def lay(image: Image.Image, parts: Iterable[Part]) -> None:
    for part in parts:
        if part.turn or part.scale != (1, 1) or part.warp != UNWARPED or part.opacity < 1:
            # What is large would crowd all else out of the cache.
            source = (transformed if part.layer < 0 else _kept)(part.art, part.matrix, part.opacity)
        else:
            source = image_of(part.art)
        left, top = source.info["corner"]
        corner = round(part.at[0]) + left, round(part.at[1]) + top
        image.paste(source, corner, source if source.mode == "RGBa" else None)


def transformed(art: Art, matrix: Matrix, opacity: float) -> Image.Image:
    source, (a, b, c, d) = image_of(art), matrix
    left, top = source.info["corner"]
    corners = [(x, y) for x in (left, left + source.width) for y in (top, top + source.height)]
    xs, ys = [a * x + c * y for x, y in corners], [b * x + d * y for x, y in corners]
    x, y, area = floor(min(xs) + 1e-6), floor(min(ys) + 1e-6), a * d - b * c
    if abs(area) < 1e-3:
        image = Image.new("RGBa", (1, 1))
    elif (quarters := _QUARTER_TURNS.get(tuple(round(each, 6) for each in matrix))) is not None:
        image = source.rotate(-90 * quarters, expand=True)
    else:
        size = ceil(max(xs) - 1e-6) - x, ceil(max(ys) - 1e-6) - y
        # From the result back to the source, whose clear margin lets its edges be smoothed too.
        back = (
            *(d / area, -c / area, (d * x - c * y) / area - left + 1),
            *(-b / area, a / area, (a * y - b * x) / area - top + 1),
        )
        image = _with_margin(source, 1).transform(
            size, Image.Transform.AFFINE, back, Image.Resampling.BILINEAR
        )
    if opacity < 1:
        image = _with_margin(image, 0).point([round(level * opacity) for level in range(256)] * 4)
    image.info["corner"] = x, y
    return image


_kept = cached(transformed)


def _with_margin(source: Image.Image, margin: int) -> Image.Image:
    image = source if source.mode == "RGBa" else source.convert("RGBA").convert("RGBa")
    return image.crop((-margin, -margin, image.width + margin, image.height + margin))


@cached_packed
def _packed(size: tuple[int, int], palette: Palette, parts: tuple[Part, ...]) -> bytes:
    image = Image.new("RGB", size, BACKGROUND)
    lay(image, parts)
    return palette.pack(palette.apply(image))

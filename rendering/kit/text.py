"""Words in Inter, which is vendored with Latin letters, arrows and − × ★ ✓ ✗."""

from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import Literal, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from rendering.kit.cache import sprite
from rendering.kit.canvas import stencil
from rendering.kit.geometry import Point
from rendering.kit.theme import TEXT, Colour

Align: TypeAlias = Literal["left", "centre", "right"]

CAP_HEIGHT = 0.727
"""The height of Inter's capitals and digits, as a share of its size."""
_MARGIN = 2
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


@lru_cache(maxsize=24)
def font(size: int, bold: bool = True) -> ImageFont.FreeTypeFont:
    path = Path(__file__).parent.with_name("fonts") / f"Inter-{'Bold' if bold else 'Medium'}.ttf"
    # The basic engine is in every build of Pillow, so a picture is the same on every machine.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def signed(number: int) -> str:
    """With a true minus sign, as a hyphen is lost at small sizes."""
    return str(number).replace("-", "−")


def text_width(words: str, size: int, *, bold: bool = True) -> int:
    return _lettering(words, size, bold).width - 2 * _MARGIN


def wrapped(words: str, size: int, width: int) -> list[str]:
    """Lines no wider than `width` in bold, unless a single word is."""
    lines: list[str] = []
    for word in words.split():
        if lines and font(size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write(
    image: Image.Image,
    at: Point,
    words: str,
    size: int,
    colour: Colour = TEXT,
    *,
    align: Align = "centre",
    bold: bool = True,
    max_width: float | None = None,
) -> int:
    """Write one line with its capitals centred on `at`'s height, shrunk to fit. Returns its width."""
    while max_width and size > 8 and (width := text_width(words, size, bold=bold)) > max_width:
        size = max(8, min(size - 1, int(size * max_width / width)))
    mask = _lettering(words, size, bold)
    width = mask.width - 2 * _MARGIN
    left = round(at[0] - width * _SHARE_BEFORE[align]) - _MARGIN
    top = round(at[1] + size * CAP_HEIGHT / 2) - size
    stencil(image, colour, (left, top), mask)
    return width


@sprite
def _lettering(words: str, size: int, bold: bool) -> Image.Image:
    face = font(size, bold)
    mask = Image.new("L", (ceil(face.getlength(words)) + 2 * _MARGIN, ceil(size * 1.3)))
    ImageDraw.Draw(mask).text((_MARGIN, size), words, 255, face, anchor="ls")
    return mask

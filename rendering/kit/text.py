"""Words in Inter, which is vendored with Latin letters, arrows and − × ★ ✓ ✗."""

from functools import lru_cache
from math import ceil
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from rendering.kit.cache import cached

CAP_HEIGHT = 0.727
"""The height of Inter's capitals and digits, as a share of its size."""
MARGIN = 2
"""Left and right of `lettering`, for letters that overhang."""


@lru_cache(maxsize=24)
def font(size: int, bold: bool = True) -> ImageFont.FreeTypeFont:
    path = Path(__file__).parent.with_name("fonts") / f"Inter-{'Bold' if bold else 'Medium'}.ttf"
    # The basic engine is in every build of Pillow, so a picture is the same on every machine.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def signed(number: int) -> str:
    """With a true minus sign, as a hyphen is lost at small sizes."""
    return str(number).replace("-", "−")


def text_width(words: str, size: int, *, bold: bool = True) -> int:
    return lettering(words, size, bold).width - 2 * MARGIN


def wrapped(words: str, size: int, width: int) -> list[str]:
    """Lines no wider than `width` in bold, unless a single word is."""
    lines: list[str] = []
    for word in words.split():
        if lines and font(size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@cached
def lettering(words: str, size: int, bold: bool) -> Image.Image:
    """A mask. As with a sprite, `info["corner"]` is its top left, from the start of the baseline."""
    face = font(size, bold)
    mask = Image.new("L", (ceil(face.getlength(words)) + 2 * MARGIN, ceil(size * 1.3)))
    ImageDraw.Draw(mask).text((MARGIN, size), words, 255, face, anchor="ls")
    mask.info["corner"] = -MARGIN, -size
    return mask

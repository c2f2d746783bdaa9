"""Palette images as PNG files, quickly. Compressing is the largest cost of a picture."""

from io import BytesIO

from PIL import Image

SIZE_GOAL = 150_000
_LEVELS = (2, 4, 9)
"""The first takes a third of the time of Pillow's default, and nearly always meets the goal."""


def encode_png(image: Image.Image) -> bytes:
    for level in _LEVELS:
        file = BytesIO()
        image.save(file, "PNG", compress_level=level)
        if file.tell() < SIZE_GOAL:
            break
    return file.getvalue()

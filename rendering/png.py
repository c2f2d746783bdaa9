"""Palette images as PNG files, quickly. Compressing is the largest cost of a picture."""

import struct
import zlib
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from typing import TypeAlias

from PIL import Image

Deflate: TypeAlias = Callable[[bytes, int], bytes]

SIZE_GOAL = 150_000
_QUICK_LEVEL, _TIGHT_LEVEL = 2, 6
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _PALETTE_COLOURS = 8, 3

# ISA-L is five times as quick as Pillow's zlib, but is not built for every processor.
_ISAL: Deflate | None = import_module("isal.isal_zlib").compress if find_spec("isal") else None


def encode_png(image: Image.Image, deflate: Deflate | None = _ISAL) -> bytes:
    """The rare picture that comes out over `SIZE_GOAL` is compressed again, harder."""
    data = _assemble(image, deflate) if deflate else _save(image, _QUICK_LEVEL)
    return data if len(data) < SIZE_GOAL else _save(image, _TIGHT_LEVEL)


def _save(image: Image.Image, level: int) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=level)
    return file.getvalue()


def _assemble(image: Image.Image, deflate: Deflate) -> bytes:
    # Each row must start with a zero, for "no filter", and a crop pads with zeros.
    rows = image.crop((-1, 0, *image.size)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">2I2B3x", *image.size, _BIT_DEPTH, _PALETTE_COLOURS),
        b"PLTE": bytes(image.getpalette() or ()),
        b"IDAT": deflate(rows, _QUICK_LEVEL),
        b"IEND": b"",
    }
    parts = [_SIGNATURE]
    for name, body in chunks.items():
        parts += [len(body).to_bytes(4), name, body, zlib.crc32(body, zlib.crc32(name)).to_bytes(4)]
    return b"".join(parts)

"""Animated WebP files, joined from frames that were encoded one at a time.

Pillow's own animation writer holds every frame unpacked, and must start again to leave one out.
"""

import struct
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple, TypeAlias

from PIL import Image

Size: TypeAlias = tuple[int, int]

_FILE_OVERHEAD_BYTES, _FRAME_OVERHEAD_BYTES = 44, 25
_RIFF_HEADER_BYTES = 12
_ANIMATED = 0b10
_DO_NOT_BLEND = 0b10


class Frame(NamedTuple):
    """It replaces a rectangle of the one before."""

    data: bytes
    milliseconds: int
    size: Size
    corner: Size = (0, 0)
    """Both numbers must be even."""


def joined_bytes_at_most(frames: Sequence[bytes]) -> int:
    return _FILE_OVERHEAD_BYTES + sum(len(frame) + _FRAME_OVERHEAD_BYTES for frame in frames)


def encode_frame(frame: Image.Image) -> bytes:
    buffer = BytesIO()
    frame.save(buffer, "WEBP", lossless=True, method=0, quality=70)
    return buffer.getvalue()[_RIFF_HEADER_BYTES:]


def join_frames(frames: Sequence[Frame], size: Size) -> bytes:
    parts = _chunk(b"VP8X", struct.pack("<I", _ANIMATED), _uint24(size[0] - 1, size[1] - 1))
    parts += _chunk(b"ANIM", struct.pack("<IH", 0, 0))  # No background; loop forever.
    for data, milliseconds, (width, height), (left, top) in frames:
        header = _uint24(left // 2, top // 2, width - 1, height - 1, milliseconds)
        parts += _chunk(b"ANMF", header, bytes([_DO_NOT_BLEND]), data)
    return b"".join(_chunk(b"RIFF", b"WEBP", *parts))


def _chunk(name: bytes, *body: bytes) -> list[bytes]:
    length = sum(map(len, body))
    return [name, struct.pack("<I", length), *body, bytes(length % 2)]


def _uint24(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)

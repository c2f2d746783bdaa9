"""Animated WebP files, joined from frames that were encoded one at a time.

Pillow's own animation writer holds every frame unpacked, and must start again to leave one out.
"""

import struct
from collections.abc import Sequence
from io import BytesIO
from typing import TypeAlias

from PIL import Image

Size: TypeAlias = tuple[int, int]
TimedFrames: TypeAlias = Sequence[tuple[bytes, int]]
"""Each encoded frame, and for how many milliseconds it shows."""

_FILE_OVERHEAD_BYTES, _FRAME_OVERHEAD_BYTES = 44, 25
_RIFF_HEADER_BYTES = 12
_ANIMATED = 0b10
_DO_NOT_BLEND = 0b10


def joined_bytes_at_most(frames: Sequence[bytes]) -> int:
    return _FILE_OVERHEAD_BYTES + sum(len(frame) + _FRAME_OVERHEAD_BYTES for frame in frames)


def encode_frame(frame: Image.Image) -> bytes:
    buffer = BytesIO()
    frame.save(buffer, "WEBP", lossless=True, method=0, quality=70)
    return buffer.getvalue()[_RIFF_HEADER_BYTES:]


def join_frames(frames: TimedFrames, size: Size) -> bytes:
    extent = _uint24(size[0] - 1) + _uint24(size[1] - 1)
    placement = _uint24(0) + _uint24(0) + extent
    parts = _chunk(b"VP8X", struct.pack("<I", _ANIMATED), extent)
    parts += _chunk(b"ANIM", struct.pack("<IH", 0, 0))  # No background; loop forever.
    for frame, milliseconds in frames:
        parts += _chunk(b"ANMF", placement, _uint24(milliseconds), bytes([_DO_NOT_BLEND]), frame)
    return b"".join(_chunk(b"RIFF", b"WEBP", *parts))


def _chunk(name: bytes, *body: bytes) -> list[bytes]:
    length = sum(map(len, body))
    return [name, struct.pack("<I", length), *body, bytes(length % 2)]


def _uint24(number: int) -> bytes:
    return number.to_bytes(3, "little")

"""Animated files, joined from frames that were encoded one at a time.

Pillow's own animation writers hold every frame unpacked, and must start again to leave one out.
"""

import struct
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import NamedTuple, TypeAlias

from PIL import GifImagePlugin, Image

Size: TypeAlias = tuple[int, int]
TimedFrames: TypeAlias = Sequence[tuple[bytes, int]]
"""Each encoded frame, and for how many milliseconds it shows."""

_FILE_OVERHEAD_BYTES, _FRAME_OVERHEAD_BYTES = 44, 25
"""WebP's, which exceed GIF's."""
_RIFF_HEADER_BYTES = 12
_WEBP_ANIMATED = 0b10
_WEBP_DO_NOT_BLEND = 0b10
_GIF_LOOP_FOREVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_GIF_KEEP_FRAME = 0b100


class Container(NamedTuple):
    encode: Callable[[Image.Image], bytes]
    join: Callable[[TimedFrames, Size], bytes]


def joined_bytes_at_most(frames: Sequence[bytes]) -> int:
    return _FILE_OVERHEAD_BYTES + sum(len(frame) + _FRAME_OVERHEAD_BYTES for frame in frames)


def _encode_webp(frame: Image.Image) -> bytes:
    buffer = BytesIO()
    frame.save(buffer, "WEBP", lossless=True, method=0, quality=70)
    return buffer.getvalue()[_RIFF_HEADER_BYTES:]


def _join_webp(frames: TimedFrames, size: Size) -> bytes:
    extent = _uint24(size[0] - 1) + _uint24(size[1] - 1)
    placement = _uint24(0) + _uint24(0) + extent
    parts = _chunk(b"VP8X", struct.pack("<I", _WEBP_ANIMATED), extent)
    parts += _chunk(b"ANIM", struct.pack("<IH", 0, 0))  # No background; loop forever.
    for frame, milliseconds in frames:
        parts += _chunk(b"ANMF", placement, _uint24(milliseconds), bytes([_WEBP_DO_NOT_BLEND]), frame)
    return b"".join(_chunk(b"RIFF", b"WEBP", *parts))


def _chunk(name: bytes, *body: bytes) -> list[bytes]:
    length = sum(map(len, body))
    return [name, struct.pack("<I", length), *body, bytes(length % 2)]


def _uint24(number: int) -> bytes:
    return number.to_bytes(3, "little")


def _encode_gif(frame: Image.Image) -> bytes:
    return b"".join(GifImagePlugin.getdata(frame, include_color_table=True))


def _join_gif(frames: TimedFrames, size: Size) -> bytes:
    parts = [b"GIF89a", struct.pack("<HH3x", *size), _GIF_LOOP_FOREVER]
    for frame, milliseconds in frames:
        parts += [b"!\xf9\x04", struct.pack("<BH2x", _GIF_KEEP_FRAME, milliseconds // 10), frame]
    return b"".join([*parts, b";"])


CONTAINERS = {"webp": Container(_encode_webp, _join_webp), "gif": Container(_encode_gif, _join_gif)}

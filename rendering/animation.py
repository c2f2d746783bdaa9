"""A game's scenes as one moving picture."""

from collections.abc import Sequence
from typing import TypeVar

from PIL import Image, ImageOps

from rendering.kit.theme import BACKGROUND
from rendering.picture import Picture
from rendering.scene import Scene, paint
from rendering.webp import Frame, Size, encode_frame, join_frames, joined_bytes_at_most

MAX_FRAMES = 160
"""Bounds the time and memory that the longest game can take."""
LAST_FRAME_MS = 4000
_SLOWEST_MS, _QUICKEST_MS = 1100, 500
_PREFERRED_LENGTH_MS = 60_000
_FEWEST_FRAMES_BEFORE_SHRINKING = 24
_SCALES = (1, 0.7, 0.4)

T = TypeVar("T")


def animate(scenes: Sequence[Scene], *, max_bytes: int) -> Picture:
    """A looping WebP of at most `max_bytes`, which always ends on the last scene.

    To fit, it leaves out scenes evenly, and shrinks if too few would remain.
    Raises `ValueError` for no scenes, or a limit that one small frame exceeds.
    """
    if not scenes:
        raise ValueError("there are no scenes to animate")
    size, count = _plan(scenes, max_bytes)
    frames = [encode_frame(_fitted(paint(scene), size)) for scene in _spread(scenes, count)]
    for kept in range(len(frames), 0, -1):
        chosen = _spread(frames, kept)
        if joined_bytes_at_most(chosen) <= max_bytes:
            return Picture(join_frames(_timed(chosen, size), size), "webp")
    raise ValueError(f"no animation fits in {max_bytes} bytes")


def _plan(scenes: Sequence[Scene], max_bytes: int) -> tuple[Size, int]:
    """The size of the frames and how many to draw, judged from a frame late in the game."""
    sample = paint(scenes[(len(scenes) - 1) * 3 // 4])
    wanted = min(len(scenes), MAX_FRAMES)
    for scale in _SCALES:
        size = round(sample.width * scale), round(sample.height * scale)
        fitting = max_bytes // len(encode_frame(_fitted(sample, size)))
        if fitting >= min(wanted, _FEWEST_FRAMES_BEFORE_SHRINKING):
            break
    # Earlier frames are smaller than the sample, so a few more may fit.
    return size, min(wanted, fitting + fitting // 8 + 1)


def _spread(items: Sequence[T], count: int) -> list[T]:
    """Evenly spaced items, with the last and, given room, the first."""
    if count == 1:
        return [items[-1]]
    return [items[index * (len(items) - 1) // (count - 1)] for index in range(count)]


def _timed(frames: Sequence[bytes], size: Size) -> list[Frame]:
    milliseconds = min(max(_PREFERRED_LENGTH_MS // len(frames), _QUICKEST_MS), _SLOWEST_MS)
    return [
        *(Frame(frame, milliseconds, size) for frame in frames[:-1]),
        Frame(frames[-1], LAST_FRAME_MS, size),
    ]


def _fitted(frame: Image.Image, size: Size) -> Image.Image:
    if frame.size == size:
        return frame
    padded = ImageOps.pad(frame.convert("RGB"), size, Image.Resampling.HAMMING, BACKGROUND)
    return padded.quantize(palette=frame, dither=Image.Dither.NONE)

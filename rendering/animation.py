"""A game's scenes as one moving picture."""

from collections.abc import Sequence
from io import BytesIO

from rendering.picture import Picture
from rendering.scene import Scene, paint

FRAME_MS = 900
LAST_FRAME_MS = 4000


def animate(scenes: Sequence[Scene], *, max_bytes: int, extension: str = "webp") -> Picture:
    count = min(len(scenes), 40)
    while count:
        chosen = [scenes[(index + 1) * len(scenes) // count - 1] for index in range(count)]
        first = paint(chosen[0])
        rest = [paint(scene).resize(first.size) for scene in chosen[1:]]
        buffer = BytesIO()
        durations = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
        first.save(buffer, extension, save_all=True, append_images=rest, duration=durations, loop=0)
        if buffer.tell() <= max_bytes:
            return Picture(buffer.getvalue(), extension)
        count //= 2
    raise ValueError(f"no animation fits in {max_bytes} bytes")

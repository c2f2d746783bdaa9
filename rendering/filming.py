"""Beats as frames, which follow the same rules as the page's script."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from itertools import pairwise

from PIL import Image, ImageChops

from rendering.beats import Ease, Motion, after_each
from rendering.composing import in_order, lay
from rendering.kit.theme import BACKGROUND
from rendering.parts import Part, Stage, by_name, set_down
from rendering.picture import Picture
from rendering.scene import stage_of
from rendering.webp import Frame, encode_frame, join_frames

_FRAME_MS, _FIRST_FRAME_MS, _LAST_FRAME_MS = 50, 700, 2500
_MOST_FRAMES = 70
"""Bounds the time that a film takes to make, and its size."""
_CURVE_STEPS = 256


def film(motion: Motion, zoom: float = 1, most_frames: int = _MOST_FRAMES) -> Picture:
    """A looping WebP that rests at both ends. A long one has fewer frames a second."""
    every_ms = max(_FRAME_MS, sum(beat.ms for beat in motion.beats) // most_frames)
    palette, previous = stage_of(motion.start).palette, None
    kept: list[Frame] = []
    for image in frames(motion, every_ms, zoom):
        if box := ImageChops.difference(previous, image).getbbox() if previous else (0, 0, *image.size):
            corner = box[0] // 2 * 2, box[1] // 2 * 2
            changed = palette.apply(image.crop((*corner, *box[2:])))
            kept.append(
                Frame(encode_frame(changed), every_ms if kept else _FIRST_FRAME_MS, changed.size, corner)
            )
        else:
            kept[-1] = kept[-1]._replace(milliseconds=kept[-1].milliseconds + every_ms)
        previous = image
    kept[-1] = kept[-1]._replace(milliseconds=_LAST_FRAME_MS)
    return Picture(join_frames(kept, kept[0].size), "webp")


def frames(motion: Motion, every_ms: int, zoom: float = 1) -> Iterator[Image.Image]:
    """In full colour, from the start to the end of the last beat."""
    stage = stage_of(motion.start)
    size = round(stage.size[0] * zoom), round(stage.size[1] * zoom)
    backdrop, under = Image.new("RGB", stage.size, BACKGROUND), list[Part]()
    for moment in _moments(by_name(stage.parts), motion, every_ms):
        parts = in_order(Stage(stage.size, moment))
        if under != (under := [part for part in parts if part.layer < 0]):
            backdrop = Image.new("RGB", stage.size, BACKGROUND)
            lay(backdrop, under)
        image = backdrop.copy()
        lay(image, parts[len(under) :])
        yield image.resize(size, Image.Resampling.HAMMING)


def _moments(first: dict[str, Part], motion: Motion, every_ms: int) -> Iterator[list[Part]]:
    poses, now = [first, *after_each(first, motion.beats)], 0
    for beat, (before, after) in zip(motion.beats, pairwise(poses), strict=True):
        while now < beat.ms:
            yield list(_between(before, after, _eased(beat.ease, now / beat.ms)))
            now += every_ms
        now -= beat.ms
    yield list(poses[-1].values())


def _between(before: Mapping[str, Part], after: Mapping[str, Part], share: float) -> Iterator[Part]:
    fade = min(max(share, 0), 1)
    for name in before.keys() | after.keys():
        old = set_down(before[name], before) if name in before else None
        new = set_down(after[name], after) if name in after else None
        if old and new:
            part = new if old == new else _mixed(old, new, share)
            if old.art != new.art:
                # The old art stays whole until the new half covers it, so that nothing shows through both.
                yield part._replace(art=old.art, opacity=part.opacity * min(1, 2 - 2 * fade))
                part = part._replace(name=f"{name}\0", opacity=part.opacity * min(1, 2 * fade))
            yield part
        elif lone := old or new:
            yield lone._replace(opacity=lone.opacity * (fade if new else 1 - fade))


def _mixed(old: Part, new: Part, share: float) -> Part:
    def mix(start: float, end: float) -> float:
        return start + (end - start) * share

    x, y, across, down, a, b, c, d = map(
        mix, (*old.at, *old.scale, *old.warp), (*new.at, *new.scale, *new.warp)
    )
    return new._replace(
        at=(x, y),
        layer=max(old.layer, new.layer),
        turn=mix(old.turn, new.turn),
        scale=(across, down),
        opacity=min(max(mix(old.opacity, new.opacity), 0), 1),
        warp=(a, b, c, d),
    )


def _eased(ease: Ease, time: float) -> float:
    def curve(first: float, second: float, step: int) -> float:
        along = step / _CURVE_STEPS
        return 3 * along * (1 - along) * ((1 - along) * first + along * second) + along**3

    x1, y1, x2, y2 = ease.value
    return curve(y1, y2, bisect(range(1, _CURVE_STEPS + 1), time, key=lambda step: curve(x1, x2, step)))

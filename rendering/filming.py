"""Beats as frames, which follow the same rules as the page's script."""

from bisect import bisect
from collections.abc import Iterator, Mapping
from itertools import pairwise

from PIL import Image

from rendering.beats import Ease, Motion, after_each
from rendering.composing import in_order, lay
from rendering.kit.theme import BACKGROUND
from rendering.parts import Part, Stage, by_name, set_down
from rendering.scene import arrange

_CURVE_STEPS = 256


def frames(motion: Motion, every_ms: int, zoom: float = 1) -> Iterator[Image.Image]:
    """In full colour, from the start to the end of the last beat."""
    stage = arrange(motion.start)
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

"""The picture as one browser has it, so that it is sent only what is new."""

import struct
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from bot.views.controls import Scrubber, Tap
from bot.views.motion import beats_since, latest_turns
from bot.views.page import Image
from bot.views.table import focusing
from rendering.beats import Beat, after_each
from rendering.composing import in_order
from rendering.kit import Art
from rendering.kit.art import file_of
from rendering.kit.geometry import Box
from rendering.parts import Part, Stage, by_name
from rendering.scene import locate, stage_of

Json: TypeAlias = dict[str, Any]

MOST_ART_BYTES = 3 * 2**20
"""Past this the browser is told to forget all its art, so that neither side grows without end."""
ART_FRAME = b"A"
_PAUSE_MS = 350


class RemoteStage:
    """Art is numbered in the order in which this browser gets it, so a number gives nothing away."""

    def __init__(self) -> None:
        self._numbers: dict[Art, int] = {}
        self._art_bytes = 0
        self._unsent: list[bytes] = []
        self._parts: dict[str, Part] = {}
        self._shown: dict[bool, Image | None] = {}
        """What was last shown of the game itself, and in front of it."""
        self._was_aside = False

    def change_to(self, images: Sequence[Image], taps: Sequence[Tap], *, is_aside: bool, recap: bool) -> Json:
        """With `recap` it begins with the latest turns, and otherwise with what this browser has not seen."""
        (stage, below), image = _stacked(images), images[0] if images else None
        if is_fresh := not self._numbers or self._art_bytes > MOST_ART_BYTES:
            self._numbers, self._art_bytes, self._parts = {}, 0, {}
        history = image.history if image else None
        beats: Sequence[Beat] = ()
        if history and recap and (motion := latest_turns(history)):
            beats = [Beat(motion.start, 0), Beat(ms=_PAUSE_MS), *motion.beats]
        elif history and (shown := self._shown.get(is_aside)) and shown.history:
            beats = beats_since(shown.history, history)
            if beats and (is_fresh or is_aside != self._was_aside):
                beats = [Beat(shown.scene, 0), *beats]
        self._shown[is_aside], self._was_aside = image, is_aside
        boxes = locate(image.scene) if image and taps else {}
        return {
            "isFresh": is_fresh,
            "size": stage.size,
            "alt": " ".join(image.alt_text for image in images),
            "beats": list(
                map(self._step, beats, (parts | below for parts in after_each(self._parts, beats)))
            ),
            "rest": self._step(Beat(), by_name(stage.parts) | below),
            "canRepeat": bool(history and history.log),
            "taps": [self._tap(tap, boxes[tap.place]) for tap in taps],
        }

    def take_art(self) -> list[bytes]:
        """The frames that must go before the screen."""
        frames, self._unsent = self._unsent, []
        return frames

    def _tap(self, tap: Tap, box: Box) -> Json:
        return {
            "place": tap.place,
            "label": tap.label,
            "id": tap.control.custom_id(0),
            "box": _rounded(box, 1),
            "lifts": tap.lifts,
            "putsDown": tap.control.arguments[-1] == focusing(),
            "shows": list(map(self._written, tap.shows)),
            "isPointedAt": tap.is_pointed_at,
        }

    def _written(self, part: Part) -> Json:
        """Without what is as usual. Its art is sent with the next screen, if the browser lacks it."""
        fields: Json = {"name": part.name, "art": self._number(part.art), "at": _rounded(part.at, 1)}
        for field, usual in Part._field_defaults.items():
            if field != "at" and (value := getattr(part, field)) != usual:
                fields[field] = _rounded(value, 4) if isinstance(value, tuple) else value
        return fields

    def _step(self, beat: Beat, parts: dict[str, Part]) -> Json:
        before, self._parts = self._parts, parts
        return {
            "ms": beat.ms,
            "ease": beat.ease.value,
            "sound": beat.sound,
            "put": [self._written(part) for name, part in parts.items() if before.get(name) != part],
            "gone": [name for name in before if name not in parts],
        }

    def _number(self, art: Art) -> int:
        if (number := self._numbers.get(art)) is None:
            number = self._numbers[art] = len(self._numbers)
            self._unsent.append(struct.pack("<cI", ART_FRAME, number) + file_of(art))
            self._art_bytes += len(self._unsent[-1])
        return number


def scrubber_on(images: Sequence[Image], scrubber: Scrubber) -> Json:
    """It lies on the last picture."""
    top, zoom = list(_placings(images))[-1]
    box = [zoom * edge for edge in locate(images[-1].scene)[scrubber.place]]
    return {
        "label": scrubber.label,
        "words": scrubber.words,
        "ids": [control.custom_id(0) for control in scrubber.controls],
        "at": scrubber.at,
        "box": _rounded((box[0], top + box[1], box[2], top + box[3]), 1),
    }


def _stacked(images: Sequence[Image]) -> tuple[Stage, dict[str, Part]]:
    """The first picture, made tall enough for the others, and their parts, which no beat moves."""
    if not images:
        return Stage((0, 0), ()), {}
    first, below = stage_of(images[0].scene), []
    width, height = first.size
    for number, (top, zoom) in list(enumerate(_placings(images)))[1:]:
        stage = stage_of(images[number].scene)
        for part in in_order(stage):
            (x, y), (across, down) = part.at, part.scale
            at, scale = (x * zoom, top + y * zoom), (across * zoom, down * zoom)
            below.append(part._replace(name=f"picture {number} {part.name}", at=at, scale=scale))
        height = top + round(stage.size[1] * zoom)
    return first._replace(size=(width, height)), by_name(below)


def _placings(images: Sequence[Image]) -> Iterator[tuple[int, float]]:
    """Each picture's top and zoom. They lie one under another, each as wide as the first."""
    sizes, top = [stage_of(image.scene).size for image in images], 0
    for width, height in sizes:
        yield top, (zoom := sizes[0][0] / width)
        top += round(height * zoom)


def _rounded(numbers: Sequence[float], digits: int) -> list[float]:
    return [round(number, digits) for number in numbers]

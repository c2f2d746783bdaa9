"""How one picture becomes the next. A browser plays the beats, and `rendering.filming` films them."""

from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from rendering.parts import Part, by_name
from rendering.scene import Scene, stage_of

GLIDE_MS = 200


class Ease(Enum):
    """The pace within a beat, as the control points of a CSS `cubic-bezier`."""

    SMOOTH = (0.4, 0, 0.2, 1)
    STEADY = (0, 0, 1, 1)
    SWING = (0.37, 0, 0.63, 1)
    """As a pendulum goes from one side to the other."""
    FALL = (0.5, 0, 0.9, 0.5)
    BRAKE = (0.1, 0.5, 0.4, 1)
    OVERSHOOT = (0.3, 1.5, 0.6, 1)


class Sound(StrEnum):
    """The page's script makes each one, and has a vibration for some."""

    PICK = auto()
    PLACE = auto()
    STEP = auto()
    ROLL = auto()
    FLIP = auto()
    TURN = auto()
    CREAK = auto()
    TOUCH = auto()
    CRASH = auto()
    CATCH = auto()
    GROW = auto()
    BREAK = auto()
    COUNT = auto()
    WIN = auto()


class Beat(NamedTuple):
    """Parts glide to how they are given here. New ones fade in, and new art fades in over the old."""

    to: Scene | Sequence[Part] = ()
    """A whole scene, so that all else fades out, or only the parts that change. With none it is a pause."""
    ms: int = GLIDE_MS
    ease: Ease = Ease.SMOOTH
    sound: Sound | None = None
    """Heard as the beat begins."""


class Motion(NamedTuple):
    """A change of position, as it is played from its beginning."""

    start: Scene
    beats: Sequence[Beat]


def after_each(parts: dict[str, Part], beats: Sequence[Beat]) -> Iterator[dict[str, Part]]:
    """All the parts by name, as each beat leaves them."""
    for beat in beats:
        parts = by_name(stage_of(beat.to).parts) if isinstance(beat.to, Scene) else parts | by_name(beat.to)
        yield parts

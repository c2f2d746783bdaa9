"""What Tribalance's pictures show."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from rendering.scene import Scene

Loads: TypeAlias = tuple[float, float, float]
"""Top, left, right."""

Shown = TypeVar("Shown")


class Piece(NamedTuple):
    colour: str
    number: int


class Offer(NamedTuple):
    """What the piece that was picked up would score on a space, and the chance that it would stay."""

    points: int
    percent: int


class Cell(NamedTuple):
    """A space, and what is on it."""

    name: str
    row: int
    position: int
    value: int
    piece: Piece | None = None
    offer: Offer | None = None


class SeatStatus(Enum):
    WAITING = auto()
    TO_MOVE = auto()
    KNOCKED_OUT = auto()
    LEFT = auto()
    WINNER = auto()
    DREW = auto()


class Hand(NamedTuple):
    colour: str
    numbers: tuple[int, ...]
    status: SeatStatus
    label: str
    score: int | None = None
    picked: int | None = None


class Zone(Enum):
    """A stretch of a gauge."""

    SAFE = auto()
    LUCK = auto()
    FALLS = auto()

    @classmethod
    def of(cls, load: float, limits: tuple[int, int]) -> "Zone":
        return cls.SAFE if load <= limits[0] else cls.LUCK if load <= limits[1] else cls.FALLS


class Scale(NamedTuple):
    """What every gauge is marked with."""

    limits: tuple[int, int]
    """The lowest and the highest."""
    safe: str
    luck: str
    falls: str

    def word(self, zone: Zone) -> str:
        return {Zone.SAFE: self.safe, Zone.LUCK: self.luck, Zone.FALLS: self.falls}[zone]


class Shift(NamedTuple):
    """What a placement would do to one corner."""

    load: float
    peak: float | None = None
    """What is held against the limit. None for a corner that is not pressed, and so is not judged."""
    note: str = ""
    """Explains a peak that lies beyond the load."""


class Preview(NamedTuple):
    """A placement that has not been made."""

    piece: Piece
    space: str
    shifts: tuple[Shift, ...]
    """In the order of `Loads`."""
    headline: str
    detail: str

    @property
    def pressed(self) -> list[int]:
        return [corner for corner, shift in enumerate(self.shifts) if shift.peak is not None]


class Mishap(NamedTuple):
    """A placement that brought the board to the table."""

    piece: Piece
    space: str
    corners: tuple[int, ...]
    """Those that reached the table, as indexes into `Loads`."""
    peaks: Loads
    stayed_down: bool
    returned: bool
    headline: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class BoardScene(Scene):
    cells: tuple[Cell, ...]
    loads: Loads
    scale: Scale | None
    hands: tuple[Hand, ...]
    last_space: str | None = None
    preview: Preview | None = None
    mishap: Mishap | None = None
    phase: str = ""
    """Names the endgame, once it has begun."""


class Tally(NamedTuple):
    hand: Hand
    placed: tuple[tuple[int, int], ...]
    """Each piece's number, and the value of its space."""
    total: int


@dataclass(frozen=True, kw_only=True)
class ScoreScene(Scene):
    cells: tuple[Cell, ...]
    loads: Loads
    tallies: tuple[Tally, ...]
    headline: str
    in_hand_label: str


class Gauge(NamedTuple):
    load: float
    scale: Scale
    shift: Shift | None = None


class Exhibit(NamedTuple, Generic[Shown]):
    shown: Shown
    heading: str
    words: str


@dataclass(frozen=True)
class LegendScene(Scene):
    """Parts of the picture, one under another, with what they mean."""

    exhibits: tuple[Exhibit[Cell | Gauge], ...]


@dataclass(frozen=True)
class ComparisonScene(Scene):
    """The left corners of several tables, side by side."""

    exhibits: tuple[Exhibit[BoardScene], ...]

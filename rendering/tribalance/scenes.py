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


class Cell(NamedTuple):
    """A space, and what is on it."""

    name: str
    row: int
    position: int
    value: int
    piece: Piece | None = None
    points: int | None = None
    """What the piece that was picked up would score here."""
    percent: int | None = None
    """The chance that it would stay."""


class SeatStatus(Enum):
    WAITING = auto()
    TO_MOVE = auto()
    KNOCKED_OUT = auto()
    LEFT = auto()
    WINNER = auto()


class Hand(NamedTuple):
    colour: str
    numbers: tuple[int, ...]
    status: SeatStatus
    label: str
    score: int | None = None
    picked: int | None = None


class Suggestion(NamedTuple):
    piece: Piece
    space: str
    loads: Loads
    """As they would be afterwards."""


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
    limits: tuple[int, int]
    """The lowest and the highest."""
    hands: tuple[Hand, ...]
    last_space: str | None = None
    suggestion: Suggestion | None = None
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
    limits: tuple[int, int]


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

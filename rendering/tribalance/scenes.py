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
    serial: int = 0
    """Tells a player's equal pieces apart. They are placed in this order."""


class Offer(NamedTuple):
    """What the piece that was picked up would score on a space, and the chance that it would stay."""

    points: int
    percent: int | None
    """None in a game by feel."""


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
    pieces: tuple[Piece, ...]
    status: SeatStatus
    label: str = ""
    score: int | None = None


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
    """What a placement would do to a corner that it presses."""

    load: float
    peak: float
    """What is held against the limit."""
    note: str = ""
    """Explains a peak that lies beyond the load."""


class Preview(NamedTuple):
    """A placement that has not been made."""

    piece: Piece
    space: str
    shifts: tuple[Shift | None, ...]
    """In the order of `Loads`."""
    headline: str
    detail: str


class Candidate(NamedTuple):
    """A placement in a review: the one that was played, or a better one."""

    piece: Piece
    space: str
    words: str
    is_better: bool


class Mishap(NamedTuple):
    """A placement that brought the board to the table."""

    piece: Piece
    space: str
    returned: bool
    headline: str
    detail: str


class Count(Enum):
    """How far the counting of a finished game has come."""

    BEGINNING = auto()
    DONE = auto()


@dataclass(frozen=True, kw_only=True)
class BoardScene(Scene):
    cells: tuple[Cell, ...]
    loads: Loads
    scale: Scale | None
    """Without one there are no gauges."""
    hands: tuple[Hand, ...]
    near: str | None = None
    """For a picture that is tapped: the colour whose hand lies nearest, and is large."""
    picked: Piece | None = None
    held_over: str | None = None
    """The space that the picked piece is about to land on."""
    last_space: str | None = None
    preview: Preview | None = None
    candidates: tuple[Candidate, ...] = ()
    mishap: Mishap | None = None
    phase: str = ""
    """Names the endgame, or how the game ended."""
    count: Count | None = None

    def cell(self, name: str) -> Cell:
        return next(cell for cell in self.cells if cell.name == name)


class Placement(NamedTuple):
    """A piece put on the board of a scene, and what the board then does."""

    scene: BoardScene
    piece: Piece
    space: str
    pushes: Loads
    struck: tuple[int, ...]
    """The corners that reach the table, as indexes into `Loads`."""
    stays_down: bool
    mishap: Mishap | None
    is_in_doubt: bool
    """Whether the player could not know if the piece would stay."""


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
    """The left corners of several tables, side by side, each at its lowest."""

    exhibits: tuple[Exhibit[Placement], ...]

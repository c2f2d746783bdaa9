"""What Pipeline's pictures show. Squares count from 0 at A1, row by row; ports from 0 at N, clockwise."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple, TypeAlias

from rendering.scene import Scene


class Icon(Enum):
    WORKER = auto()
    SABOTEUR = auto()
    SECOND_SABOTEUR = auto()
    GUARD = auto()
    HIDDEN = auto()


class Emphasis(IntEnum):
    FADED = auto()
    THIN = auto()
    BOLD = auto()


class Pipe(NamedTuple):
    """One seat's pipe on one tile."""

    colour: str
    ports: int
    """A bit for each port that it reaches."""
    joined: int
    """A bit for each port where it meets the neighbour's pipe."""
    emphasis: Emphasis


Face: TypeAlias = tuple[Pipe, ...] | None
"""None is a tile that lies face down."""


class Token(NamedTuple):
    square: int
    colour: str
    icon: Icon
    spent: bool = False
    selected: bool = False


class Mark(Enum):
    """Why a square is highlighted and named."""

    WALK = auto()
    WORK = auto()
    WALK_OR_WORK = auto()
    CHOSEN = auto()
    FREE_CORNER = auto()
    HINT = auto()
    PREVIEW = auto()
    """Framed, and not named."""


class Trail(NamedTuple):
    colour: str
    path: tuple[int, ...]


class Touch(NamedTuple):
    """A square where a seat has just placed a piece or worked on the tile."""

    colour: str
    square: int


class Capture(NamedTuple):
    """A catch that has happened. The colour is the victim's."""

    colour: str
    square: int
    corner: int


class HintStep(NamedTuple):
    """A suggested step, which ends on the last square of its path."""

    path: tuple[int, ...]
    quarters: int | None = None
    corner: int | None = None
    """Where the piece that is caught should go."""
    piece: Token | None = None
    """The piece that is placed or moved, where it would stand."""


@dataclass(frozen=True)
class BoardContents:
    """The 64 squares and all that is on them."""

    faces: tuple[Face, ...]
    tokens: tuple[Token, ...] = ()
    marks: tuple[tuple[int, Mark], ...] = ()
    prey: int | None = None
    trails: tuple[Trail, ...] = ()
    touches: tuple[Touch, ...] = ()
    captures: tuple[Capture, ...] = ()
    hint: tuple[HintStep, ...] = ()
    triumphant: bool = False
    """Whether the bold pipelines have won."""


class Scorecard(NamedTuple):
    colour: str
    progress: int
    to_move: bool = False
    left: bool = False
    won: bool = False


class Forecast(NamedTuple):
    colour: str
    progress: int
    change: int


class Rotation(NamedTuple):
    quarters: int
    faces: tuple[Face, ...]
    forecasts: tuple[Forecast, ...]
    """The mover's first, if there are any."""


class Turning(NamedTuple):
    square: int
    rotations: tuple[Rotation, ...]


class LegendEntry(NamedTuple):
    """A symbol and its meaning, under the board."""

    symbol: Token | Mark
    words: str


@dataclass(frozen=True)
class BoardScene(Scene):
    board: BoardContents
    sides: tuple[tuple[Scorecard, ...], ...]
    """Partners are together."""
    target: int
    across: bool
    die: int | None
    round_word: str
    round: int
    """0 while setting up."""
    rounds: int
    legend: tuple[LegendEntry, ...] = ()
    caption: str = ""
    """Shown in place of the legend."""
    turning: Turning | None = None


class Callout(NamedTuple):
    """Words that point at a place. Both are given in squares from the board's top left corner."""

    words: str
    at: tuple[float, float]
    points_to: tuple[float, float] | None = None
    good: bool | None = None
    """Adds a tick or a cross."""


@dataclass(frozen=True)
class DiagramScene(Scene):
    """A close-up of some squares."""

    board: BoardContents
    columns: range
    rows: range
    caption: str
    callouts: tuple[Callout, ...] = ()
    die: tuple[int, int] | None = None
    """The square that it lies on, and its pips."""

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
    PLAIN = auto()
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
    name: str = ""
    """It lasts all through a game, and says nothing of the role."""
    spent: bool = False
    is_prey: bool = False


class Mark(Enum):
    WALK = auto()
    WORK = auto()
    CHOSEN = auto()
    FREE_CORNER = auto()
    HINT = auto()


class Marker(NamedTuple):
    square: int
    mark: Mark
    risk: int | None = None
    """Of being caught after a walk here, in per cent."""
    gain: str = ""
    """What working here can add to the pipeline."""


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


class PlannedStep(NamedTuple):
    """A step that is suggested, or comes with the choice in hand. It ends on the last square of its path."""

    path: tuple[int, ...]
    quarters: int | None = None
    corner: int | None = None
    """Where the piece that is caught should go."""
    piece: Token | None = None
    """The piece that is placed or moved, where it would stand."""


class Candidate(NamedTuple):
    """A turn in a review: the one that was played, or a better one."""

    steps: tuple[PlannedStep, ...]
    square: int
    """Where it differs most from the other. Its words stand there."""
    words: str
    is_better: bool


@dataclass(frozen=True)
class BoardContents:
    """The 64 squares and all that is on them."""

    faces: tuple[Face, ...]
    tokens: tuple[Token, ...] = ()
    marks: tuple[Marker, ...] = ()
    trails: tuple[Trail, ...] = ()
    touches: tuple[Touch, ...] = ()
    captures: tuple[Capture, ...] = ()
    plan: tuple[PlannedStep, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    names_squares: bool = True
    """Whether the squares to choose between are named, as buttons name them."""


class Scorecard(NamedTuple):
    colour: str
    progress: int
    to_move: bool = False
    left: bool = False
    won: bool = False
    is_dimmed: bool = False


class Forecast(NamedTuple):
    colour: str
    progress: int
    change: int


class Rotation(NamedTuple):
    quarters: int
    face: tuple[Pipe, ...]
    forecasts: tuple[Forecast, ...]
    """The mover's first, if there are any."""
    is_good: bool | None = None


def card_place(quarters: int) -> str:
    """What `locate` calls a rotation's card."""
    return f"↻ {quarters}"


class Turning(NamedTuple):
    square: int
    rotations: tuple[Rotation, ...]


class Sign(Enum):
    """What the legend can explain, besides the pieces."""

    WORK = auto()
    GAIN = auto()
    SAFE = auto()
    RISK = auto()
    PREY = auto()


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
    legend: tuple[tuple[Icon | Sign, str], ...] = ()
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

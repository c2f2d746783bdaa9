"""The steps of a Pipeline turn, and the events that they leave behind."""

from dataclasses import dataclass
from enum import StrEnum

from bot.locale import N_, Phrase
from bot.rules.contract import Event, Move, Seat
from bot.rules.errors import UnreadableMove, excerpt
from bot.rules.notation import entry
from bot.rules.pipeline.faults import PipelineFault
from bot.rules.pipeline.grid import NAMES, Square


class Role(StrEnum):
    WORKER = "worker"
    SABOTEUR = "saboteur"
    GUARD = "guard"
    SABOTEUR2 = "saboteur2"

    @property
    def prey(self) -> tuple["Role", ...]:
        if self is Role.WORKER:
            return ()
        return (Role.SABOTEUR, Role.SABOTEUR2) if self is Role.GUARD else (Role.WORKER,)

    @property
    def phrase(self) -> Phrase:
        return {
            Role.WORKER: N_("the worker"),
            Role.SABOTEUR: N_("the saboteur"),
            Role.GUARD: N_("the guard"),
            Role.SABOTEUR2: N_("the second saboteur"),
        }[self]


def read_role(text: str) -> Role:
    try:
        return Role("".join(text.lower().split()))
    except ValueError:
        raise UnreadableMove(PipelineFault.NO_SUCH_ROLE, text=excerpt(text)) from None


@dataclass(frozen=True)
class PlacePiece(Move):
    role: Role
    square: Square

    def __str__(self) -> str:
        return entry("place", self.role, NAMES[self.square])


@dataclass(frozen=True)
class Roll(Move):
    pips: int | None = None

    def __str__(self) -> str:
        return entry("roll", self.pips)


@dataclass(frozen=True)
class Walk(Move):
    role: Role
    square: Square

    def __str__(self) -> str:
        return entry("move", self.role, NAMES[self.square])


@dataclass(frozen=True)
class Flip(Move):
    square: Square
    tile: int | None = None

    def __str__(self) -> str:
        return entry("flip", NAMES[self.square], self.tile)


@dataclass(frozen=True)
class Turn(Move):
    square: Square
    quarters: int

    def __str__(self) -> str:
        return entry("turn", NAMES[self.square], self.quarters)


@dataclass(frozen=True)
class Catch(Move):
    role: Role
    square: Square
    corner: Square

    def __str__(self) -> str:
        return entry("catch", self.role, NAMES[self.square], NAMES[self.corner])


@dataclass(frozen=True)
class End(Move):
    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True)
class Placed(Event):
    square: Square


@dataclass(frozen=True)
class Rolled(Event):
    pips: int


@dataclass(frozen=True)
class Walked(Event):
    role: Role
    path: tuple[Square, ...]


@dataclass(frozen=True)
class Flipped(Event):
    square: Square
    blank: bool


@dataclass(frozen=True)
class Turned(Event):
    square: Square
    quarters: int
    after_flip: bool
    before: tuple[int, ...]
    """Each seat's progress before the tile was turned."""
    after: tuple[int, ...]


@dataclass(frozen=True)
class Caught(Event):
    role: Role
    victim_seat: Seat
    victim_role: Role
    square: Square
    corner: Square

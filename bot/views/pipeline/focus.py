"""What the mover has picked up, part-way through choosing a step."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from bot.computer.pipeline.prospects import POSITIONS_KEPT
from bot.rules.errors import Fault, IllegalMove, excerpt
from bot.rules.notation import entry
from bot.rules.pipeline.faults import PipelineFault
from bot.rules.pipeline.grid import BESIDE, CORNERS, NAMES, Square, read_square
from bot.rules.pipeline.moves import Catch, Role, Walk, read_role
from bot.rules.pipeline.state import PipelineState


@dataclass(frozen=True)
class Chase:
    """A catch that lacks only its corner, with the walk that it needs."""

    role: Role
    prey: Square
    walk_to: Square | None = None

    def __str__(self) -> str:
        return entry(
            "catch", self.role, NAMES[self.prey], None if self.walk_to is None else NAMES[self.walk_to]
        )

    def arrived(self, state: PipelineState) -> PipelineState:
        return walked(state, self.walk_to, self.role)

    def moves(self, corner: Square) -> list[Walk | Catch]:
        return [*walking(self.walk_to, self.role), Catch(self.role, self.prey, corner)]


@dataclass(frozen=True)
class Focus:
    """A piece, a tile to work on, a chase, or ending the turn early. It is stored and posted as text."""

    role: Role | None = None
    tile: Square | None = None
    walk_to: Square | None = None
    """Where the worker goes before it turns the tile."""
    chase: Chase | None = None
    is_ending: bool = False

    def __str__(self) -> str:
        if self.tile is not None:
            return entry("tile", NAMES[self.tile], None if self.walk_to is None else NAMES[self.walk_to])
        return "end" if self.is_ending else str(self.chase or self.role or "")

    @classmethod
    def read(cls, text: str) -> Self:
        match text.split():
            case []:
                return cls()
            case ["end"]:
                return cls(is_ending=True)
            case [role]:
                return cls(role=read_role(role))
            case ["tile", square]:
                return cls(tile=read_square(square))
            case ["tile", square, walk_to]:
                return cls(tile=read_square(square), walk_to=read_square(walk_to))
            case ["catch", role, prey]:
                return cls(chase=Chase(read_role(role), read_square(prey)))
            case ["catch", role, prey, walk_to]:
                return cls(chase=Chase(read_role(role), read_square(prey), read_square(walk_to)))
        raise IllegalMove(Fault.NOT_A_MOVE, text=excerpt(text))

    @classmethod
    def of(cls, state: PipelineState, text: str) -> Self:
        """A flipped tile comes first, and a chase ends if the prey's owner has left."""
        focus = cls.read(text)
        if focus.chase and state.piece_on(focus.chase.prey) is None:
            return cls()
        return focus if state.flipped is None else cls(tile=state.flipped)


def walking(walk_to: Square | None, role: Role = Role.WORKER) -> list[Walk]:
    return [] if walk_to is None else [Walk(role, walk_to)]


def walked(state: PipelineState, walk_to: Square | None, role: Role = Role.WORKER) -> PipelineState:
    return state if walk_to is None else state.play(Walk(role, walk_to))


def check_focus(state: PipelineState, focus: str) -> None:
    picked = Focus.read(focus)
    if picked.role and picked.role not in state.variant.roles:
        raise IllegalMove(PipelineFault.NO_EXTRA_SABOTEUR)
    if picked.tile is not None:
        walked(state, picked.walk_to).check_work(picked.tile)
    if chase := picked.chase:
        arrived = chase.arrived(state)
        arrived.play(Catch(chase.role, chase.prey, (arrived.free_corners or CORNERS)[0]))


@lru_cache(POSITIONS_KEPT)
def chases(state: PipelineState) -> list[Chase]:
    """One for each catch that the mover can make this turn, without a walk where none is needed."""
    found = []
    for role in state.variant.roles:
        for prey in () if role in state.acted else state.prey_of(role):
            beside = BESIDE[prey.square]
            ends: list[Square | None] = [None] if state.square_of(role) in beside else []
            ends += sorted(state.walks(role, beside), key=lambda square: square in CORNERS)
            ways = (Chase(role, prey.square, end) for end in ends)
            if chase := next((way for way in ways if way.arrived(state).free_corners), None):
                found.append(chase)
    return found

"""The triangle of spaces, and how it balances."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from bot.rules.errors import UnreadableMove, excerpt
from bot.rules.notation import tidy_place
from bot.rules.tribalance.faults import TribalanceFault

Corners: TypeAlias = tuple[int, int, int]
"""A number for each corner of the board: top, left, right."""

WOBBLY_LIMITS = range(3, 9)
STEADY_LIMITS = range(6, 7)
SWING = 1.5
"""A placed piece swings the board this far past its push before it comes to rest."""

PIVOT = "E3"
_VALUES = (
    (5,),
    (4, 4),
    (3, 2, 3),
    (2, 1, 1, 2),
    (3, 1, 0, 1, 3),
    (4, 2, 1, 1, 2, 4),
    (5, 4, 3, 2, 3, 4, 5),
)


class Space(NamedTuple):
    name: str
    row: int
    position: int
    value: int
    levers: Corners

    def __str__(self) -> str:
        return self.name


SPACES = {
    name: Space(name, row, position, value, (4 - row, row - position - 2, position - 2))
    for row, values in enumerate(_VALUES)
    for position, value in enumerate(values)
    if (name := f"{'ABCDEFG'[row]}{position + 1}") != PIVOT
}


class Balance(Enum):
    HOLDS = auto()
    TOUCHES = auto()
    STAYS_DOWN = auto()

    def lets_stay(self, *, endgame: bool) -> bool:
        return self is Balance.HOLDS or (self is Balance.TOUCHES and not endgame)


def read_space(text: str) -> Space:
    name = tidy_place(text)
    if name == PIVOT:
        raise UnreadableMove(TribalanceFault.PIVOT)
    if name not in SPACES:
        raise UnreadableMove(TribalanceFault.NO_SUCH_SPACE, text=excerpt(text))
    return SPACES[name]


def loaded(loads: Corners, piece: int, space: Space) -> Corners:
    """The corners' loads once the piece rests on the space."""
    top, left, right = (load + piece * lever for load, lever in zip(loads, space.levers, strict=True))
    return top, left, right


@lru_cache(1024)
def judge(loads: Corners, piece: int, space: Space, limit: int) -> Balance:
    pressed = [(load, piece * lever) for load, lever in zip(loads, space.levers, strict=True) if lever > 0]
    if any(load + push > limit for load, push in pressed):
        return Balance.STAYS_DOWN
    if any(load + SWING * push > limit for load, push in pressed):
        return Balance.TOUCHES
    return Balance.HOLDS


def count_staying(loads: Corners, piece: int, space: Space, limits: range, *, endgame: bool) -> int:
    """At how many of the limits the piece would stay."""
    return sum(judge(loads, piece, space, limit).lets_stay(endgame=endgame) for limit in limits)

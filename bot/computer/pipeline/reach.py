"""Where a die can take a piece."""

from functools import cache, lru_cache

from bot.computer.pipeline.masks import BOARD, around, beside, squares_in
from bot.rules.pipeline.grid import SQUARES, Square, find_walk
from bot.rules.pipeline.state import DIE

_REMEMBERED = 2048


def stands(start: Square, occupied: int, exact: bool) -> list[int]:
    """For each roll, where the piece could end its turn.

    Walks may double back here, which in a tight spot adds a few squares that the rules do not allow.
    """
    here = reached = front = 1 << start
    free = ~(occupied | here)
    by_roll = []
    for _pips in DIE:
        front = beside(front) & free
        reached = (here if exact else reached) | front
        by_roll.append(reached)
    return by_roll


@lru_cache(_REMEMBERED)
def destinations(
    start: Square, occupied: int, pips: int, exact: bool, among: int = BOARD
) -> tuple[Square, ...]:
    """Exactly the squares, out of `among`, that the rules let the piece walk to."""
    ends = squares_in(stands(start, occupied, exact)[pips - 1] & among & ~(1 << start))
    if not exact:
        return tuple(ends)
    blocked = set(squares_in(occupied))
    return tuple(end for end in ends if find_walk(start, end, pips, blocked))


@lru_cache(_REMEMBERED)
def workable(start: Square, occupied: int, exact: bool) -> tuple[int, ...]:
    """For each roll, the tiles that a worker could get at."""
    return tuple(around(mask) & ~occupied for mask in stands(start, occupied, exact))


@cache
def catch_chances(start: Square, exact: bool) -> tuple[float, ...]:
    """By the prey's square, the chance that the next roll gets a catcher beside it on an empty board."""
    return tuple(
        sum(bool(mask & beside(1 << prey)) for mask in stands(start, 1 << prey, exact)) / len(DIE)
        for prey in SQUARES
    )

"""The placements that could stay, and their odds."""

from functools import cache
from typing import NamedTuple

from bot.rules.contract import Seat
from bot.rules.tribalance.board import SPACES, Corners, Space, count_staying
from bot.rules.tribalance.state import TribalanceState

PIECES = range(1, 6)


class Placement(NamedTuple):
    piece: int
    space: Space
    odds: float

    @property
    def points(self) -> int:
        return self.piece * self.space.value

    @property
    def expected(self) -> float:
        return self.odds * self.points


def points(piece: int, space: Space) -> int:
    """What a piece that stays adds to the score: its points, and its number no longer taken off."""
    return piece * (space.value + 1)


def placements(state: TribalanceState, seat: Seat) -> list[Placement]:
    hand, free = state.hand(seat), {space.name for space in state.free_spaces}
    possible = _on_an_empty_board(state.loads, state.limits, state.endgame)
    return [each for each in possible if each.piece in hand and each.space.name in free]


@cache
def _on_an_empty_board(loads: Corners, limits: range, endgame: bool) -> tuple[Placement, ...]:
    found = []
    for space in SPACES.values():
        for piece in PIECES:
            count = count_staying(loads, piece, space, limits, endgame=endgame)
            if not count:
                break
            found.append(Placement(piece, space, count / len(limits)))
    return tuple(found)

"""A light copy of a position, and the final scores that it promises."""

from functools import cache
from math import inf, sqrt
from typing import NamedTuple, Self

from bot.computer.tribalance.placements import SPACE_BITS, Placement, placements, points
from bot.rules.tribalance.board import Corners
from bot.rules.tribalance.state import TribalanceState, without

SPACE_SHARE = 0.3
"""How much of the free spaces' mean value a piece in hand can count on. The last pieces get the worst."""
PIECE_BURDEN = 1.3
"""Points that a piece in hand costs, whatever its number, because it takes a turn to place."""
ENDGAME_SHARE = 0.6
"""How much of its worth a hand keeps once a single touch knocks its owner out."""
INITIATIVE = 0.75
"""How much of the best bargain on the board the seat to move keeps after the replies."""
SPREAD = 1.5
"""The lead in points that multiplies a seat's odds by e, for each square root of the pieces in hand."""


class Sketch(NamedTuple):
    """A position that is quick to search. Seats count from 0, and one that is out has an empty hand."""

    scores: tuple[float, ...]
    """Minus infinity for a seat that has left."""
    hands: tuple[tuple[int, ...], ...]
    free: int
    """A bit for every free space."""
    free_value: int
    loads: Corners
    endgame: bool
    limits: range

    @classmethod
    def of(cls, state: TribalanceState) -> Self:
        out = state.left | state.knocked_out
        return cls(
            scores=tuple(-inf if seat in state.left else score for seat, score in enumerate(state.scores, 1)),
            hands=tuple(() if seat in out else state.hand(seat) for seat in state.all_seats),
            free=sum(SPACE_BITS[space] for space in state.free_spaces),
            free_value=sum(space.value for space in state.free_spaces),
            loads=state.loads,
            endgame=state.endgame,
            limits=state.limits,
        )

    @property
    def going_rate(self) -> float:
        """The space value that a piece can expect if it waits."""
        return SPACE_SHARE * self.free_value / self.free.bit_count()

    @property
    def spread(self) -> float:
        return SPREAD * sqrt(1 + sum(map(len, self.hands)))

    def choices(self, seat: int) -> list[Placement]:
        """The seat's placements that could stay."""
        hand, free = self.hands[seat], self.free
        possible = placements(self.loads, self.limits, self.endgame)
        return [each for each in possible if each.space_bit & free and each.piece in hand]

    def kept(self, seat: int, placement: Placement) -> "Sketch":
        scores, hands = list(self.scores), list(self.hands)
        scores[seat] += points(placement.piece, placement.space)
        hands[seat] = _without(hands[seat], placement.piece)
        return Sketch(
            tuple(scores),
            tuple(hands),
            self.free ^ placement.space_bit,
            self.free_value - placement.space.value,
            placement.loads,
            self.endgame or not hands[seat],
            self.limits,
        )

    def returned(self, seat: int) -> "Sketch":
        """After the seat's piece went back, or it could not place."""
        if not self.endgame:
            return self
        return self._replace(hands=(*self.hands[:seat], (), *self.hands[seat + 1 :]))

    def forecast(self, mover: int, best_bargain: float) -> list[float]:
        share = ENDGAME_SHARE if self.endgame else 1
        rate = self.going_rate + 1
        scores = [
            score + share * (rate * sum(hand) - PIECE_BURDEN * len(hand))
            for score, hand in zip(self.scores, self.hands, strict=True)
        ]
        scores[mover] += INITIATIVE * best_bargain
        return scores


def bargain(placement: Placement, going_rate: float) -> float:
    """The points that a placement is expected to gain over keeping the piece for later."""
    return placement.odds * (placement.piece * (placement.space.value - going_rate) + PIECE_BURDEN)


@cache
def _without(hand: tuple[int, ...], piece: int) -> tuple[int, ...]:
    return without(hand, piece)

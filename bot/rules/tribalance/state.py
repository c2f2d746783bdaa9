"""A Tribalance position and the rules that lead to the next."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import NamedTuple, Self, TypeVar

from bot.rules.contract import Ending, Event, Move, Seat, State
from bot.rules.errors import Fault, IllegalMove, excerpt
from bot.rules.notation import entry
from bot.rules.tribalance.board import SPACES, Balance, Corners, Space, count_staying, judge, loaded
from bot.rules.tribalance.faults import TribalanceFault

MAX_RETURNS_IN_A_ROW = 12

T = TypeVar("T")


@dataclass(frozen=True)
class PlacePiece(Move):
    piece: int
    space: Space
    limit: int | None = None

    def __str__(self) -> str:
        return entry("place", self.piece, self.space, self.limit)


class Stone(NamedTuple):
    """A piece on the board."""

    seat: Seat
    piece: int
    space: Space

    @property
    def points(self) -> int:
        return self.piece * self.space.value


@dataclass(frozen=True)
class Placed(Event):
    piece: int
    space: Space
    limit: int
    balance: Balance
    stayed: bool
    knocked_out: bool


@dataclass(frozen=True)
class CouldNotPlace(Event):
    knocked_out: bool


@dataclass(frozen=True)
class EndgameBegan(Event):
    """The seat placed its last piece."""


@dataclass(frozen=True, kw_only=True)
class TribalanceState(State):
    """A Tribalance position. Its `events` reach back to the start of the game."""

    limits: range
    hands: tuple[tuple[int, ...], ...]
    stones: tuple[Stone, ...] = ()
    loads: Corners = (0, 0, 0)
    knocked_out: frozenset[Seat] = frozenset()
    returns_in_a_row: int = 0

    @property
    def endgame(self) -> bool:
        return not all(self.hands)

    @property
    def free_spaces(self) -> list[Space]:
        taken = {stone.space.name for stone in self.stones}
        return [space for space in SPACES.values() if space.name not in taken]

    @property
    def playable_pieces(self) -> list[int]:
        """Each number in the mover's hand once, lightest first."""
        return sorted(set(self.hand(self.mover)))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            sum(stone.points for stone in self.stones if stone.seat == seat) - sum(self.hand(seat))
            for seat in self.all_seats
        )

    def hand(self, seat: Seat) -> tuple[int, ...]:
        return self.hands[seat - 1]

    def odds(self, piece: int, space: Space) -> Fraction:
        """The chance that the piece would stay on the space."""
        staying = count_staying(self.loads, piece, space, self.limits, endgame=self.endgame)
        return Fraction(staying, len(self.limits))

    def can_stay(self, piece: int) -> bool:
        """Whether it has a chance anywhere."""
        balances = (judge(self.loads, piece, space, self.limits[-1]) for space in self.free_spaces)
        return any(balance.lets_stay(endgame=self.endgame) for balance in balances)

    def can_place(self, seat: Seat) -> bool:
        # Wherever a heavier piece stays, the lightest does too.
        return self.can_stay(min(self.hand(seat)))

    def legal_moves(self) -> list[PlacePiece]:
        if self.outcome:
            return []
        return [PlacePiece(piece, space) for piece in self.playable_pieces for space in self.free_spaces]

    def seen_by(self, seat: Seat | None) -> Self:
        return self

    def with_chance(self, move: Move, rng: Random) -> Move:
        return replace(move, limit=rng.choice(self.limits)) if isinstance(move, PlacePiece) else move

    def statistics(self, seat: Seat) -> dict[str, int]:
        placements = [event for event in self.events if isinstance(event, Placed) and event.seat == seat]
        return {
            "placements": len(placements),
            "stayed": sum(placement.stayed for placement in placements),
            "knocked_out": int(seat in self.knocked_out),
        }

    def high_score(self, seat: Seat) -> int | None:
        # Once a player has left, the others have more room than a standard game gives.
        return None if self.left else self.scores[seat - 1]

    def _play(self, move: Move) -> Self:
        if not isinstance(move, PlacePiece):
            raise IllegalMove(Fault.NOT_A_MOVE, text=excerpt(move))
        limit = self._check(move)
        balance = judge(self.loads, move.piece, move.space, limit)
        stayed = balance.lets_stay(endgame=self.endgame)
        placed = Placed(
            self.mover, move.piece, move.space, limit, balance, stayed, self.endgame and not stayed
        )
        state = self._counting_turn()._noting(placed)
        if stayed:
            state = state._keeping(move)
        else:
            state = replace(state, returns_in_a_row=self.returns_in_a_row + 1)._failing(self.mover)
        if state.returns_in_a_row == MAX_RETURNS_IN_A_ROW:
            return state._won_on_points(Ending.STALLED)
        return state._passing_turn()

    def _check(self, move: PlacePiece) -> int:
        if move.piece not in self.hand(self.mover):
            raise IllegalMove(TribalanceFault.NOT_IN_HAND, piece=move.piece)
        if any(stone.space == move.space for stone in self.stones):
            raise IllegalMove(Fault.TAKEN, place=move.space.name)
        if move.limit is None:
            raise IllegalMove(Fault.CHANCE_MISSING, text=move)
        if move.limit not in self.limits:
            raise IllegalMove(TribalanceFault.IMPOSSIBLE_LIMIT, limit=move.limit)
        return move.limit

    def _keeping(self, move: PlacePiece) -> Self:
        hand = without(self.hand(self.mover), move.piece)
        state = replace(
            self,
            hands=(*self.hands[: self.mover - 1], hand, *self.hands[self.mover :]),
            stones=(*self.stones, Stone(self.mover, move.piece, move.space)),
            loads=loaded(self.loads, move.piece, move.space),
            returns_in_a_row=0,
        )
        return state._noting(EndgameBegan(self.mover)) if state.endgame and not self.endgame else state

    def _failing(self, seat: Seat) -> Self:
        return replace(self, knocked_out=self.knocked_out | {seat}) if self.endgame else self

    def _passing_turn(self) -> Self:
        state = self
        for seat in self.seats_after(self.mover):
            if seat in self.knocked_out or not self.hand(seat):
                continue
            if self.can_place(seat):
                return replace(state, mover=seat)
            state = state._noting(CouldNotPlace(seat, knocked_out=self.endgame))._failing(seat)
        return state._won_on_points(Ending.NOBODY_CAN_MOVE)

    def _carry_on_without(self, seat: Seat) -> Self:
        return self._passing_turn() if seat == self.mover else self


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items with one occurrence of `item` removed."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]

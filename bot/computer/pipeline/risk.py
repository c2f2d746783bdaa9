"""The chance that one of the mover's pieces can be caught before the mover's next turn."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from bot.computer.pipeline.making_way import catching_rolls
from bot.computer.pipeline.masks import beside, mask_of
from bot.computer.pipeline.reach import stands
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import CORNERS, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import DIE, PipelineState


class Risk(NamedTuple):
    chance: float
    """Zero only if no rolls and no steps, by anyone, lead to a catch."""
    is_exact: bool = True
    """Otherwise the true chance is at most this."""

    @property
    def percent(self) -> int:
        """An upper limit is rounded up, so that it stays one."""
        return round(100 * self.chance) if self.is_exact else ceil(100 * self.chance)


def risk_to(state: PipelineState, role: Role) -> Risk:
    """The risk to the mover's piece if the turn ended now, and everyone else played to have it caught.

    The next seat's turn is searched in full. For later seats that would take too long, so they get an upper
    limit: only guards that have yet to move are in their way, and an earlier seat's guard may first send
    their saboteur to whichever corner suits it best.
    """
    victim, seats = state.piece_on(state.square_of(role)), _seats_to_come(state)
    assert victim
    if not seats or role is Role.GUARD:
        return Risk(0)
    first_rolls = catching_rolls(state, seats[0], victim)
    if len(seats) == 1:
        return Risk(len(first_rolls) / len(DIE))

    exact = state.variant.exact_steps
    guards = {seat: square for seat, each, square in state.pieces if each is Role.GUARD}
    hunters = {
        seat: square
        for seat, each, square in state.pieces
        if each and role in each.prey and seat not in state.side_of(victim.seat)
    }

    @cache
    def catching_sequences(turn: int, starts: tuple[Square | None, ...]) -> int:
        """How many sequences of rolls from this turn on may end in a catch, by where the hunters start."""
        if not starts:
            return 0
        seat, start, later = seats[turn], starts[0], starts[1:]
        in_the_way = mask_of([victim.square, *(guards[each] for each in (*seats[turn + 1 :], victim.seat))])
        rolls = _rolls_to_reach(start, victim.square, in_the_way, exact) if turn else first_rolls
        by_roll = dict.fromkeys(DIE, catching_sequences(turn + 1, later))
        for index, square in enumerate(later if role is Role.WORKER else ()):
            if square is not None and seats[turn + 1 + index] not in state.side_of(seat):
                for pips in _rolls_to_reach(guards[seat], square, 0, exact) - rolls:
                    corners = (corner for corner in CORNERS if not in_the_way >> corner & 1)
                    sent = ((*later[:index], corner, *later[index + 1 :]) for corner in corners)
                    by_roll[pips] = max(
                        [by_roll[pips], *(catching_sequences(turn + 1, each) for each in sent)]
                    )
        return sum(len(DIE) ** len(later) if pips in rolls else by_roll[pips] for pips in DIE)

    count, total = catching_sequences(0, tuple(map(hunters.get, seats))), len(DIE) ** len(seats)
    return Risk(count / total, is_exact=count * len(DIE) == len(first_rolls) * total)


def _seats_to_come(state: PipelineState) -> list[Seat]:
    """Those who get a turn before the mover's next, or before the game ends."""
    others = [seat for seat in state.seats_after(state.mover) if seat != state.mover and not state.outcome]
    return [seat for seat in others if seat > state.mover or state.round < state.variant.rounds]


@lru_cache(4096)
def _rolls_to_reach(start: Square | None, prey: Square, in_the_way: int, exact: bool) -> frozenset[int]:
    """At least every roll that takes a piece beside the prey."""
    reach = () if start is None else stands(start, in_the_way | 1 << prey, exact)
    return frozenset(pips for pips, squares in enumerate(reach, 1) if squares & beside(1 << prey))

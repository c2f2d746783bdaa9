"""Looks back over a game: how the lead changed, and each seat's costliest turn."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from bot.computer.advice import Review, Slip
from bot.computer.chances import shares
from bot.computer.players import engine_of
from bot.rules.contract import Leave, Move, Seat, State
from bot.rules.games import GAMES
from bot.rules.record import Record

SUSPECTS = 3
"""How many of a seat's turns get a thorough look, after a quick one at them all."""
SMALLEST_SLIP = 0.5


class _Turn(NamedTuple):
    number: int
    entry: int
    before: State
    played: tuple[Move, ...]
    after: State


def review(record: Record) -> Review:
    positions = list(record.positions())
    opening = positions[0]
    turns = list(_turns(positions, [GAMES[record.game].parse(text) for text in record.log]))
    points = [opening, *(turn.after for turn in turns)]
    slips = (_worst_slip(seat, turns) for seat in opening.all_seats)
    return Review(
        lead=tuple(zip(*map(_shares, points), strict=True)),
        slips=tuple(filter(None, slips)),
        luck=engine_of(opening).luck(positions),
    )


def _turns(positions: Sequence[State], moves: Sequence[Move]) -> Iterator[_Turn]:
    """Each turn from its first decision. A turn that someone's leaving cut short has no moves."""
    number = start = 0
    for index, move in enumerate(moves):
        before, after = positions[index : index + 2]
        if after.outcome or after.turns_taken != before.turns_taken:
            number += 1
            played = tuple(moves[start : index + 1])
            whole = not any(isinstance(step, Leave) for step in played)
            yield _Turn(number, start, positions[start], played if whole else (), after)
            start = index + 1
        elif before.setting_up or after.mover != before.mover:
            start = index + 1
        elif start == index and (isinstance(move, Leave) or before.forced_move()):
            start += 1


def _shares(state: State) -> list[float]:
    if state.outcome:
        return shares([0 if seat in state.outcome.winners else -inf for seat in state.all_seats])
    evaluation = enumerate(engine_of(state).evaluate(state), 1)
    return shares([-inf if seat in state.left else value for seat, value in evaluation])


def _worst_slip(seat: Seat, turns: Sequence[_Turn]) -> Slip | None:
    def judged(turn: _Turn, *, thorough: bool) -> Slip:
        cost, better = engine_of(turn.before).regret(turn.before, turn.played, thorough=thorough)
        return Slip(seat, turn.number, turn.entry, turn.played, better, cost)

    own = [turn for turn in turns if turn.before.mover == seat and turn.played]
    own.sort(key=lambda turn: -judged(turn, thorough=False).cost)
    slips = (judged(turn, thorough=True) for turn in own[:SUSPECTS])
    worst = max(slips, key=lambda slip: slip.cost, default=None)
    return worst if worst and worst.cost >= SMALLEST_SLIP else None

"""Looks back over a game: how the lead changed, and each seat's costliest turn."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from bot.computer.advice import Review, Slip
from bot.computer.chances import shares
from bot.computer.players import engine_of
from bot.rules.contract import Leave, Move, Seat, State
from bot.rules.games import GAMES
from bot.rules.record import Record, turn_ends

SUSPECTS = 3
"""How many of a seat's turns get a thorough look, after a quick one at them all."""
SMALLEST_SLIP = 0.5


class _Turn(NamedTuple):
    number: int
    entry: int
    before: State
    played: tuple[Move, ...]


def review(record: Record) -> Review:
    positions = list(record.positions())
    opening = positions[0]
    ends = turn_ends(positions)
    turns = list(_turns(positions, [GAMES[record.game].parse(text) for text in record.log], ends))
    points = [positions[end] for end in ends]
    slips = (_worst_slip(seat, turns) for seat in opening.all_seats)
    return Review(
        lead=tuple(zip(*map(_shares, points), strict=True)),
        slips=tuple(filter(None, slips)),
        remarks=engine_of(opening).remarks(positions),
    )


def _turns(positions: Sequence[State], moves: Sequence[Move], ends: Sequence[int]) -> Iterator[_Turn]:
    """Each turn from its first decision. A turn that someone's leaving cut short has no moves."""
    start = 0
    for index, move in enumerate(moves):
        before, after = positions[index : index + 2]
        if after.outcome or after.turns_taken != before.turns_taken:
            played = tuple(moves[start : index + 1])
            whole = not any(isinstance(step, Leave) for step in played)
            yield _Turn(ends.index(index + 1), start, positions[start], played if whole else ())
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

"""Looks back over a game: how the lead changed, and each seat's turning points."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.computer.advice import PlayedTurn, Reason, Review, Slip
from bot.computer.chances import shares
from bot.computer.players import engine_of
from bot.rules.contract import Leave, Seat, State
from bot.rules.games import GAMES
from bot.rules.record import Record, turn_ends

TURNING_POINTS = 3
"""How many of a seat's turns get a thorough look, after a quick one at them all."""
SMALLEST_SLIP = 0.5


def review(record: Record) -> Review:
    positions = list(record.positions())
    opening, turns = positions[0], list(_turns(record, positions))
    points = [positions[end] for end in turn_ends(positions)]
    return Review(
        lead=tuple(zip(*map(_shares, points), strict=True)),
        slips=tuple(slip for seat in opening.all_seats for slip in _turning_points(seat, turns)),
        remarks=engine_of(opening).remarks(positions),
    )


def turn_at(record: Record, entry: int) -> PlayedTurn | None:
    """The turn whose first decision came after so many entries."""
    return next((turn for turn in _turns(record, list(record.positions())) if turn.entry == entry), None)


def judge(turns: Sequence[PlayedTurn]) -> list[Slip]:
    """Compare each turn with the best that a full search finds."""
    slips = []
    for turn in turns:
        engine, state = engine_of(turn.before), turn.before
        cost, better = engine.regret(state, turn.played, thorough=True)
        reason = engine.contrast(state, turn.played, better) if better else Reason()
        slips.append(Slip(state.mover, turn.number, turn.entry, turn.played, better, cost, reason))
    return slips


def _turns(record: Record, positions: Sequence[State]) -> Iterator[PlayedTurn]:
    """Each turn from its first decision, unless someone's leaving cut into it."""
    moves, ends = [GAMES[record.game].parse(text) for text in record.log], turn_ends(positions)
    start = 0
    for index, move in enumerate(moves):
        before, after = positions[index : index + 2]
        if after.outcome or after.turns_taken != before.turns_taken:
            played = tuple(moves[start : index + 1])
            if not any(isinstance(step, Leave) for step in played):
                yield PlayedTurn(ends.index(index + 1), start, positions[start], played)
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


def _turning_points(seat: Seat, turns: Sequence[PlayedTurn]) -> list[Slip]:
    own = [turn for turn in turns if turn.before.mover == seat]
    own.sort(key=lambda turn: -engine_of(turn.before).regret(turn.before, turn.played, thorough=False).cost)
    slips = (slip for slip in judge(own[:TURNING_POINTS]) if slip.cost >= SMALLEST_SLIP)
    return sorted(slips, key=lambda slip: -slip.cost)

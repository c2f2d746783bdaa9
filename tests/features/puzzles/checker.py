"""Checks what `tribalance-bot puzzle --json` prints. It knows the rules, and nothing of the finder.

tribalance-bot puzzle pipeline --days 365 --json | python -m tests.features.puzzles.checker
"""

import sys
from dataclasses import replace
from datetime import date

from bot.rules.games import GAMES
from bot.rules.pipeline.grid import AROUND, SQUARES
from bot.rules.pipeline.moves import Catch, Role, Turn, Walk
from bot.rules.record import Record

_PIECES_BY_WEEKDAY = 3, 3, 4, 4, 4, 5, 5
_STEPS_BY_WEEKDAY = 2, 2, 2, 2, 3, 3, 4


def check(line):
    record = Record.from_json(line)
    start = end = record.replay()
    solution = [GAMES[record.game].parse(entry) for entry in record.extras["solution"]]
    for move in solution:
        end = end.play(move)
    assert not start.outcome, "the game is over"
    assert _is_won(end, start.mover), "the solution does not win"
    _CHECKS[record.game](start, solution, date.fromisoformat(record.extras["date"]).weekday())


def _is_won(state, seat):
    return bool(state.outcome) and state.outcome.winners == (seat,)


def _check_tribalance(start, _solution, weekday):
    seat, known = start.mover, {}
    assert list(start.limits) == [6], "there is wobble"
    hands = sorted(map(len, start.hands))
    assert hands == [0, _PIECES_BY_WEEKDAY[weekday]], "the hands are wrong"

    def options(state):
        return [(move, state.play(replace(move, limit=6))) for move in state.legal_moves()]

    def can_win(state):
        if state.outcome:
            return _is_won(state, seat)
        if (key := frozenset(state.stones)) not in known:
            known[key] = any(can_win(after) for _move, after in options(state))
        return known[key]

    def greed_wins(state):
        if state.outcome:
            return _is_won(state, seat)
        staying = [
            (move.piece * move.space.value, after)
            for move, after in options(state)
            if len(after.stones) > len(state.stones)
        ]
        most = max(points for points, _after in staying)
        return any(greed_wins(after) for points, after in staying if points == most)

    assert not greed_wins(start), "greed wins"
    assert sum(can_win(after) for _move, after in options(start)) <= 2, "too many first moves win"


def _check_pipeline(start, solution, weekday):
    assert start.die, "the die is not rolled"
    assert not start.moved | start.acted, "the turn has begun"
    assert all(isinstance(move, Walk | Catch | Turn) for move in solution), "the solution flips"
    tiles = {
        square
        for square in SQUARES
        if (tile := start.tiles[square])
        for quarters in (1, 2, 3)
        if start.progress_with(start.tiles_with(square, tile.turned(quarters)))[start.mover - 1]
        >= start.variant.target
    }
    assert len(tiles) == 1, "more than one tile wins"
    (tile,) = tiles
    assert tile not in AROUND[start.square_of(Role.WORKER)].values(), "the worker is beside the tile"
    assert len(solution) == _STEPS_BY_WEEKDAY[weekday], "the solution's length does not suit the day"
    states = [start]
    for _step in solution[2:]:
        states = [
            state.play(move)
            for state in states
            for move in state.legal_moves()
            if isinstance(move, Walk | Catch)
        ]
        assert not any(tile in state.workable_squares() for state in states), "there is a shorter solution"


_CHECKS = {"tribalance": _check_tribalance, "pipeline": _check_pipeline}

if __name__ == "__main__":
    lines = list(sys.stdin)
    for each in lines:
        check(each)
    print(f"{len(lines)} puzzles are sound.")

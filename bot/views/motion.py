"""The beats of a stretch of play, from its entries."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from bot.rules.contract import Move, Seat, State
from bot.rules.games import GAMES
from bot.rules.record import turn_ends
from bot.views.contract import GameView
from bot.views.games import view_of
from bot.views.table import History, Table
from rendering.beats import Beat, Motion

_STARTS_KEPT = 64


def motion_of(view: GameView[State], table: Table[State], start: State, entries: Sequence[Move]) -> Motion:
    """The entries played from `start`, as the table's viewer may see them."""
    positions = _positions(start, entries)
    end = _seen(table, positions[-1])
    return Motion(view.scene(_seen(table, start)), _beats(view, end, positions, entries))


def latest_turns(history: History) -> Motion | None:
    """What the others have done since the viewer's last turn, or else the last turn, up to now."""
    if not history.log:
        return None
    view, table = view_of(history.game), history.table
    done, start = _start_of_latest(history.game, history.origin, history.log, table.viewer)
    entries = _entries(history.game, history.log[done:])
    return Motion(view.scene(_seen(table, start)), _beats(view, table, _positions(start, entries), entries))


def beats_since(shown: History, history: History) -> Sequence[Beat]:
    """From one picture to a later one of the same play. Of more than a round, only the end is played."""
    done = len(shown.log)
    if len(history.log) <= done or history.log[:done] != shown.log or history.origin != shown.origin:
        return ()
    entries = _entries(history.game, history.log[done:])
    positions = _positions(shown.end, entries)
    if len(turn_ends(positions)) > history.end.seats + 2 and (motion := latest_turns(history)):
        return [Beat(motion.start), *motion.beats]
    return _beats(view_of(history.game), history.table, positions, entries)


@lru_cache(_STARTS_KEPT)
def _start_of_latest(
    game: str, origin: State, log: tuple[str, ...], viewer: Seat | None
) -> tuple[int, State]:
    """How many entries come before the latest turns, and the position then. It replays the whole log."""
    positions = _positions(origin, _entries(game, log))
    *starts, end = turn_ends(positions)
    # A turn in which nothing has been chosen yet is no news by itself.
    if len(starts) > 1 and end == starts[-1] + 1 and positions[starts[-1]].forced_move():
        starts.pop()
    start = starts.pop()
    while viewer and starts and viewer not in (positions[start].mover, positions[starts[-1]].mover):
        # A viewer who is out of the game has no last turn to stop at.
        if positions[starts[-1]].mover in {each.mover for each in positions[start:end]}:
            break
        start = starts.pop()
    return start, positions[start]


def _beats(
    view: GameView[State], end: Table[State], positions: Sequence[State], entries: Sequence[Move]
) -> list[Beat]:
    tables = [*(_seen(end, state) for state in positions[:-1]), replace(end, focus="")]
    beats: list[Beat] = []
    for index, entry in enumerate(entries):
        is_public = positions[index].is_public and positions[index + 1].is_public
        beats += view.beats(tables[index], entry if is_public else None, tables[index + 1])
    return beats


def _seen(table: Table[State], state: State) -> Table[State]:
    return replace(table, state=state.seen_by(table.viewer), focus="")


def _entries(game: str, log: Sequence[str]) -> list[Move]:
    return [GAMES[game].parse(text) for text in log]


def _positions(start: State, entries: Sequence[Move]) -> list[State]:
    return list(accumulate(entries, lambda state, entry: state.play(entry), initial=start))

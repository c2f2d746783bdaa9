"""The beats of a stretch of play, from its entries."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.contract import Move, State
from bot.views.contract import GameView
from bot.views.table import Table
from rendering.beats import Beat, Motion


def motion_of(view: GameView[State], table: Table[State], start: State, entries: Sequence[Move]) -> Motion:
    """The entries played from `start`, as the table's viewer may see them."""

    def at(state: State) -> Table[State]:
        return replace(table, state=state.seen_by(table.viewer), focus="")

    beats: list[Beat] = []
    state = start
    for entry in entries:
        before, state = state, state.play(entry)
        beats += view.beats(at(before), entry if before.is_public and state.is_public else None, at(state))
    return Motion(view.scene(at(start)), beats)

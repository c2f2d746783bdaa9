"""Pipeline's puzzle in words."""

from collections.abc import Sequence

from bot.features.puzzles.finding.pipeline import winning_turns
from bot.locale import _
from bot.rules.contract import Move
from bot.rules.pipeline.grid import NAMES
from bot.rules.pipeline.moves import Turn
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.words import format_progress, progress_after
from bot.views.table import Table


def task(table: Table[PipelineState]) -> str:
    state = table.state
    return _(
        "You are {player}, and have rolled **{pips}**. Make a pipeline of {target} in this turn, "
        "by turning one face-up tile. All your pieces may move and catch first."
    ).format(player=table.name(state.mover), pips=state.die, target=state.variant.target)


def why_wrong(table: Table[PipelineState], moves: Sequence[Move]) -> str:
    state, turn = table.state, moves[-1]
    if not isinstance(turn, Turn):
        return _("You ended the turn without turning a tile, so your pipeline did not grow.")
    progress = progress_after(state, turn.square, turn.quarters)[state.mover - 1]
    if any(win.square == turn.square for win in winning_turns(state)):
        words = _("That left you with {progress}. {square} is the right tile, but it must lie another way.")
    else:
        words = _("That left you with {progress}. {square} cannot win, whichever way it lies.")
    return words.format(progress=format_progress(state, progress), square=NAMES[turn.square])

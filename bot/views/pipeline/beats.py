"""An entry of Pipeline's record, as beats."""

from bot.rules.contract import Move
from bot.rules.pipeline.moves import Catch, Flip, Roll, Turn, Walk, Walked
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.scenes import board_scene
from bot.views.table import Table
from rendering.beats import Beat, Sound
from rendering.pipeline import moves

_CLEARING_MS = 60


def beats(before: Table[PipelineState], entry: Move | None, after: Table[PipelineState]) -> list[Beat]:
    """A step begins by clearing away the mover's choices."""
    start = board_scene(before)
    match entry:
        case Roll(pips=int(pips)):
            steps = moves.roll(pips)
        case Walk():
            walked = after.state.events[-1]
            assert isinstance(walked, Walked)
            steps = moves.walk(start.board, walked.path)
        case Flip():
            steps = moves.flip(board_scene(after).board, entry.square)
        case Turn():
            steps = moves.turn(start, board_scene(after), entry.square, entry.quarters)
        case Catch():
            steps = moves.catch(start.board, before.state.square_of(entry.role), entry.square, entry.corner)
        case _:
            return [Beat(board_scene(after), sound=Sound.PLACE if before.state.setting_up else None)]
    return [Beat(start, _CLEARING_MS), *steps]

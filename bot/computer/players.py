"""The computer's move, and its hint, in any game."""

from collections.abc import Callable
from random import Random
from typing import Any

from bot.computer.advice import Hint
from bot.computer.contract import Engine
from bot.computer.levels import Level
from bot.computer.pipeline.engine import PipelineEngine
from bot.rules.contract import Move, State
from bot.rules.errors import Fault, IllegalMove
from bot.rules.pipeline.state import PipelineState
from bot.rules.tribalance.state import TribalanceState


def _tribalance_engine() -> Engine[TribalanceState]:
    # Imported late, so that only the worker processes load NumPy.
    from bot.computer.tribalance.engine import TribalanceEngine

    return TribalanceEngine()


_ENGINES: dict[type[State], Callable[[], Engine[Any]]] = {
    TribalanceState: _tribalance_engine,
    PipelineState: PipelineEngine,
}


def engine_of(state: State) -> Engine[State]:
    return _ENGINES[type(state)]()


def choose(state: State, level: Level, seed: int) -> tuple[Move, ...]:
    """The next steps of the seat to move, as far as the first that needs chance or ends the turn.

    Chance is not drawn. Play the steps with `advance`, and ask again while the seat is still to move.
    """
    view = _movers_view(state)
    if forced := view.forced_move():
        return (forced,)
    return engine_of(view).choose(view, level, Random(seed))


def hint(state: State, seed: int) -> Hint:
    """What the expert would do, and why."""
    view = _movers_view(state)
    return engine_of(view).hint(view, Random(seed))


def _movers_view(state: State) -> State:
    if state.outcome:
        raise IllegalMove(Fault.GAME_OVER)
    return state.seen_by(state.to_move)

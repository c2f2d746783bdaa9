"""Each game's view, by the game's name."""

from typing import Any

from bot.rules.contract import State
from bot.rules.pipeline.game import PIPELINE
from bot.rules.tribalance.game import TRIBALANCE
from bot.views.contract import GameView
from bot.views.id_format import UnknownControl
from bot.views.pipeline.view import PipelineView
from bot.views.tribalance.view import TribalanceView

_VIEWS: dict[str, GameView[Any]] = {TRIBALANCE.name: TribalanceView(), PIPELINE.name: PipelineView()}


def view_of(game: str) -> GameView[State]:
    if game not in _VIEWS:
        raise UnknownControl
    return _VIEWS[game]

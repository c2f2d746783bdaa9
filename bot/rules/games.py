"""The games on offer, by name."""

from bot.rules.contract import Game, State
from bot.rules.pipeline.game import PIPELINE
from bot.rules.tribalance.game import TRIBALANCE

GAMES: dict[str, Game[State]] = {TRIBALANCE.name: TRIBALANCE, PIPELINE.name: PIPELINE}

"""Moves that a person can make with one typed command."""

from bot.rules.contract import Leave
from bot.rules.pipeline.moves import Turn
from tests.drivers.driver import Command
from tests.drivers.registry import driver_of


def typable_moves(state):
    """Turning a tile that was already face up takes two commands, so it is left out."""
    return [move for move in state.legal_moves() if not isinstance(move, Turn) or state.flipped is not None]


def command_for(game, move):
    if isinstance(move, Leave):
        return Command("resign", {})
    # A turn's first command chooses its tile, which the flip has already done.
    return driver_of(game).commands(str(move))[-1]

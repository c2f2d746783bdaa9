"""Playing log entries, for tests that are named after a rule."""

import pytest

from bot.rules.errors import Refusal
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.state import PipelineState
from bot.rules.tribalance.game import TRIBALANCE


def play(state, *entries):
    game = PIPELINE if isinstance(state, PipelineState) else TRIBALANCE
    for entry in entries:
        state = state.play(game.parse(entry))
    return state


def refusal_of(state, *entries):
    """Why the last entry is refused."""
    state = play(state, *entries[:-1])
    with pytest.raises(Refusal) as refusal:
        play(state, entries[-1])
    assert "{" not in str(refusal.value)
    return refusal.value.reason

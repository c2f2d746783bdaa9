"""The reason for a Tribalance hint, in one sentence."""

from bot.computer.advice import Hint
from bot.computer.tribalance.reasons import Scores
from bot.locale import _


def explain(hint: Hint) -> str:
    assert isinstance(hint.reason, Scores)
    return _("It scores {points}.").format(points=hint.reason.points)

"""The reason for a Pipeline hint, in one sentence."""

from bot.computer.advice import Hint
from bot.locale import _


def explain(hint: Hint) -> str:
    return _("It works toward a longer pipeline.")

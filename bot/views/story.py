"""Events that every game tells alike."""

from bot.locale import _
from bot.rules.contract import Left


def format_leaving(event: Left, name: str) -> str:
    words = _("{player} ran out of time and is out.") if event.timed_out else _("{player} resigned.")
    return words.format(player=name)

"""Which controls a key may press. A screen offers no others, and a visit takes no others."""

from bot.sessions.links.keys import KeyKind, Link
from bot.views.id_format import Control

_AT_ONE_TABLE = {
    *("start", "join", "leave", "begin", "cancel", "rematch", "open", "computer", "lobby_more"),
    *("step", "undo", "for_me", "hint", "quit", "resign", "abandon", "spotlight"),
    *("describe", "rules", "lesson", "replay", "review", "try", "dismiss"),
    *("puzzles", "puzzle", "puzzle_step", "puzzle_undo", "puzzle_describe"),
}
"""What a player's link could do in 1.1.0. Whoever was handed one then must gain nothing."""


def may_press(link: Link, control: Control) -> bool:
    action = control.action
    is_within_reach = link.kind is not KeyKind.TABLE or action.name in _AT_ONE_TABLE
    return link.can_play and action.on_page and is_within_reach

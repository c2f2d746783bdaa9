"""A tournament's buttons."""

from bot.features.tournaments.model.tournament import Tournament
from bot.locale import _
from bot.views import ids
from bot.views.controls import Button, Row, Style
from bot.views.forms import ANSWERS
from bot.views.id_format import NUMBER, Action, action


def _action(verb: str) -> Action[int]:
    return action("tournament", verb=verb) / NUMBER


OVERVIEW = action("tournaments")
ORGANISE = action("tournament_organise")
CREATE = action("tournament_create") / ANSWERS
JOIN = _action("join")
ASK_TO_LEAVE = _action("ask_to_leave")
LEAVE = _action("leave")
BEGIN = _action("begin")
ASK_TO_CANCEL = _action("ask_to_cancel")
CANCEL = _action("cancel")
MY_GAME = _action("my_game")
STANDINGS = _action("standings")
EXPORT = _action("export")


def buttons(tournament: Tournament) -> list[Row]:
    standings = Button(_("Standings"), STANDINGS(tournament.id))
    if tournament.is_over:
        return [[standings, Button(_("Export"), EXPORT(tournament.id))]]
    join = Button(_("Join"), JOIN(tournament.id), Style.PLAIN if tournament.has_begun else Style.GO)
    leave = Button(_("Leave"), ASK_TO_LEAVE(tournament.id))
    rules = Button(_("Rules"), ids.RULES(tournament.game, 1))
    if tournament.has_begun:
        mine = Button(_("My game"), MY_GAME(tournament.id), Style.PRIMARY)
        return [[mine, standings, *([join] if tournament.takes_entries else []), leave, rules]]
    begin = Button(_("Begin"), BEGIN(tournament.id), Style.PRIMARY)
    return [[join, leave, begin, Button(_("Cancel"), ASK_TO_CANCEL(tournament.id), Style.DANGER), rules]]

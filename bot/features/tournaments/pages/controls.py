"""A tournament's buttons."""

from enum import StrEnum, auto

from bot.locale import _
from bot.features.tournaments.model.tournament import Tournament
from bot.views.controls import Action, Button, Control, Row, Style


class Verb(StrEnum):
    """The values are in posted ids."""

    JOIN = auto()
    LEAVE = auto()
    ASK_TO_LEAVE = auto()
    BEGIN = auto()
    ASK_TO_CANCEL = auto()
    CANCEL = auto()
    MY_GAME = auto()
    STANDINGS = auto()
    EXPORT = auto()


def marker(tournament: Tournament) -> str:
    """What the ids of its buttons begin with."""
    return Control.of(Action.TOURNAMENT, tournament.id, "").custom_id(0).partition("#")[0]


def button(tournament: Tournament, label: str, verb: Verb, style: Style = Style.PLAIN) -> Button:
    return Button(label, Control.of(Action.TOURNAMENT, tournament.id, verb), style)


def buttons(tournament: Tournament) -> list[Row]:
    standings = button(tournament, _("Standings"), Verb.STANDINGS)
    if tournament.is_over:
        return [[standings, button(tournament, _("Export"), Verb.EXPORT)]]
    join = button(tournament, _("Join"), Verb.JOIN, Style.PLAIN if tournament.has_begun else Style.GO)
    leave = button(tournament, _("Leave"), Verb.ASK_TO_LEAVE)
    rules = Button(_("Rules"), Control.of(Action.RULES, tournament.game))
    if tournament.has_begun:
        mine = button(tournament, _("My game"), Verb.MY_GAME, Style.PRIMARY)
        return [[mine, standings, *([join] if tournament.takes_entries else []), leave, rules]]
    begin = button(tournament, _("Begin"), Verb.BEGIN, Style.PRIMARY)
    return [[join, leave, begin, button(tournament, _("Cancel"), Verb.ASK_TO_CANCEL, Style.DANGER), rules]]

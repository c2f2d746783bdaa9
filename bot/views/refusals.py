"""A refusal, with a button if it would otherwise be a dead end."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import TypeAlias

from bot.locale import N_
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.links.keys import LinkFault
from bot.sessions.rights import RightsFault
from bot.sessions.standings.archive import ArchiveFault
from bot.views import ids
from bot.views.id_format import ControlFault
from bot.views.page import Page
from bot.views.ways_in import GAME_HERE, HOME, MY_GAMES, PLAY, PLAY_SOMEONE, PLAY_THE_COMPUTER, WayIn

WayOn: TypeAlias = WayIn | Callable[[str], WayIn]
"""A function is given the name of the game that the refusal is about."""


def _history(game: str) -> WayIn:
    return WayIn(N_("History"), ids.HISTORY(game, 0, 1))


def _statistics(game: str) -> WayIn:
    return WayIn(N_("Statistics"), ids.STATS(game, 0, False))


CORE_WAYS_ON: Mapping[Enum, WayOn] = {
    ControlFault.UNKNOWN: HOME,
    SessionFault.NO_GAME: PLAY,
    SessionFault.GONE: PLAY,
    SessionFault.NO_FINISHED_GAME: PLAY,
    SessionFault.OVER: PLAY,
    SessionFault.OVER_FOR_ONLOOKER: PLAY,
    SessionFault.ALREADY_BEGUN: PLAY,
    SessionFault.NOT_PLAYING: PLAY,
    SessionFault.YOU_LEFT: PLAY,
    SessionFault.NO_REMATCH: PLAY,
    SessionFault.REMATCH_IS_CLOSED: PLAY,
    SessionFault.REMATCH_IMPOSSIBLE: PLAY,
    LinkFault.NO_GAME: PLAY,
    RightsFault.BARRED: PLAY,
    SessionFault.NOBODY_ELSE_HERE: PLAY_THE_COMPUTER,
    SessionFault.INVITING_BOT: PLAY_THE_COMPUTER,
    SessionFault.ELSEWHERE: PLAY_SOMEONE._replace(label=N_("Find it")),
    SessionFault.OTHER_GAME: GAME_HERE,
    SessionFault.ALREADY_PLAYING: MY_GAMES,
    SessionFault.TOO_MANY_GAMES: MY_GAMES,
    SessionFault.NOT_SET_ASIDE: MY_GAMES,
    SessionFault.NO_SUCH_GAME: _history,
    SessionFault.OTHER_GAMES_NUMBER: _history,
    ArchiveFault.NOT_PLAYED_HERE: _history,
    ArchiveFault.NO_LEADERBOARDS: _statistics,
}


def refusal_page(refusal: Refusal, ways_on: Mapping[Enum, WayOn]) -> Page:
    if (way := ways_on.get(refusal.reason)) is None:
        return Page(str(refusal))
    entry = way if isinstance(way, WayIn) else way(str(refusal.details["game"]))
    return Page(str(refusal), [[entry.button()]])

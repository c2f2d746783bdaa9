"""What can be joined or watched."""

from collections.abc import Sequence

from bot.locale import _
from bot.rules.games import GAMES
from bot.sessions.games.finder import Live
from bot.sessions.games.lobby import StartRequest
from bot.sessions.games.session import Session
from bot.sessions.places import Caller, PlaceKind
from bot.views import ids, ways_in
from bot.views.controls import Button, Choice, Menu, Row, Style
from bot.views.games import view_of
from bot.views.id_format import Control, Stem
from bot.views.my_games import games_menu, located_title
from bot.views.page import Page, lines, paragraphs, small
from bot.views.result import game_label
from bot.views.words import CLOCKS, names


def live_games_page(
    caller: Caller, live: Live, sections: Sequence[str | None], listens: bool | None, *, on_page: bool
) -> Page:
    """The way to play someone. `listens` is None where there are no calls for players."""

    def line(session: Session) -> str:
        number = _("game {number}").format(number=session.id)
        parts = located_title(session, on_page=on_page), number, names(session.seated, session)
        return "- " + " · ".join((*parts, *([_pace(session)] if session.is_lobby else [])))

    nothing = _("Nobody is waiting for players. Open a lobby, and invite someone or wait for them to join.")
    if on_page:
        nothing = _("Nobody is waiting for players. Open a lobby, and wait for someone to join.")
    text = paragraphs(
        lines("## " + _("To join"), *map(line, live.lobbies))
        if live.lobbies
        else lines("## " + _("Play someone"), nothing),
        lines("## " + _("To watch"), *map(line, live.games)) if live.games else None,
        *sections,
        small(_("There are more. These are the latest.")) if live.has_more else None,
        None if listens is None else small(format_listening(listens)),
    )
    new_lobbies = [
        Button(
            _("New {game} lobby").format(game=view_of(game).title),
            ids.START(StartRequest(game), False),
            Style.GO,
        )
        for game in GAMES
    ]
    rows = [
        *_join_menu(caller, live.lobbies),
        [ways_in.PLAY_THE_COMPUTER.button()] if caller.place.kind is PlaceKind.DIRECT else new_lobbies,
        *games_menu(_("Go to a game"), live.games, caller),
        [
            *([] if listens is None else [listen_button(ids.LISTEN(not listens), listens)]),
            ways_in.HOME.button(),
        ],
    ]
    return Page(text, rows)


def format_listening(listens: bool) -> str:
    if listens:
        return _("You are pinged when someone in this server calls for players.")
    return _("You are not pinged when someone in this server calls for players.")


def listen_button(control: Control, listens: bool) -> Button:
    if listens:
        return Button(_("Stop calls for players"), control)
    return Button(_("Tell me when someone wants a game"), control)


def _join_menu(caller: Caller, lobbies: Sequence[Session]) -> list[Row]:
    choices = [
        Choice(game_label(lobby), str(lobby.id), _pace(lobby))
        for lobby in lobbies
        if all(player.user_id != caller.user_id for player in lobby.seated)
    ]
    return [Menu(_("Join a lobby"), Stem(ids.JOIN), choices)] if choices else []


def _pace(lobby: Session) -> str:
    return _("{time} a turn").format(time=_(CLOCKS[lobby.clock])) if lobby.has_clock else _("no clock")

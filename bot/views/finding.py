"""What can be joined or watched."""

from collections.abc import Sequence

from bot.locale import _
from bot.sessions.games.finder import Live
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.controls import Button, Style
from bot.views.games import view_of
from bot.views.id_format import Control
from bot.views.page import Page, lines, paragraphs, small
from bot.views.words import CLOCKS, names, place_link


def live_games_page(live: Live, sections: Sequence[str | None], listens: bool | None) -> Page:
    """The page of `/games live`. `listens` is None where there are no calls for players."""
    nothing = _("Nobody is waiting for players. Open a lobby with `start`.")
    text = paragraphs(
        lines("## " + _("To join"), *(_lobbies(live.lobbies) or [nothing])),
        lines("## " + _("To watch"), *map(_game, live.games)) if live.games else None,
        *sections,
        small(_("There are more. These are the latest.")) if live.has_more else None,
    )
    if listens is None:
        return Page(text)
    return Page(
        paragraphs(text, tell_listening(listens)), [[listen_button(ids.LISTEN(not listens), listens)]]
    )


def tell_listening(listens: bool) -> str:
    if listens:
        return _("You are pinged when someone in this server calls for players.")
    return _("You are not pinged when someone in this server calls for players.")


def listen_button(control: Control, listens: bool) -> Button:
    if listens:
        return Button(_("Stop calls for players"), control)
    return Button(_("Tell me when someone wants a game"), control, Style.PRIMARY)


def linked_title(session: Session) -> str:
    return f"[{view_of(session.game).title}](<{place_link(session)}>)"


def _lobbies(lobbies: Sequence[Session]) -> list[str]:
    def pace(lobby: Session) -> str:
        return _("{time} a turn").format(time=_(CLOCKS[lobby.clock])) if lobby.has_clock else _("no clock")

    return [f"{_game(lobby)} · {pace(lobby)}" for lobby in lobbies]


def _game(session: Session) -> str:
    where = f" <#{session.place.channel_id}>" if session.place.guild_id else ""
    return f"- {linked_title(session)}{where} · {names(session.seated, session)}"

"""A game's thread as its parent channel sees it: its name, and the message that it hangs from."""

from collections.abc import Sequence

from bot.locale import _
from bot.sessions.games.session import Session
from bot.sessions.standings.archive import Result
from bot.views.games import view_of
from bot.views.page import Page, lines, small
from bot.views.result import game_label, verdict
from bot.views.words import computer_name, names

_LONGEST_NAME = 100


def thread_name(session: Session, people: Sequence[str], label: str = "") -> str:
    """The name of a game's thread. `people` are the names of the players who are not computers."""
    computers = [computer_name(player.computer) for player in session.players if player.computer]
    title = " · ".join(filter(None, (label, view_of(session.game).title)))
    name = ": ".join(filter(None, (title, " – ".join((*people, *computers)))))
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def thread_page(game: str, thread_id: int | None = None) -> Page:
    thread = f"<#{thread_id}>" if thread_id else _("a thread")
    return Page(_("{game} is starting in {thread}.").format(game=view_of(game).title, thread=thread))


def starter_page(session: Session | None, results: Sequence[Result], thread_id: int) -> Page:
    """The message that a thread hangs from. `session` is None if nothing was played there."""
    thread = f"<#{thread_id}>"
    if session is None:
        return Page(_("The lobby in {thread} closed without a game.").format(thread=thread))
    if session.is_lobby:
        return thread_page(session.game, thread_id)
    words = {"game": game_label(session), "players": names(session.players, session), "thread": thread}
    if not session.is_over:
        return Page(_("{players} are playing {game} in {thread}.").format(**words))
    played = _("{players} played {game} in {thread}.").format(**words)
    return Page(lines(f"**{verdict(session, results)}**", small(played)))

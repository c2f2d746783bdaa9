"""The question that is asked before a player resigns."""

from bot.locale import _
from bot.rules.contract import Seat
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.controls import Button, Style
from bot.views.page import Page, lines


def quit_page(session: Session, seat: Seat, preface: str | None = None) -> Page:
    is_rated = session.resigning_is_rated(seat)
    text = lines(
        preface,
        _rated_question(session) if is_rated else _("Resign? Your rating will not change."),
        _("You can also offer to abandon the game. It then ends unrated if everyone agrees."),
        _("**In the tournament, resigning is a loss and abandoning a draw.**") if session.arranged else None,
    )
    buttons = [
        Button(_("Yes, resign"), ids.RESIGN(session.id, is_rated), Style.DANGER),
        Button(_("Offer to abandon"), ids.ABANDON(session.id)),
        Button(_("Keep playing"), ids.DISMISS(), Style.PRIMARY),
    ]
    return Page(text, [buttons])


def _rated_question(session: Session) -> str:
    state = session.state
    rated = set(state.all_seats) - session.early_leavers
    if session.teams or not rated & state.left:
        return _("Resign, and take a rated loss?")
    words = _("Resign, and take place {place} of {count} in a rated game, ahead of those who have left?")
    return words.format(place=len(rated - state.left), count=len(rated))

"""One seat's colour shown alone, where the picture has so many that one is hard to follow."""

from dataclasses import replace

from bot.locale import _
from bot.rules.contract import Seat, State
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.board import image_of
from bot.views.controls import Button, Style, Tap
from bot.views.games import view_of
from bot.views.id_format import UnknownControl
from bot.views.page import Page
from bot.views.table import Table, table_of
from rendering import Scene, locate


def spotlight_page(session: Session, seat: Seat) -> Page:
    """For the channel, with a button for each colour."""
    view, table = view_of(session.game), replace(table_of(session), focus="", spotlight=seat)
    if not view.has_spotlight or session.is_lobby or seat not in table.state.all_seats:
        raise UnknownControl
    buttons = [
        Button(
            table.colour(each),
            ids.SPOTLIGHT(session.id, each),
            Style.PRIMARY if each == seat else Style.PLAIN,
        )
        for each in table.state.all_seats
    ]
    text = _("Only {colour} is shown.").format(colour=table.colour(seat))
    return Page.board([], [image_of(view, table, view.scene(table))], text, [buttons])


def spotlight_buttons(session: Session, seat: Seat | None) -> list[Button]:
    if not view_of(session.game).has_spotlight or session.is_lobby or session.is_over:
        return []
    return [] if session.state.setting_up else [Button(_("One colour"), ids.SPOTLIGHT(session.id, seat or 1))]


def spotlight_taps(session: Session, table: Table[State], scene: Scene) -> list[Tap]:
    """For the tappable board: each seat's score turns its colour's spotlight on and off."""
    places = locate(scene) if spotlight_buttons(session, None) else {}

    def label(seat: Seat) -> str:
        words = (
            _("{colour}, show all the colours") if seat == table.spotlight else _("{colour}, show it alone")
        )
        return words.format(colour=table.colour(seat))

    return [
        Tap(colour, label(seat), ids.SPOTLIGHT(session.id, seat))
        for seat, colour in enumerate(table.colours, 1)
        if colour in places
    ]


def format_spotlight(table: Table[State]) -> list[str]:
    words = _("Only {colour} is shown. Tap its score to see all.")
    return [words.format(colour=table.colour(table.spotlight))] if table.spotlight else []

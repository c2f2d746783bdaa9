"""What one player sees privately during a game."""

from dataclasses import replace

from bot.computer.advice import Hint
from bot.locale import _
from bot.rules.contract import Seat
from bot.sessions.games.session import Session
from bot.views.board import image_of
from bot.views.controls import Action, Button, Control, Row, Style
from bot.views.games import view_of
from bot.views.page import Page, lines, paragraphs, small
from bot.views.table import table_of
from bot.views.words import player_name


def description_page(session: Session, user_id: int) -> Page:
    """The whole game in plain sentences, written to be read aloud."""
    view, table = view_of(session.game), table_of(session, session.seat_of(user_id)).nameless()
    players = (
        _("{colour} is {player}.").format(colour=table.colour(seat), player=player_name(player, session))
        for seat, player in enumerate(session.players, 1)
    )
    return Page(
        paragraphs(
            lines(" ".join(players), *view.tell_options(session.options), *view.story(table)),
            lines(*view.position(table)),
            lines(*view.choices(table)) if session.is_turn_of(user_id) else None,
        )
    )


def secrets_page(session: Session, user_id: int, focus: str = "") -> Page:
    """The board with the user's own secrets on it and, on their turn, their controls."""
    view = view_of(session.game)
    table = replace(table_of(session, session.seat_of(user_id)), focus=focus)
    rows: list[Row] = []
    if not session.has_hidden_moves:
        return Page(_("All the pieces are placed and revealed. Play goes on at the channel's board."))
    if session.is_turn_of(user_id):
        text = view.prompt(table)
        rows = view.controls(table)
        rows.append([Button(_("Place for me"), Control.of(Action.FOR_ME, session.id, len(session.log)))])
    else:
        text = _("Your pieces so far. Place the next one when your turn comes round.")
        rows.append([Button(_("Place a piece"), Control.of(Action.SECRETS, session.id))])
    image = image_of(view, table, view.scene(table))
    return Page(lines(text, small(_("Only you can see your roles."))), rows, [image])


def hint_page(session: Session, hint: Hint) -> Page:
    view, table = view_of(session.game), replace(table_of(session, session.state.mover), focus="")
    text = lines(_("**Hint:** {moves}.").format(moves=view.tell_moves(hint.moves)), view.explain(hint))
    return Page(text, images=[image_of(view, table, view.scene(table, hint.moves))])


def quit_page(session: Session, seat: Seat, preface: str | None = None) -> Page:
    is_rated = session.resigning_is_rated(seat)
    text = lines(
        preface,
        _("Resign, and take a rated loss?") if is_rated else _("Resign? Your rating will not change."),
        _("You can also offer to abandon the game. It then ends unrated if everyone agrees."),
    )
    buttons = [
        Button(_("Yes, resign"), Control.of(Action.RESIGN, session.id, int(is_rated)), Style.DANGER),
        Button(_("Offer to abandon"), Control.of(Action.ABANDON, session.id)),
        Button(_("Keep playing"), Control.of(Action.DISMISS), Style.PRIMARY),
    ]
    return Page(text, [buttons])

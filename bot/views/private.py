"""What one player sees privately during a game."""

from dataclasses import replace

from bot.computer.advice import Hint
from bot.locale import _
from bot.sessions.games.session import Session
from bot.views.board import (
    extra_buttons,
    for_me_buttons,
    format_terms,
    format_variant,
    image_of,
    secrets_button,
)
from bot.views.games import view_of
from bot.views.page import Page, lines, paragraphs, small
from bot.views.spotlight import spotlight_buttons
from bot.views.table import table_of
from bot.views.words import player_name


def description_page(session: Session, user_id: int, *, can_type: bool = True) -> Page:
    """The whole game in plain sentences, written to be read aloud."""
    view, table = view_of(session.game), table_of(session, session.seat_of(user_id)).nameless()
    players = (
        _("{colour} is {player}.").format(colour=table.colour(seat), player=player_name(player, session))
        for seat, player in enumerate(session.players, 1)
    )
    return Page(
        paragraphs(
            lines(" ".join(players), *format_variant(session), *view.story(table)),
            lines(*view.position(table)),
            lines(*view.choices(table)) if can_type and session.is_turn_of(user_id) else None,
        )
    )


def more_page(session: Session, user_id: int) -> Page:
    """The page under More: the game's fixed terms, and the controls that are seldom wanted."""
    is_playing = session.has_player(user_id) and not session.is_over
    return Page(
        lines(*format_terms(session)),
        [
            [
                *spotlight_buttons(session, session.seat_of(user_id)),
                *extra_buttons(session, is_playing=is_playing),
            ]
        ],
    )


def secrets_page(session: Session, user_id: int, focus: str = "") -> Page:
    """The board with the user's own secrets on it and, on their turn, their controls."""
    view = view_of(session.game)
    table = replace(table_of(session, session.seat_of(user_id)), focus=focus)
    if not session.has_hidden_moves:
        return Page(_(view.secret_words.revealed))
    if session.is_turn_of(user_id):
        text, rows = view.prompt(table), [*view.controls(table), for_me_buttons(session)]
    else:
        text, rows = view.format_waiting(table), [[secrets_button(session)]]
    text = lines(text, small(_(view.secret_words.reminder)))
    return Page.board([], [image_of(view, table, view.scene(table))], text, rows)


def hint_page(session: Session, hint: Hint, *, can_tap: bool = False) -> Page:
    """The hint, on a picture of the board. On the web page, it can be played from there."""
    view = view_of(session.game)
    table = replace(table_of(session, session.state.mover), focus="", can_tap=can_tap)
    reason = None if table.feel else view.explain(hint)
    text = lines(_("**Hint:** {moves}.").format(moves=view.format_moves(hint.moves)), reason)
    rows = view.hint_controls(table, hint.moves) if can_tap else []
    return Page(text, rows, [image_of(view, table, view.scene(table, hint.moves))])

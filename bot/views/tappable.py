"""A running game as one person sees it on the tappable board. It must fit a phone, so it says little."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locale import _
from bot.rules.contract import Seat
from bot.sessions.games.session import Session
from bot.views import ids, ways_in
from bot.views.board import extra_buttons, for_me_buttons, image_of, notices
from bot.views.controls import Button, Row, Style, Taps
from bot.views.games import view_of
from bot.views.page import Page, lines
from bot.views.result import game_label, leaderboard_buttons
from bot.views.spotlight import format_spotlight, spotlight_buttons, spotlight_taps
from bot.views.table import history_of, table_of
from bot.views.tutorial import tutorial_buttons

_LOOKING_BACK = ids.REVIEW.name, ids.REPLAY.name
_BUTTONS_ACROSS = 3


def tappable_page(
    session: Session, seat: Seat | None, focus: str = "", spotlight: Seat | None = None, first_help: str = ""
) -> Page:
    """Without a seat it is an onlooker's. What the mover has picked up is theirs alone to see."""
    view, table = (
        view_of(session.game),
        replace(table_of(session, seat), focus=focus, can_tap=True, spotlight=spotlight),
    )
    rows: list[Row] = []
    if seat == table.state.mover:
        text, rows = view.prompt(table), _joined(view.controls(table), for_me_buttons(session))
        if not focus or session.has_hidden_moves:
            text = _("**Your turn.**") + " " + text
    elif session.is_computers_turn:
        text = _("{player} is thinking…").format(player=table.name(table.state.mover))
    else:
        text = _("Waiting for {player}.").format(player=table.name(table.state.mover))
    lead = [
        *notices(session, on_page=True),
        *view.status(table),
        first_help,
        view.headline(table),
        *format_spotlight(table),
    ]
    scene = view.scene(table)
    if seat and (taps := spotlight_taps(session, table, scene)):
        rows.append(Taps(taps))
    return Page.board(lead, [image_of(view, table, scene, history_of(session, table))], text, rows)


def tappable_lobby(lobby_page: Page, lobby: Session, seat: Seat | None) -> Page:
    """The channel's lobby, without the one of Join and Leave that this person has no use for."""
    is_in = seat is not None and lobby.players[seat - 1].joined
    useless = {ids.JOIN: is_in, ids.LEAVE: seat is None}
    rows = [
        [button for button in row if not useless.get(button.control.action)] if isinstance(row, list) else row
        for row in lobby_page.rows
    ]
    return replace(lobby_page, rows=rows)


def tappable_result(result: Page, session: Session, seat: Seat | None) -> Page:
    """The channel's result, with a picture that the game's last one can move on to."""
    view, table = view_of(session.game), replace(table_of(session, seat), can_tap=True)
    image = image_of(view, table, view.scene(table), history_of(session, table))
    # Two rows, so that the verdict stays in sight. The rest is in the menu.
    rows = [_having(result, ids.START.name, ids.HOME.name), _having(result, ids.REMATCH.name, *_LOOKING_BACK)]
    return replace(result, images=[image], rows=rows)


def with_rematch(result: Page, lobby: Session, offer: Page, seat: Seat | None) -> Page:
    """The offer of a rematch must not take the result away."""
    must_answer = seat is not None and not lobby.players[seat - 1].joined
    news = _("A rematch is offered.") if must_answer else _("The rematch waits for an answer.")
    rows = [*(offer.rows if must_answer else result.rows[:1]), _having(result, *_LOOKING_BACK)]
    return replace(result, text=lines(f"**{news}**", result.text), rows=rows)


def with_next_game(page: Page, others: Sequence[Session], user_id: int) -> Page:
    """Offer the first of the person's other games that waits for them, if one does."""
    for other in others:
        if other.waits_for(user_id) and not other.is_set_aside:
            label = _("Next: {game}").format(game=game_label(other))
            return replace(page, rows=[*page.rows, [Button(label, ids.GAME(other.id), Style.GO)]])
    return page


def menu_buttons(session: Session, seat: Seat | None) -> list[Button]:
    """What a player may want apart from moving."""
    is_playing = not (session.is_lobby or session.is_over or seat is None or seat in session.state.left)
    rules = Button(_("Rules"), ids.RULES(session.game, 1))
    user_id = session.players[seat - 1].user_id if seat else None
    # Not beside the moves, where it could arrive under a thumb.
    agree = Button(_("Agree to abandon"), ids.ABANDON(session.id), Style.DANGER)
    return [
        *spotlight_buttons(session, seat),
        *tutorial_buttons(session.game),
        *([rules] if session.is_lobby else extra_buttons(session, is_playing=is_playing)),
        *(leaderboard_buttons(session) if session.is_finished else []),
        ways_in.HOME.button(),
        *([agree] if is_playing and user_id and session.asks_to_abandon(user_id) else []),
    ]


def _having(page: Page, *actions: str) -> list[Button]:
    buttons = (button for row in page.rows if isinstance(row, list) for button in row)
    return [button for button in buttons if button.control.action.name in actions]


def _joined(rows: list[Row], buttons: list[Button]) -> list[Row]:
    """In the last row of buttons if they fit, since each row takes room from the words."""
    if rows and isinstance(last := rows[-1], list) and len(last) + len(buttons) <= _BUTTONS_ACROSS:
        return [*rows[:-1], [*last, *buttons]]
    return [*rows, buttons]

"""The live board of a running game."""

from typing import NamedTuple

from bot.locale import _
from bot.rules.contract import State
from bot.sessions.games.session import OPENING_TURNS, Session, Unrated
from bot.sessions.places import Obstacle
from bot.views import ids
from bot.views.contract import GameView
from bot.views.controls import Button, Row, Style
from bot.views.games import view_of
from bot.views.obstacles import format_obstacle
from bot.views.page import Image, Page, alt_text, lines, small
from bot.views.table import History, Table, table_of
from bot.views.words import moment, names, rated_note, roster
from rendering import Scene

MOST_CONTROLS = 15
"""With more, the picture and the likely moves would not fit one phone screen. Three are every game's."""


class Conditions(NamedTuple):
    """What the board's channel allows."""

    pictures: bool = True
    obstacle: Obstacle | None = None
    clock_stands: bool = False
    can_open: bool = False
    """Whether the host has a tappable board."""


def board_page(session: Session, conditions: Conditions, first_help: str = "") -> Page:
    view, table = view_of(session.game), table_of(session)
    pictures, obstacle = conditions.pictures, conditions.obstacle
    rest = lines(
        None if pictures else text_board(view, table),
        *view.status(table),
        _turn(session, view, table, clock_stands=conditions.clock_stands),
        first_help and small(first_help),
        *notices(session),
        format_obstacle(obstacle, session.game) if obstacle else None,
        *map(small, _news_of_terms(session)),
    )
    images = [image_of(view, table, view.scene(table))] if pictures else []
    return Page.board([view.headline(table)], images, rest, _controls(session, view, table, conditions))


def format_terms(session: Session) -> list[str]:
    """Who plays what, and whether it is rated."""
    title = view_of(session.game).title
    return [" · ".join((title, *roster(session))), " ".join((*format_variant(session), rated_note(session)))]


def format_variant(session: Session) -> list[str]:
    shown = {
        _("Assist is on: the running score is shown."): session.assist,
        _("By feel: you see only how the board leans and swings."): session.feel,
    }
    options = view_of(session.game).format_options(session.options)
    return [*options, *(words for words, applies in shown.items() if applies)]


def _news_of_terms(session: Session) -> list[str]:
    """They are told until everyone has had a turn, and again if the game stops counting for someone."""
    state = session.state
    rounds = min(state.turns_taken[seat - 1] for seat in state.seats_after(state.mover))
    if not rounds:
        return format_terms(session)
    has_lost_a_player = session.unrated is None and session.early_leavers and rounds <= OPENING_TURNS
    return [rated_note(session)] if has_lost_a_player or session.unrated == Unrated.BARRED else []


def image_of(
    view: GameView[State], table: Table[State], scene: Scene, history: History | None = None
) -> Image:
    return Image(scene, alt_text(view.position(table.nameless())), history)


def text_board(view: GameView[State], table: Table[State]) -> str:
    note = _("For pictures, give me the Attach Files permission in this channel.")
    return lines(view.text_board(table), small(note))


def describe_button(session: Session) -> Button:
    return Button(_("Describe the board"), ids.DESCRIBE(session.id))


def refresh_button(session: Session) -> Button:
    return Button(_("Refresh"), ids.REFRESH(session.id))


def _turn(session: Session, view: GameView[State], table: Table[State], *, clock_stands: bool) -> str:
    name = table.name(table.state.mover)
    if session.is_computers_turn:
        return _("{player} is thinking…").format(player=name)
    turn = _("**Your turn,** {player}.").format(player=name) + " " + view.prompt(table)
    if session.deadline is None:
        aside = _(
            "This game has given up the channel. Play on here, or take it up anywhere from `/games mine`."
        )
        return lines(turn, small(aside) if session.is_set_aside else None)
    if clock_stands:
        clock = small(_("Your clock stands still until I can post here."))
    elif session.reminded:
        clock = "⏰ " + _("**Time is nearly up.** You are out {when} unless you play.")
    else:
        clock = small(_("Your time runs out {when}."))
    return lines(turn, clock.format(when=moment(session.deadline)))


def notices(session: Session, *, on_page: bool = False) -> list[str]:
    """What has befallen a running game from outside its rules."""
    put_back = "⚠️ " + _(
        "This game was put back from a backup, so its latest moves may be missing. The turn starts afresh."
    )
    return list(
        filter(None, [put_back if session.put_back else None, _format_abandoning(session, on_page=on_page)])
    )


def _format_abandoning(session: Session, *, on_page: bool) -> str | None:
    if not session.offering_to_abandon:
        return None
    words = _("Ready to abandon the game, unrated: {players}. Use `/games abandon` to agree.")
    if on_page:
        words = _("Ready to abandon the game, unrated: {players}. To agree, open the menu **⋯**.")
    elif session.place.is_guest:
        # Friends of whoever installed the app have no commands.
        words = _(
            "Ready to abandon the game, unrated: {players}. To agree, press **More**, "
            "and then **Resign**, which asks first."
        )
    return words.format(players=names(session.offering_to_abandon, session))


def _controls(
    session: Session, view: GameView[State], table: Table[State], conditions: Conditions
) -> list[Row]:
    rows: list[Row] = []
    if session.mover and not session.mover.computer:
        in_private: list[Row] = [[secrets_button(session, Style.PRIMARY), *for_me_buttons(session)]]
        rows = in_private if session.has_hidden_moves else view.controls(table)
    elif session.place.is_guest:
        # After a restart, a guest has no way to show the computer's move until someone presses something.
        rows = [[refresh_button(session)]]
    more = Button(_("More"), ids.MORE(session.id))
    board = [open_button(session.id)] if conditions.can_open else []
    return [*rows, [*turn_buttons(session), *board, more]]


def turn_buttons(session: Session) -> list[Button]:
    """The way to the whole story, once there is one."""
    control = ids.TURN(session.id)
    return [Button(_("Show that turn"), control)] if any(session.state.turns_taken) else []


def extra_buttons(session: Session, *, is_playing: bool) -> list[Button]:
    reading = [describe_button(session), Button(_("Rules"), ids.RULES(session.game, 1))]
    if not is_playing:
        return reading
    hint = [Button(_("Hint"), ids.HINT(session.id))] if session.unrated else []
    return [*hint, *reading, Button(_("Resign"), ids.QUIT(session.id))]


def open_button(game_id: int, style: Style = Style.PRIMARY) -> Button:
    return Button(_("Open the board"), ids.BOARD(game_id, False), style)


def secrets_button(session: Session, style: Style = Style.PLAIN) -> Button:
    return Button(_(view_of(session.game).secret_words.open), ids.SECRETS(session.id), style)


def for_me_buttons(session: Session) -> list[Button]:
    control = ids.FOR_ME(session.id, session.position_number)
    return [Button(_(view_of(session.game).secret_words.for_me), control)] if session.state.setting_up else []

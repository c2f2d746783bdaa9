"""A person's running games, settings and data."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from bot.locale import LANGUAGES, _
from bot.sessions.clock import DEFAULT_CLOCK
from bot.sessions.games.session import Session
from bot.sessions.limits import MAX_OPEN_GAMES
from bot.sessions.people.accounts import Preferences
from bot.sessions.people.servers import GuildSettings
from bot.sessions.places import PlaceKind
from bot.views import ids
from bot.views.controls import Button, Choice, Menu, Row, Style, button_rows
from bot.views.finding import linked_title, listen_button, tell_listening
from bot.views.page import Page, Upload, lines, small
from bot.views.result import game_label
from bot.views.words import CLOCKS, moment

SERVER_LOCALE = "auto"

Value = TypeVar("Value")


def open_games_page(sessions: Sequence[Session], user_id: int) -> Page:
    def line(session: Session) -> str:
        number = _("game {number}").format(number=session.id) if session.runs_without_clock else None
        parts = f"{linked_title(session)} {_where(session)}", number, _status(session, user_id)
        return "- " + " · ".join(filter(None, parts))

    if not sessions:
        return Page(_("You have no running games. See `/games help` for how to start one."))
    return Page(lines("## " + _("Your games"), *map(line, sessions)), _clockless_controls(sessions))


def settings_page(own: Preferences, server: GuildSettings | None, listens: bool | None = None) -> Page:
    """The settings. `server` is given only for a manager, and `listens` only where there are calls."""
    on_off = _("You are pinged when it is your turn.") if own.pings else _("You are not pinged.")
    switch = Button(
        _("Turn pings off") if own.pings else _("Turn pings on"),
        ids.SETTING("pings", f"{not own.pings:d}"),
    )
    calls = []
    if listens is not None:
        calls = [listen_button(ids.SETTING("calls", f"{not listens:d}"), listens)]
        on_off = lines(on_off, tell_listening(listens))
    languages = {SERVER_LOCALE: _("automatic"), **LANGUAGES}
    rows: list[Row] = [
        [switch, *calls],
        _menu("my_language", _("Your language: {value}"), languages, own.language or SERVER_LOCALE),
    ]
    if server is None:
        note = _("Members who can manage a server also see its settings here.")
        return Page(lines("## " + _("Settings"), on_off, note), rows)
    note = _("The last three menus change this server's settings.")
    return Page(lines("## " + _("Settings"), on_off, note), [*rows, *_server_menus(server)])


def data_page(name: str, content: bytes) -> Page:
    return Page(_("Here is a copy of your data."), uploads=[Upload(name, content)])


def forget_page() -> Page:
    text = _(
        "Delete everything that is stored about you? A copy follows below.\n"
        "You will resign your running games and lose your ratings and history in every server. "
        "Your opponents keep theirs. **This cannot be undone.**"
    )
    bars = small(_("If a server's manager has barred you, the bar stays."))
    buttons = [
        Button(_("Delete my data"), ids.FORGET(), Style.DANGER),
        Button(_("Keep it"), ids.DISMISS(), Style.PRIMARY),
    ]
    return Page(lines(text, bars), [buttons])


def _where(session: Session) -> str:
    if session.place.kind is PlaceKind.DIRECT:
        return _("in our direct messages")
    return f"<#{session.place.channel_id}>" if session.place.guild_id else _("in a chat")


def _clockless_controls(sessions: Sequence[Session]) -> list[Row]:
    """Controls to take up or quit games without a clock, whose boards may be out of the player's reach."""
    clockless = [session for session in sessions if session.runs_without_clock][:MAX_OPEN_GAMES]
    if not clockless:
        return []
    buttons = [
        Button(_("Take up {game}").format(game=game_label(each)), ids.TAKE_UP(each.id), Style.GO)
        for each in clockless
        if each.can_be_taken_up
    ]
    choices = [Choice(game_label(each), str(each.id)) for each in clockless]
    return [*button_rows(buttons), Menu(_("Resign or abandon a game"), ids.QUIT.stem(), choices)]


def _status(session: Session, user_id: int) -> str:
    if session.is_set_aside:
        return _("set aside")
    if not session.waits_for(user_id):
        return _("in the lobby") if session.is_lobby else _("waiting for another player")
    if session.is_lobby:
        if session.host == user_id:
            return _("**ready to begin**")
        return _("**you are offered a rematch**") if session.rematch_of else _("**you are invited**")
    turn = _("**your turn**, time runs out {when}") if session.has_clock else _("**your turn**")
    waiting = {
        turn.format(when=moment(session.deadline or 0)): session.is_turn_of(user_id),
        _("**you are asked to abandon it**"): session.asks_to_abandon(user_id),
    }
    return " · ".join(words for words, applies in waiting.items() if applies)


def _server_menus(server: GuildSettings) -> list[Row]:
    languages = {SERVER_LOCALE: _("the server's own"), **LANGUAGES}
    clocks = {seconds: _(name) for seconds, name in CLOCKS.items()}
    places = {0: _("in the channel"), 1: _("in their own thread")}
    return [
        _menu("language", _("The server's language: {value}"), languages, server.language or SERVER_LOCALE),
        _menu("clock", _("Default clock: {value}"), clocks, server.clock or DEFAULT_CLOCK),
        _menu("threads", _("Games open {value}"), places, int(server.threads)),
    ]


def _menu(setting: str, words: str, names: Mapping[Value, str], current: Value) -> Menu:
    choices = [
        Choice(words.format(value=name), str(value), chosen=value == current) for value, name in names.items()
    ]
    return Menu(words.format(value="…"), ids.SETTING.stem(setting), choices)

"""A person's open games, and what can be done with one from outside its board."""

from collections.abc import Sequence

from bot.locale import _
from bot.sessions.games.session import Session
from bot.sessions.limits import MAX_OPEN_GAMES
from bot.sessions.places import Caller, PlaceKind
from bot.views import ids, ways_in
from bot.views.board import extra_buttons, format_terms, open_button
from bot.views.controls import CHOICES_IN_A_MENU, Button, Choice, LinkButton, Menu, Row, Style, button_rows
from bot.views.games import view_of
from bot.views.page import Page, lines
from bot.views.result import game_label, looking_back_buttons
from bot.views.words import moment, names, place_link


def open_games_page(sessions: Sequence[Session], caller: Caller, *, on_page: bool) -> Page:
    if not sessions:
        ways = ways_in.PLAY_SOMEONE, ways_in.PLAY_THE_COMPUTER, ways_in.HOME
        return Page(_("You have no running games."), [ways_in.buttons_for(caller, ways)])
    listing = (game_line(session, caller.user_id, on_page=on_page) for session in sessions)
    take_up = [
        Button(_("Take up {game}").format(game=game_label(each)), ids.TAKE_UP(each.id), Style.GO)
        for each in sessions
        if each.can_be_taken_up
    ]
    rows = [
        *games_menu(_("Go to one of my games"), sessions, caller),
        *button_rows([*take_up[: MAX_OPEN_GAMES - 1], ways_in.HOME.button()]),
    ]
    return Page(lines("## " + _("Your games"), *listing), rows)


def game_page(session: Session, caller: Caller, *, can_open: bool, on_page: bool) -> Page:
    """One lobby or game: the way to its message, and all that its commands can do."""
    is_playing = session.has_player(caller.user_id) and not session.is_over
    is_here = session.place.channel_id == caller.place.channel_id
    ways = {
        Button(_("Take up {game}").format(game=game_label(session)), ids.TAKE_UP(session.id), Style.GO): (
            is_playing and session.can_be_taken_up
        ),
        open_button(session.id): can_open,
        Button(_("Post it again"), ids.REPOST(session.id)): is_playing and is_here,
        Button(_("Get the record"), ids.RECORD(session.id)): not (
            session.is_lobby or session.has_hidden_moves
        ),
        ways_in.HOME.button(): True,
    }
    standing = None if on_page else _where(session), _status(session, caller.user_id) if is_playing else None
    text = lines(
        f"### {game_label(session)}",
        " · ".join(filter(None, standing)),
        *([names(session.seated, session)] if session.is_lobby else format_terms(session)),
    )
    link = LinkButton(_("Go to it"), place_link(session))
    return Page(
        text, [link, _own_buttons(session, caller), [way for way, applies in ways.items() if applies]]
    )


def game_line(session: Session, user_id: int, *, on_page: bool) -> str:
    """A list's line for one of this person's games."""
    others = [player for player in session.players if player.user_id != user_id]
    company = _("with {players}").format(players=names(others, session)) if others else None
    number = _("game {number}").format(number=session.id)
    parts = (
        located_title(session, on_page=on_page),
        number,
        company,
        _status(session, user_id, on_page=on_page),
    )
    return "- " + " · ".join(filter(None, parts))


def games_menu(placeholder: str, sessions: Sequence[Session], caller: Caller) -> list[Row]:
    """A menu of those games that can be used from the caller's place, if there are any."""
    choices = [
        Choice(
            game_label(each), str(each.id), _("Waiting for you") if each.waits_for(caller.user_id) else None
        )
        for each in sessions
        if each.is_within_reach(caller)
    ]
    return [Menu(placeholder, ids.GAME.stem(), choices[:CHOICES_IN_A_MENU])] if choices else []


def located_title(session: Session, *, on_page: bool) -> str:
    """The game's title, which in Discord is a link to its message and names its place."""
    title = view_of(session.game).title
    return title if on_page else f"[{title}](<{place_link(session)}>) {_where(session)}"


def _own_buttons(session: Session, caller: Caller) -> list[Button]:
    seat = session.seat_of(caller.user_id)
    if session.is_over:
        rematch = [Button(_("Rematch"), ids.REMATCH(session.id), Style.GO)] if seat else []
        return [*rematch, *looking_back_buttons(session)]
    if not session.is_lobby:
        return extra_buttons(session, is_playing=session.has_player(caller.user_id))
    can_join = not session.players[seat - 1].joined if seat else session.seeks_players
    buttons = {
        Button(_("Join"), ids.JOIN(session.id, None), Style.GO): can_join,
        Button(_("Begin"), ids.BEGIN(session.id), Style.PRIMARY): (
            session.waits_for(caller.user_id) and not can_join
        ),
        Button(_("Leave"), ids.LEAVE(session.id)): seat is not None,
    }
    return [button for button, applies in buttons.items() if applies]


def _where(session: Session) -> str:
    if session.place.kind is PlaceKind.DIRECT:
        return _("in our direct messages")
    return f"<#{session.place.channel_id}>" if session.place.guild_id else _("in a chat")


def _status(session: Session, user_id: int, *, on_page: bool = False) -> str:
    if session.is_set_aside and not on_page:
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

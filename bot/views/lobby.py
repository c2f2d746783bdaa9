"""The lobby's message, and what is said when a game cannot start here."""

from collections.abc import Sequence

from bot.computer.levels import Level
from bot.locale import _, listed, ngettext
from bot.sessions.faults import ChannelBusy
from bot.sessions.games.lobby import StartRequest
from bot.sessions.games.session import Session, Stopped, colours_of
from bot.sessions.places import Caller, Obstacle, PlaceKind
from bot.views import ids, ways_in
from bot.views.board import format_variant
from bot.views.controls import Button, Choice, Menu, PersonMenu, Row, Style
from bot.views.games import view_of
from bot.views.obstacles import format_obstacle
from bot.views.page import Page, lines, paragraphs, small
from bot.views.result import format_running_score
from bot.views.tutorial import tutorial_buttons
from bot.views.words import (
    CLOCKS,
    colour_name,
    computer_name,
    in_colour,
    mention,
    moment,
    names,
    player_name,
    rated_note,
)

NO_COMPUTERS = "none"


def lobby_page(lobby: Session, running_score: Sequence[int] = (), obstacle: Obstacle | None = None) -> Page:
    view = view_of(lobby.game)
    text = paragraphs(
        lines(
            "## " + _heading(lobby).format(game=view.title),
            format_running_score(lobby, running_score) if lobby.rematch_of else _(view.blurb),
        ),
        lines(*_seats(lobby)),
        lines(*(f"- {line}" for line in _terms(lobby))),
        lines(
            _next_step(lobby),
            *_call(lobby),
            small(_("This lobby closes {when} if nobody uses it.").format(when=moment(lobby.deadline or 0))),
            format_obstacle(obstacle, lobby.game) if obstacle else None,
        ),
    )
    return Page(text, _rematch_controls(lobby) if lobby.rematch_of else _controls(lobby))


def closed_page(lobby: Session) -> Page:
    title, waiting = view_of(lobby.game).title, names((p for p in lobby.seated if p.user_id), lobby)
    if lobby.stopped == Stopped.EXPIRED and (lobby.invited or lobby.challenge):
        words = _("{players}, nobody answered in time, so the {game} lobby expired.")
    elif lobby.stopped == Stopped.EXPIRED:
        words = _("The {game} lobby expired.")
    elif lobby.stopped == Stopped.DECLINED and waiting:
        words = _("{players}, the {game} rematch was declined.")
    else:
        words = _("The {game} lobby was closed.")
    again = Button(_("Open a new lobby"), ids.START(_request_for(lobby), False), Style.GO)
    return Page(words.format(game=title, players=waiting), [[again, ways_in.HOME.button()]])


def more_page(lobby: Session, caller: Caller) -> Page:
    """What is seldom wanted in a lobby, as far as this person may use it."""
    is_host, has_company = lobby.host == caller.user_id, lobby.place.kind is not PlaceKind.DIRECT
    can_seek = is_host and lobby.seeks_players and not lobby.challenge
    taken = {player.colour for player in lobby.people_seated}
    colours = [
        Choice(colour_name(colour), colour) for colour in colours_of(lobby.game) if colour not in taken
    ]
    may_sit = lobby.seat_of(caller.user_id) or not lobby.why_closed
    changes = {
        Button(_("Only by invitation"), ids.CLOSE(lobby.id)): can_seek,
        Button(_("Leave it open for days"), ids.CHALLENGE(lobby.id)): (
            can_seek and lobby.is_slow and lobby.place.kind is PlaceKind.SERVER
        ),
        Button(_("Cancel"), ids.CANCEL(lobby.id), Style.DANGER): has_company
        and (is_host or caller.manages_server),
    }
    rows: list[Row] = [
        *([Menu(_("Choose your colour"), ids.JOIN.stem(lobby.id), colours)] if may_sit else []),
        [button for button, is_offered in changes.items() if is_offered],
        [Button(_("Rules"), ids.RULES(lobby.game, 1)), *tutorial_buttons(lobby.game)],
    ]
    return Page("### " + _heading(lobby).format(game=view_of(lobby.game).title), rows)


def no_room_page() -> Page:
    advice = _("Start yours in another channel, or when that game is over.")
    return Page(lines(str(ChannelBusy()), advice), [[ways_in.GAME_HERE.button(), ways_in.HOME.button()]])


def busy_page(request: StartRequest, *, offer_thread: bool) -> Page:
    if not offer_thread:
        return no_room_page()
    offer = Button(_("Start in a thread"), ids.THREAD(request), Style.PRIMARY)
    return Page(lines(str(ChannelBusy()), _("Yours can have a thread of its own.")), [[offer]])


def one_at_a_time_page(request: StartRequest) -> Page:
    words = _("You have a game going here. I can set it aside, and it will wait among your games.")
    buttons = [
        Button(_("Set it aside and start"), ids.START(request, True), Style.PRIMARY),
        Button(_("Keep playing"), ids.DISMISS()),
    ]
    return Page(words, [buttons])


def _heading(lobby: Session) -> str:
    if lobby.rematch_of:
        return _("{game}: rematch")
    if lobby.place.kind is PlaceKind.DIRECT:
        return _("{game}: against the computer")
    if lobby.challenge:
        return _("{game}: an open challenge")
    return _("{game}: an invitation") if lobby.by_invitation else _("{game}: who wants to play?")


def _call(lobby: Session) -> list[str]:
    if not lobby.called:
        return []
    called = (
        listed([mention(user_id) for user_id in lobby.delivery.called]) if lobby.delivery.called else None
    )
    return [
        *(["📣 " + _("{players}, someone wants a game.").format(players=called)] if called else []),
        small(_("Players have been called. Anyone can turn such calls on or off in their settings.")),
    ]


def _seats(lobby: Session) -> list[str]:
    seats = []
    teams = {seat: number for number, team in enumerate(lobby.teams, 1) for seat in team}
    for seat, player in enumerate(lobby.players, 1):
        name = player_name(player, lobby)
        if player.joined:
            team = [_("team {number}").format(number=teams[seat])] if teams else []
            seats.append(" · ".join([in_colour(player.colour, name), colour_name(player.colour), *team]))
        else:
            words = _("{player} has not agreed yet") if lobby.rematch_of else _("{player} is invited")
            seats.append("⏳ " + words.format(player=name))
    return seats


def _terms(lobby: Session) -> list[str]:
    first = _("The first player is drawn by lot.") if lobby.shuffle else _("Turns go in the order above.")
    clock = _("Each turn may take {time}.").format(time=_(CLOCKS[lobby.clock]))
    return [
        *format_variant(lobby),
        (clock if lobby.has_clock else _("There is no clock.")) + " " + first,
        rated_note(lobby),
        *([_("It waits for days, and its game opens in a thread.")] if lobby.challenge else []),
    ]


def _next_step(lobby: Session) -> str:
    if lobby.rematch_of:
        awaited = names(lobby.invited, lobby)
        return _("Waiting for {players} to agree.").format(players=awaited)
    if lobby.place.kind is PlaceKind.DIRECT:
        return _("Add a computer for each seat that you want filled, and press **Begin**.")
    if lobby.why_closed:
        return _("By invitation. The host can invite more, add a computer, begin, or open the game to all.")
    if (missing := lobby.seat_counts[0] - len(lobby.seated)) > 0:
        return ngettext(
            "It needs {count} more player. Anyone can join, or the host can add a computer.",
            "It needs {count} more players. Anyone can join, or the host can add a computer.",
            missing,
        ).format(count=missing)
    return _("Press **Begin**, or wait for more. It begins by itself with {count} players.").format(
        count=lobby.seat_counts[-1]
    )


def _controls(lobby: Session) -> list[Row]:
    computers = [Choice(computer_name(level), level) for level in Level]
    if any(player.computer for player in lobby.players):
        computers.append(Choice(_("Remove the computers"), NO_COMPUTERS))
    has_company = lobby.place.kind is not PlaceKind.DIRECT
    can_call = lobby.seeks_players and lobby.place.kind is PlaceKind.SERVER and not lobby.called
    first_row = {
        Button(_("Join"), ids.JOIN(lobby.id, None), Style.GO): has_company,
        Button(_("Begin"), ids.BEGIN(lobby.id), Style.PRIMARY): True,
        Button(_("Leave"), ids.LEAVE(lobby.id)): has_company,
        Button(_("Cancel"), ids.CANCEL(lobby.id), Style.DANGER): not has_company,
    }
    last_row = {
        Button(_("Options"), ids.TERMS(lobby.id)): True,
        Button(_("Call for players"), ids.CALL(lobby.id)): can_call,
        Button(_("Open to all"), ids.OPEN(lobby.id)): bool(lobby.why_closed),
        Button(_("More"), ids.LOBBY_MORE(lobby.id)): True,
    }
    return [
        [button for button, is_offered in first_row.items() if is_offered],
        *([PersonMenu(_("Invite someone"), ids.INVITE.stem(lobby.id))] if has_company else []),
        Menu(_("Add a computer"), ids.COMPUTER.stem(lobby.id), computers),
        [button for button, is_offered in last_row.items() if is_offered],
    ]


def _request_for(lobby: Session) -> StartRequest:
    """A request for a lobby on the same terms."""
    clock = lobby.clock if lobby.clock_asked and lobby.clock in CLOCKS else None
    return StartRequest(
        lobby.game, lobby.options, assist=bool(lobby.assist), feel=bool(lobby.feel), clock=clock
    )


def _rematch_controls(lobby: Session) -> list[Row]:
    agree = Button(_("Agree"), ids.JOIN(lobby.id, None), Style.GO)
    return [[agree, Button(_("Decline"), ids.LEAVE(lobby.id))]]

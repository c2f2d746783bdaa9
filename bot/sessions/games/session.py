"""A lobby or a game at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum

from bot.rules.contract import Game, Leave, Options, Seat, State
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.rules.record import Record
from bot.sessions.faults import SessionFault
from bot.sessions.places import Caller, PlaceKind
from bot.sessions.times import DAY, NO_CLOCK
from data import moderation
from data.games import Player as Player
from data.games import StoredGame

COLOURS = ("red", "blue", "yellow", "green")
OPENING_TURNS = 2


class Unrated(StrEnum):
    ASSIST = "assist"
    FEEL = "feel"
    OPTIONS = "short goal"
    """The game's rules say so. The value is stored, and is named for the first such option."""
    COMPUTER = "computer"
    DAILY_LIMIT = "daily limit"
    GUEST = "guest"
    OPENING = "opening"
    STOPPED = "stopped"
    BARRED = "barred"
    VOIDED = moderation.VOIDED


class Stopped(StrEnum):
    """Why a game ended before its rules said so, or a lobby closed."""

    AGREED = "agreed"
    MANAGER = "manager"
    TOURNAMENT = "tournament"
    REMOVAL = "removal"
    """One of its players was taken out of the tournament."""
    CHANNEL_GONE = "channel gone"
    ONLY_COMPUTERS = "only computers"
    DAMAGED = "damaged"
    CANCELLED = "cancelled"
    DECLINED = "declined"
    EXPIRED = "expired"


def colours_of(game: str) -> tuple[str, ...]:
    return COLOURS[: GAMES[game].seat_counts({})[-1]]


def timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")


def record_extras(colours: Sequence[str], began_at: float) -> Options:
    return {"colours": list(colours), "began": timestamp(began_at)}


@dataclass(frozen=True, kw_only=True)
class Session(StoredGame):
    position: State | None = None
    """The state of the game, or None in a lobby."""

    @property
    def rules(self) -> Game[State]:
        return GAMES[self.game]

    @property
    def state(self) -> State:
        if self.position is None:
            raise Refusal(SessionFault.NOT_BEGUN)
        return self.position

    @property
    def is_lobby(self) -> bool:
        return self.began_at is None

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_finished(self) -> bool:
        return self.is_over and not self.is_lobby

    @property
    def is_voided(self) -> bool:
        return self.unrated == Unrated.VOIDED

    @property
    def is_closed_lobby(self) -> bool:
        """Whether this is a lobby that closed unplayed. It is stored only until its message says so."""
        return self.is_lobby and self.is_over

    @property
    def is_shown(self) -> bool:
        """Whether the channel has seen its latest change."""
        return self.delivery.behind_since is None

    @property
    def holds_channel(self) -> bool:
        return not (self.shares_channel or self.is_over)

    @property
    def is_solo(self) -> bool:
        """Whether one person plays alone against computers."""
        people = sum(not player.computer for player in self.players)
        return people == 1 and (len(self.players) > 1 or self.place.kind is PlaceKind.DIRECT)

    @property
    def has_clock(self) -> bool:
        """Whether turns are timed. For a lobby: whether they would be if it began now."""
        if self.is_lobby:
            return not self.place.is_guest and (self.clock_asked or not self.is_solo)
        return self.clock != NO_CLOCK

    @property
    def runs_without_clock(self) -> bool:
        """Whether this is a running game with no clock to end it."""
        return self.mover is not None and not self.has_clock

    @property
    def can_be_taken_up(self) -> bool:
        """Whether this is a solo game with no clock and no channel of its own, which can go on anywhere."""
        return self.runs_without_clock and self.is_solo and self.shares_channel

    @property
    def is_set_aside(self) -> bool:
        """Whether this solo game has given up its channel. A guest's game never had one to give up."""
        return self.can_be_taken_up and not self.place.is_guest

    @property
    def is_computers_turn(self) -> bool:
        return bool(self.mover and self.mover.computer)

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.joined)

    @property
    def people_seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.seated if player.user_id)

    @property
    def invited(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.joined)

    @property
    def seat_counts(self) -> range:
        return self.rules.seat_counts(self.options)

    @property
    def teams(self) -> tuple[tuple[Seat, ...], ...]:
        """The seats that will be partners once the lobby is full, if there are any."""
        sides = self.rules.start(self.seat_counts[-1], self.options).sides
        return sides if any(len(side) > 1 for side in sides) else ()

    @property
    def why_closed(self) -> SessionFault | None:
        """Why someone who is not invited cannot join this lobby."""
        if self.by_invitation:
            return SessionFault.BY_INVITATION
        return SessionFault.SEATS_HELD if len(self.players) >= self.seat_counts[-1] else None

    @property
    def seeks_players(self) -> bool:
        """Whether this is a lobby that anyone can join."""
        is_shut = self.rematch_of or self.why_closed or self.place.kind is PlaceKind.DIRECT
        return self.is_lobby and not is_shut

    @property
    def is_slow(self) -> bool:
        return self.clock >= DAY

    @property
    def host(self) -> int | None:
        """The person who opened the lobby, or once they have left it, the first who is seated."""
        people = sorted(
            self.people_seated, key=lambda each: not each.person_id or each.person_id != self.host_person
        )
        return people[0].user_id if people else None

    @property
    def colours(self) -> tuple[str, ...]:
        return tuple(player.colour for player in self.seated)

    @property
    def mover(self) -> Player | None:
        return None if self.is_lobby or self.is_over else self.players[self.state.mover - 1]

    @property
    def people_playing(self) -> list[Player]:
        left = self.state.left
        return [
            player for seat, player in enumerate(self.players, 1) if not player.computer and seat not in left
        ]

    @property
    def offering_to_abandon(self) -> list[Player]:
        return [player for player in self.people_playing if player.would_abandon]

    @property
    def undecided_on_abandoning(self) -> list[Player]:
        return [player for player in self.people_playing if not player.would_abandon]

    @property
    def early_leavers(self) -> set[Seat]:
        """The seats that left before their own second turn. They are left out of the rating."""
        return {seat for seat in self.state.left if self.state.turns_taken[seat - 1] < OPENING_TURNS}

    @property
    def counted_seats(self) -> set[Seat]:
        """The seats for which the game would count now. Empty until two sides are past the opening."""
        state = self.state
        seats = set(state.all_seats) - self.early_leavers
        past_opening = all(state.turns_taken[seat - 1] >= OPENING_TURNS for seat in seats)
        return seats if past_opening and len(set(map(state.side_of, seats))) > 1 else set()

    @property
    def has_hidden_moves(self) -> bool:
        return not self.is_over and not self.state.is_public

    @property
    def step_to_take_back(self) -> int | None:
        """The log index of the step that the mover can take back, if any. Resignations are skipped."""
        for index in reversed(range(len(self.log))):
            if not isinstance(move := self.rules.parse(self.log[index]), Leave):
                return index if self.rules.can_take_back(move) and not self.is_over else None
        return None

    def resigning_is_rated(self, seat: Seat) -> bool:
        after = replace(self, position=self.state.play(Leave(seat)))
        counts = seat in after.counted_seats if after.state.outcome else seat not in after.early_leavers
        return self.unrated is None and counts

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players, 1) if player.user_id == user_id), None)

    def has_player(self, user_id: int) -> bool:
        """Whether the user is seated or invited, and has not left."""
        seat = self.seat_of(user_id)
        return seat is not None and (self.is_lobby or seat not in self.state.left)

    def is_within_reach(self, caller: Caller) -> bool:
        """Whether the caller may use the session from where they are."""
        # Players take along a game that has no clock, and outside servers one that belongs to none.
        follows_player = self.runs_without_clock or (
            self.place.guild_id is None and caller.place.guild_id is None
        )
        return caller.place.can_watch(self.place) or (follows_player and bool(self.seat_of(caller.user_id)))

    def waits_for(self, user_id: int) -> bool:
        """Whether it is the user's turn, or they have something to answer, or a lobby to begin."""
        if self.is_lobby:
            can_begin = not self.invited and len(self.seated) in self.seat_counts and self.host == user_id
            return can_begin or any(player.user_id == user_id for player in self.invited)
        return self.is_turn_of(user_id) or self.asks_to_abandon(user_id)

    def is_turn_of(self, user_id: int) -> bool:
        return self.mover is not None and self.mover.user_id == user_id

    def asks_to_abandon(self, user_id: int) -> bool:
        undecided = (player.user_id for player in self.undecided_on_abandoning)
        return bool(self.offering_to_abandon) and user_id in undecided

    def playing_seat(self, user_id: int) -> Seat:
        """The user's seat in a running game, or a refusal that says why they have none."""
        state = self.state
        seat = self.seat_of(user_id)
        if self.is_over:
            raise Refusal(SessionFault.OVER if seat else SessionFault.OVER_FOR_ONLOOKER)
        if seat is None:
            raise Refusal(SessionFault.NOT_PLAYING)
        if seat in state.left:
            raise Refusal(SessionFault.YOU_LEFT)
        return seat

    def check_turn(self, user_id: int, seen: int | None = None) -> None:
        """Refuse unless it is the user's turn and `seen`, if given, is the current position's number."""
        if self.playing_seat(user_id) != self.state.mover:
            raise Refusal(SessionFault.NOT_YOUR_TURN)
        if seen is not None and seen != self.position_number:
            raise Refusal(SessionFault.STALE)

    def record(self) -> Record:
        """The game's record, which names nobody. Refuses while any move is hidden."""
        if self.has_hidden_moves:
            raise Refusal(SessionFault.SECRETS)
        extras = record_extras(self.colours, self.began_at or 0)
        return Record(self.game, len(self.players), self.options, self.log, extras)

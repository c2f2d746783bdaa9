"""A lobby or a game at one moment."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum

from bot.rules.contract import Game, Seat, State
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.rules.record import Record
from bot.sessions.faults import SessionFault
from data.games import Player as Player
from data.games import StoredGame

COLOURS = ("red", "blue", "yellow", "green")
OPENING_TURNS = 2


class Unrated(StrEnum):
    ASSIST = "assist"
    SHORT_GOAL = "short goal"
    COMPUTER = "computer"
    DAILY_LIMIT = "daily limit"
    OPENING = "opening"
    STOPPED = "stopped"


class Stopped(StrEnum):
    """Why a game ended before its rules said so."""

    AGREED = "agreed"
    MANAGER = "manager"
    CHANNEL_GONE = "channel gone"
    ONLY_COMPUTERS = "only computers"
    DAMAGED = "damaged"


@dataclass(frozen=True)
class Caller:
    """Who is asking, and where."""

    user_id: int
    channel_id: int
    guild_id: int | None
    manages_server: bool = False

    def server(self) -> int:
        if self.guild_id is None:
            raise Refusal(SessionFault.NOT_IN_A_SERVER)
        return self.guild_id


def colours_of(game: str) -> tuple[str, ...]:
    return COLOURS[: GAMES[game].seat_counts({})[-1]]


@dataclass(frozen=True, kw_only=True)
class Session(StoredGame):
    position: State | None = None
    """None in a lobby."""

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
    def is_shown(self) -> bool:
        """Whether the channel has seen its latest change."""
        return self.shown_revision >= self.revision

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.joined)

    @property
    def seat_counts(self) -> range:
        return self.rules.seat_counts(self.options)

    @property
    def host(self) -> int | None:
        """The person who has been in the lobby longest."""
        return next((player.user_id for player in self.seated if player.user_id), None)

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
    def past_opening(self) -> bool:
        return min(self.state.turns_taken) >= OPENING_TURNS

    @property
    def hides_roles(self) -> bool:
        return not self.is_over and self.state.has_secrets

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players, 1) if player.user_id == user_id), None)

    def waits_for(self, user_id: int) -> bool:
        """Whether it is the user's turn, or they have an invitation to answer."""
        awaited = [self.mover] if self.mover else [player for player in self.players if not player.joined]
        return any(player.user_id == user_id for player in awaited)

    def playing_seat(self, user_id: int) -> Seat:
        """The user's seat in a running game, or a refusal that says why they have none."""
        state = self.state
        if self.is_over:
            raise Refusal(SessionFault.OVER, game=self.game)
        if (seat := self.seat_of(user_id)) is None:
            raise Refusal(SessionFault.NOT_PLAYING, game=self.game)
        if seat in state.left:
            raise Refusal(SessionFault.YOU_LEFT)
        return seat

    def check_turn(self, user_id: int, entries: int | None = None) -> None:
        """`entries` is the length of the log that the user was looking at."""
        if self.playing_seat(user_id) != self.state.mover:
            raise Refusal(SessionFault.NOT_YOUR_TURN)
        if entries is not None and entries != len(self.log):
            raise Refusal(SessionFault.STALE)

    def record(self) -> Record:
        """For sharing, so it names nobody."""
        if self.hides_roles:
            raise Refusal(SessionFault.SECRETS)
        began = datetime.fromtimestamp(self.began_at or 0, UTC).isoformat(timespec="seconds")
        extras = {"colours": list(self.colours), "began": began}
        return Record(self.game, len(self.players), self.options, self.log, extras)

"""Gathering the players, up to the moment when the game begins."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from random import Random

from bot.computer.levels import Level
from bot.rules.contract import Options
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions import rights
from bot.sessions.faults import SessionFault
from bot.sessions.games.channels import Channels
from bot.sessions.games.offers import Offers
from bot.sessions.games.play import Play
from bot.sessions.games.rated import why_unrated
from bot.sessions.games.seating import in_order, turn_order, with_colour, with_seated
from bot.sessions.games.session import Player, Session, Stopped
from bot.sessions.games.store import Consequence, SessionStore
from bot.sessions.games.timing import with_fresh_deadline
from bot.sessions.limits import MAX_INVITATIONS, MAX_OPEN_GAMES
from bot.sessions.locks import Locks
from bot.sessions.places import Caller, PlaceKind
from bot.sessions.rights import Right
from bot.sessions.times import DAY, DEFAULT_CLOCK, NO_CLOCK, TimeSource
from data import games, guilds
from data.connection import Connection
from data.database import Database


@dataclass(frozen=True)
class StartRequest:
    """Everything that `start` can ask for."""

    game: str
    options: Options = field(default_factory=dict)
    assist: bool = False
    feel: bool = False
    opponent: int | None = None
    computer: Level | None = None
    shuffle: bool = True
    colour: str | None = None
    clock: int | None = None
    challenge: bool = False


@dataclass(frozen=True)
class Terms:
    """What a host can change in an open lobby."""

    options: Options
    assist: bool
    feel: bool
    clock: int | None
    """None leaves it as it is, and `NO_CLOCK` has none while the host plays only computers."""
    shuffle: bool
    order: Sequence[str]
    """The seats' colours, first to last. Anyone who is not named comes after them."""


class Lobbies:
    def __init__(
        self,
        database: Database,
        store: SessionStore,
        play: Play,
        channels: Channels,
        offers: Offers,
        time_source: TimeSource,
        rng: Random,
    ) -> None:
        self._db = database.reader
        self._store = store
        self._play = play
        self._channels = channels
        self._offers = offers
        self._server_locks = Locks()
        """One per server, held from counting its rated games until the next is stored."""
        self._time = time_source
        self._rng = rng

    async def draft(self, caller: Caller, request: StartRequest) -> Session:
        """The lobby that a request would open, or the refusal that it would meet. Nothing is stored."""
        settings = await guilds.settings(self._db, caller.place.guild_id)
        seat_counts = GAMES[request.game].seat_counts(request.options)
        if request.opponent and request.computer:
            raise Refusal(SessionFault.OPPONENT_AND_COMPUTER)
        await _check_room(self._db, caller, for_more=1)
        lobby = Session(
            game=request.game,
            place=caller.place,
            options=request.options,
            assist=request.assist,
            feel=request.feel,
            clock=request.clock or settings.clock or DEFAULT_CLOCK,
            clock_asked=request.clock is not None,
            own_language=caller.language_of_place,
            shuffle=request.shuffle,
            by_invitation=request.opponent is not None,
        )
        lobby = with_seated(lobby, Player(user_id=caller.user_id), request.colour)
        while request.computer and len(lobby.seated) < seat_counts[0]:
            lobby = with_seated(lobby, Player(computer=request.computer))
        if request.challenge:
            if request.opponent or request.computer:
                raise Refusal(SessionFault.CHALLENGE_IS_OPEN)
            return _as_challenge(replace(lobby, clock=request.clock or max(lobby.clock, DAY)))
        return self._inviting(lobby, caller, request.opponent) if request.opponent else lobby

    async def open(self, caller: Caller, request: StartRequest, *, shares_channel: bool = False) -> Session:
        """Open the lobby. If `shares_channel`, it is played beside whatever game holds the channel."""
        lobby = replace(await self.draft(caller, request), shares_channel=shares_channel)
        return await self._create(caller, lobby, begin=request.computer is not None)

    async def arrange(self, lobby: Session, also: Consequence | None = None) -> Session:
        """Begin a lobby made by `full_lobby`, ignoring its players' limit on open games."""
        await self._channels.make_room(lobby)
        async with self._readying(replace(lobby, arranged=True), begin=True) as game:
            return await self._store.create(game, also)

    async def rematch(self, caller: Caller, game_id: int) -> Session:
        """Open a rematch of a finished game, or join the one that another player has opened."""
        async with self._store.locked(game_id) as last:
            if last.is_lobby or last.seat_of(caller.user_id) is None:
                raise Refusal(SessionFault.NO_REMATCH)
            if not last.is_over:
                raise Refusal(SessionFault.REMATCH_TOO_SOON)
            if not all(player.user_id or player.computer for player in last.players):
                raise Refusal(SessionFault.REMATCH_IMPOSSIBLE)
            if offered := await games.open_rematch_of(self._db, last):
                return await self.join(caller, offered)
            players = tuple(
                replace(player, joined=player.user_id in (None, caller.user_id), would_abandon=False)
                for player in (*last.players[1:], last.players[0])
            )
            lobby = Session(
                game=last.game,
                place=replace(last.place, kind=caller.place.kind),
                options=last.options,
                assist=last.assist,
                feel=last.feel,
                clock=last.clock or DEFAULT_CLOCK,
                clock_asked=last.clock_asked,
                own_language=last.own_language,
                shuffle=False,
                rematch_of=last.id,
                players=players,
            )
            self._offers.check(caller.user_id, lobby.invited)
            return await self._create(caller, lobby)

    async def join(self, caller: Caller, game_id: int, colour: str | None = None) -> Session:
        """Seat the caller in the lobby, or change their colour if they are already seated."""
        async with self._lobby(caller, game_id) as lobby:
            seat = lobby.seat_of(caller.user_id)
            player = lobby.players[seat - 1] if seat else Player(user_id=caller.user_id, joined=False)
            if lobby.rematch_of and (seat is None or colour):
                raise Refusal(SessionFault.REMATCH_IS_CLOSED)
            if seat is None and (fault := lobby.why_closed):
                raise Refusal(fault)
            # Invited, they make the game unrated, which is not theirs to do to someone else's lobby.
            if seat is None and not lobby.unrated:
                await rights.check(self._db, caller, Right.COMPETE)
            if player.joined:
                if colour is None:
                    raise Refusal(
                        SessionFault.REMATCH_WAITS if lobby.rematch_of else SessionFault.ALREADY_JOINED
                    )
                return await self._save(caller, lobby, with_colour(lobby, player, colour))
            return await self._save(caller, lobby, with_seated(lobby, player, colour), _within_limit(caller))

    async def leave(self, caller: Caller, game_id: int) -> Session:
        """Leave the lobby, or decline its invitation. That closes a rematch, or an emptied lobby."""
        async with self._lobby(caller, game_id) as lobby:
            if lobby.seat_of(caller.user_id) is None:
                raise Refusal(SessionFault.NOTHING_TO_LEAVE)
            after = replace(lobby, players=tuple(p for p in lobby.players if p.user_id != caller.user_id))
            if lobby.host == caller.user_id:
                after = replace(after, host_person=None)
            declining = [player for player in lobby.invited if player.user_id == caller.user_id]
            for player in lobby.people_seated:
                self._offers.note(player.user_id, declining, is_declined=True)
            if not declining:
                self._offers.note(caller.user_id, lobby.invited)
            if after.host is None or lobby.rematch_of:
                return await self._close(caller, lobby, after, Stopped.DECLINED)
            return await self._save(caller, lobby, after)

    async def begin(self, caller: Caller, game_id: int) -> Session:
        async with self._lobby(caller, game_id) as lobby:
            if lobby.rematch_of:
                raise Refusal(SessionFault.REMATCH_WAITS)
            _check_seated(lobby, caller)
            if lobby.invited and lobby.host != caller.user_id:
                raise Refusal(SessionFault.SEAT_WAITS)
            if len(lobby.seated) not in lobby.seat_counts:
                raise Refusal(SessionFault.TOO_FEW, needed=lobby.seat_counts[0])
            return await self._save(caller, lobby, lobby, begin=True)

    async def cancel(self, caller: Caller, game_id: int) -> None:
        async with self._lobby(caller, game_id) as lobby:
            if await rights.why_not(self._db, caller, Right.MANAGE):
                check_host(lobby, caller)
            self._offers.note(lobby.host, lobby.invited)
            await self._close(caller, lobby, lobby, Stopped.CANCELLED)

    async def invite(self, caller: Caller, game_id: int, user_id: int) -> Session:
        async with self._changeable(caller, game_id) as lobby:
            (check_host if lobby.by_invitation else _check_seated)(lobby, caller)
            return await self._save(caller, lobby, self._inviting(lobby, caller, user_id))

    async def open_to_all(self, caller: Caller, game_id: int) -> Session:
        """Let anyone join the lobby, withdrawing the invitations if they hold every free seat."""
        async with self._changeable(caller, game_id) as lobby:
            check_host(lobby, caller)
            after = replace(lobby, by_invitation=False)
            if after.why_closed:
                self._offers.note(caller.user_id, lobby.invited)
                after = replace(after, players=after.seated)
            return await self._save(caller, lobby, after)

    async def close_to_strangers(self, caller: Caller, game_id: int) -> Session:
        """Let only those join whom the host invites."""
        async with self._changeable(caller, game_id) as lobby:
            check_host(lobby, caller)
            if lobby.challenge:
                raise Refusal(SessionFault.CHALLENGE_IS_OPEN)
            return await self._save(caller, lobby, replace(lobby, by_invitation=True))

    async def make_challenge(self, caller: Caller, game_id: int) -> Session:
        """Turn the lobby into an open challenge."""
        async with self.seeking_players(caller, game_id) as lobby:
            check_host(lobby, caller)
            return await self._save(caller, lobby, _as_challenge(lobby))

    async def set_shuffle(self, caller: Caller, game_id: int, shuffle: bool) -> Session:
        async with self._changeable(caller, game_id) as lobby:
            check_host(lobby, caller)
            return await self._save(caller, lobby, replace(lobby, shuffle=shuffle))

    async def set_terms(self, caller: Caller, game_id: int, terms: Terms) -> Session:
        async with self._changeable(caller, game_id) as lobby:
            check_host(lobby, caller)
            after = replace(lobby, options=terms.options, assist=terms.assist, feel=terms.feel)
            if (most := after.seat_counts[-1]) < len(after.seated):
                raise Refusal(SessionFault.TOO_MANY_SEATED, most=most, count=len(after.seated))
            if terms.clock is not None:
                after = replace(after, clock=terms.clock or after.clock, clock_asked=terms.clock != NO_CLOCK)
            if after.challenge and not after.is_slow:
                raise Refusal(SessionFault.CHALLENGE_IS_SLOW)
            return await self._save(
                caller, lobby, replace(in_order(after, terms.order), shuffle=terms.shuffle)
            )

    async def add_computer(self, caller: Caller, game_id: int, level: Level) -> Session:
        async with self._changeable(caller, game_id) as lobby:
            check_host(lobby, caller)
            return await self._save(caller, lobby, with_seated(lobby, Player(computer=level)))

    async def remove_computers(self, caller: Caller, game_id: int) -> Session:
        async with self._changeable(caller, game_id) as lobby:
            check_host(lobby, caller)
            people = tuple(player for player in lobby.players if not player.computer)
            return await self._save(caller, lobby, replace(lobby, players=people))

    @asynccontextmanager
    async def seeking_players(self, caller: Caller, game_id: int) -> AsyncIterator[Session]:
        """Lock and load a lobby, refusing unless the caller sits in it and anyone can join."""
        async with self._changeable(caller, game_id) as lobby:
            _check_seated(lobby, caller)
            if lobby.why_closed:
                raise Refusal(SessionFault.NOT_OPEN_TO_ALL)
            yield lobby

    @asynccontextmanager
    async def _lobby(self, caller: Caller, game_id: int) -> AsyncIterator[Session]:
        async with self._store.locked(game_id) as session:
            if not session.is_lobby:
                if session.is_over or session.seat_of(caller.user_id):
                    session.playing_seat(caller.user_id)
                    raise Refusal(SessionFault.ALREADY_PLAYING)
                raise Refusal(SessionFault.ALREADY_BEGUN)
            yield session

    @asynccontextmanager
    async def _changeable(self, caller: Caller, game_id: int) -> AsyncIterator[Session]:
        async with self._lobby(caller, game_id) as lobby:
            if lobby.rematch_of:
                raise Refusal(SessionFault.REMATCH_IS_CLOSED)
            yield lobby

    async def _create(self, caller: Caller, lobby: Session, *, begin: bool = False) -> Session:
        # Nothing can end an idle game where we are a guest, so there no game holds the channel.
        lobby = replace(lobby, shares_channel=lobby.shares_channel or lobby.challenge or lobby.place.is_guest)
        await self._channels.make_room(lobby)
        async with self._readying(lobby, begin=begin) as ready:
            return await self._store.create(ready, _within_limit(caller), by=caller)

    async def _save(
        self,
        caller: Caller,
        before: Session,
        changed: Session,
        also: Consequence | None = None,
        *,
        begin: bool = False,
    ) -> Session:
        async with self._readying(changed, begin=begin) as after:
            if before.shares_channel and not (after.is_lobby or after.challenge or after.place.is_guest):
                after = replace(after, shares_channel=False)
                await self._channels.make_room(after)
            return await self._store.save(before, after, also, by=caller)

    async def _close(self, caller: Caller, before: Session, after: Session, why: Stopped) -> Session:
        return await self._store.save(before, self._play.ended(after, why), by=caller)

    @asynccontextmanager
    async def _readying(self, lobby: Session, *, begin: bool) -> AsyncIterator[Session]:
        """Yield the lobby, ready to store: marked as rated or not, and begun if it is full or `begin`."""
        async with self._server_locks[lobby.place.guild_id or 0]:
            lobby = replace(lobby, unrated=await why_unrated(self._db, lobby, self._time.now()))
            full = len(lobby.players) if lobby.rematch_of else lobby.seat_counts[-1]
            if begin or len(lobby.seated) == full:
                lobby = replace(lobby, players=turn_order(lobby, self._rng))
                position = lobby.rules.start(len(lobby.players), lobby.options)
                clock = lobby.clock if lobby.has_clock else NO_CLOCK
                lobby = replace(lobby, clock=clock, position=position, began_at=self._time.now())
            yield with_fresh_deadline(lobby, self._time)

    def _inviting(self, lobby: Session, caller: Caller, user_id: int) -> Session:
        if lobby.place.kind is PlaceKind.DIRECT:
            raise Refusal(SessionFault.NOBODY_ELSE_HERE)
        if user_id == caller.user_id:
            raise Refusal(SessionFault.INVITING_SELF)
        if lobby.seat_of(user_id):
            raise Refusal(SessionFault.ALREADY_INVITED)
        if len(lobby.invited) >= MAX_INVITATIONS:
            raise Refusal(SessionFault.TOO_MANY_INVITED, limit=MAX_INVITATIONS)
        invited = Player(user_id=user_id, joined=False)
        self._offers.check(caller.user_id, [invited])
        return replace(lobby, players=(*lobby.players, invited))


async def _check_room(db: Connection, caller: Caller, *, for_more: int = 0) -> None:
    if await games.count_joined(db, caller.user_id) + for_more > MAX_OPEN_GAMES:
        raise Refusal(SessionFault.TOO_MANY_GAMES, limit=MAX_OPEN_GAMES)


def _within_limit(caller: Caller) -> Consequence:
    """A consequence that rolls back the change if it has seated the caller in too many games."""
    return lambda db, _before, _after: _check_room(db, caller)


def _as_challenge(lobby: Session) -> Session:
    if lobby.place.kind is PlaceKind.DIRECT:
        raise Refusal(SessionFault.NOBODY_ELSE_HERE)
    if not lobby.is_slow:
        raise Refusal(SessionFault.CHALLENGE_IS_SLOW)
    # Where we are a guest, every lobby waits for days, and there are no threads.
    return replace(lobby, challenge=not lobby.place.is_guest, shares_channel=True)


def _check_seated(lobby: Session, caller: Caller) -> None:
    if all(player.user_id != caller.user_id for player in lobby.seated):
        fault = None if lobby.seat_of(caller.user_id) else lobby.why_closed
        raise Refusal(fault or SessionFault.NOT_JOINED)


def check_host(lobby: Session, caller: Caller) -> None:
    if lobby.host != caller.user_id:
        raise Refusal(SessionFault.NOT_HOST)

"""Loads and saves sessions. The database is the truth; memory only spares us replaying logs."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import TypeAlias

from cachetools import LRUCache

from bot.rules.contract import State
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.rules.record import Record
from bot.sessions.faults import ChannelBusy, DamagedGame, SessionFault
from bot.sessions.games.pings import owed_a_ping, turn_has_passed
from bot.sessions.games.session import Session, Stopped
from bot.sessions.games.timing import next_timer, patience_for
from bot.sessions.locks import Locks
from bot.sessions.places import Caller
from bot.sessions.standings.scoring import record_results
from bot.sessions.timers.table import TimerKind, Timers
from bot.sessions.times import TimeSource
from data import clocks, deliveries, games, timers
from data.connection import Connection
from data.database import Database
from data.errors import Conflict, Undecodable
from data.games import StoredGame

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
_CACHED_POSITIONS = 1200

Consequence: TypeAlias = Callable[[Connection, Session | None, Session], Awaitable[None]]
"""A callback that runs in a change's transaction, with the session before (None if new) and after."""


class SessionStore:
    def __init__(self, database: Database, timer_table: Timers, time_source: TimeSource) -> None:
        self._database = database
        self._timers = timer_table
        self._time = time_source
        self._locks = Locks()
        self._subscribers: list[Callable[[Session], None]] = []
        self._consequences: list[Consequence] = []
        self._positions: LRUCache[int, tuple[int, State]] = LRUCache(_CACHED_POSITIONS)

    def subscribe(self, subscriber: Callable[[Session], None]) -> None:
        """Register a callback for every committed change. It must not block."""
        self._subscribers.append(subscriber)

    def follow_with(self, consequence: Consequence) -> None:
        """Register a callback that runs in every change's transaction, so that a crash cannot skip it."""
        self._consequences.append(consequence)

    async def find(self, game_id: int | None) -> Session | None:
        """Load a session, or give None. Unlike `get`, it also loads a closed lobby."""
        if game_id is None:
            return None
        try:
            stored = await games.load(self._database.reader, game_id, self._time.now())
            return Session(**vars(stored), position=await self._position(stored)) if stored else None
        except (Undecodable, Refusal) as error:
            log.error("Game %d cannot be read: %r", game_id, str(error))
            raise DamagedGame(game_id) from error

    async def get(self, game_id: int) -> Session:
        session = await self.find(game_id)
        if session is None or session.is_closed_lobby:
            raise Refusal(SessionFault.GONE)
        return session

    async def readable(self, game_ids: Iterable[int]) -> list[Session]:
        sessions = []
        for game_id in game_ids:
            with suppress(DamagedGame):
                sessions.append(await self.find(game_id))
        return [session for session in sessions if session]

    def lock(self, game_id: int) -> asyncio.Lock:
        return self._locks[game_id]

    @asynccontextmanager
    async def locked(self, game_id: int) -> AsyncIterator[Session]:
        """Take the game's lock and load it, so that it stays as it is until the block saves it."""
        async with self.lock(game_id):
            yield await self.get(game_id)

    async def create(
        self, session: Session, also: Consequence | None = None, *, by: Caller | None = None
    ) -> Session:
        """Store a new session. `also` runs in the same transaction, before the usual consequences."""
        session = self._stamped(session)
        try:
            async with self._database.transaction() as db:
                session = replace(session, id=await games.create(db, session))
                if also:
                    await also(db, None, session)
                await self._follow_up(db, None, session, by)
        except Conflict:
            raise ChannelBusy from None
        return await self.get(session.id)

    async def save(
        self, before: Session, after: Session, also: Consequence | None = None, *, by: Caller | None = None
    ) -> Session:
        """Store a change in one transaction with all that follows: results, timers, pings and delivery."""
        after = self._stamped(after)
        try:
            async with self._database.transaction() as db:
                await games.update(db, before, after)
                if also:
                    await also(db, before, after)
                await self._follow_up(db, before, after, by)
        except Conflict:
            raise (
                ChannelBusy(before.id)
                if before.shares_channel > after.shares_channel
                else Refusal(SessionFault.STALE)
            ) from None
        return after

    async def end_damaged(self, game_id: int) -> None:
        async with self._database.transaction() as db:
            await games.end_damaged(db, game_id, Stopped.DAMAGED, self._time.now())
            for kind in (TimerKind.CLOCK, TimerKind.COMPUTER, TimerKind.DELIVERY):
                await timers.clear(db, kind, game_id)

    async def announce(self, db: Connection, session: Session, by: Caller | None) -> None:
        """Mark the channel as behind, set a retry timer, and tell the subscribers after the commit."""
        await deliveries.fall_behind(db, [session.id], self._time.now())
        await self._timers.set(db, TimerKind.DELIVERY, session.id, session.place, after=FIRST_RETRY_SECONDS)
        db.on_commit(lambda: self._committed(session, by))

    async def set_next_timer(self, db: Connection, session: Session) -> None:
        if due := next_timer(session, self._time):
            kind, moment = due
            await self._timers.set(db, kind, session.id, session.place, after=moment - self._time.now())
        else:
            await timers.clear(db, TimerKind.CLOCK, session.id)

    async def _follow_up(
        self, db: Connection, before: Session | None, after: Session, by: Caller | None
    ) -> None:
        if before and before.place.channel_id != after.place.channel_id:
            await self._leave_channel(db, before, after)
        if after.is_finished:
            await record_results(db, after)
        await self.set_next_timer(db, after)
        if before and before.mover and before.delivery.pings and turn_has_passed(before, after):
            await deliveries.drop_ping(db, after.id, before.mover.person_id)
        if user_ids := owed_a_ping(before, after):
            await deliveries.owe_pings(db, after.id, user_ids, after.revision)
        for consequence in self._consequences:
            await consequence(db, before, after)
        await self.announce(db, after, by)
        if (patience := patience_for(before, after)) is not None:
            await clocks.hold(db, [after.id], self._time.now(), patience)

    async def _leave_channel(self, db: Connection, before: Session, after: Session) -> None:
        if left := await deliveries.move(db, after.id, after.place.channel_id):
            await self._timers.set(db, TimerKind.OLD_MESSAGE, left, before.place, after=0)

    def _stamped(self, session: Session) -> Session:
        return replace(session, revision=session.revision + 1, updated_at=self._time.now())

    def _committed(self, session: Session, by: Caller | None) -> None:
        if by:
            by.changed.add(session.id)
        if session.position:
            self._positions[session.id] = session.position_number, session.position
        for subscriber in self._subscribers:
            subscriber(session)

    async def _position(self, stored: StoredGame) -> State | None:
        if stored.game not in GAMES:
            raise Undecodable("it is of no game that we have")
        if stored.began_at is None:
            GAMES[stored.game].seat_counts(stored.options)
            return None
        number, position = self._positions.get(stored.id) or (0, None)
        if position is None or number != stored.position_number:
            record = Record(stored.game, len(stored.players), stored.options, stored.log)
            position = await asyncio.to_thread(record.replay)
        self._positions[stored.id] = stored.position_number, position
        return position

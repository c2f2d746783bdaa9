"""The record of what each channel has yet to see."""

from collections.abc import Collection
from dataclasses import replace

from bot.sessions.games.session import Session
from bot.sessions.games.store import FIRST_RETRY_SECONDS, SessionStore
from bot.sessions.places import Caller, Place, PlaceKind, Shards
from bot.sessions.timers.table import Timer, TimerKind, Timers
from bot.sessions.times import DAY, HOUR, MINUTE, TOKEN_LIFE, TimeSource
from data import clocks, deliveries, games, timers
from data.connection import Connection
from data.database import Database

_LONGEST_RETRY_SECONDS = 45
GIVE_UP_SECONDS = 7 * DAY
"""How long a result or a deletion is retried on a timer. A running game's board is retried for ever."""


def is_past_reach(place: Place, failing_for: float) -> bool:
    """Whether retrying is pointless, because the bot is a guest there and its tokens have expired."""
    return place.is_guest and failing_for > TOKEN_LIFE


def retry_delay(failing_for: float, *, is_shut: bool) -> float:
    """Seconds until the next try. A long-shut place gets an hour, since Discord says when it opens."""
    if is_shut and failing_for > 15 * MINUTE:
        return HOUR
    return min(max(failing_for, FIRST_RETRY_SECONDS), _LONGEST_RETRY_SECONDS)


class Deliveries:
    def __init__(
        self,
        database: Database,
        store: SessionStore,
        timer_table: Timers,
        time_source: TimeSource,
        shards: Shards,
    ) -> None:
        self._database = database
        self._store = store
        self._timers = timer_table
        self._time = time_source
        self._shards = shards

    async def behind_in(self, place: Place) -> list[int]:
        return await deliveries.behind_in(self._database.reader, place.channel_id)

    async def all_behind(self) -> list[int]:
        return await deliveries.all_behind(self._database.reader, self._shards)

    async def old_messages_in(self, place: Place) -> list[Timer]:
        return await timers.in_channel(self._database.reader, TimerKind.OLD_MESSAGE, place.channel_id)

    async def place_of(self, timer: Timer) -> Place:
        """The timer's place, with the kind of place looked up, since a timer does not store that."""
        kind = await games.kind_of_place(self._database.reader, timer.place.channel_id)
        return replace(timer.place, kind=kind or (PlaceKind.SERVER if timer.guild_id else PlaceKind.GUEST))

    async def repost(self, caller: Caller, session: Session, *, as_news: bool = False) -> None:
        """Have the session shown again. As news to one of its players, it is posted rather than edited."""
        async with self._database.transaction() as db:
            if as_news:
                await deliveries.owe_pings(db, session.id, [caller.user_id], session.revision)
            await self._store.announce(db, session, caller)

    async def stop_clocks(self, game_ids: Collection[int], since: float) -> None:
        """Stop these games' clocks from `since`, until each is shown again where people can play."""
        if game_ids:
            async with self._database.transaction() as db:
                await self.show_again(db, game_ids, since)

    async def show_again(self, db: Connection, game_ids: Collection[int], since: float | None = None) -> None:
        """Have these games shown at once. Their clocks stand from `since`, or from now, until they are."""
        await self._fall_behind(db, game_ids, since or self._time.now())
        await self._timers.set_each(db, TimerKind.DELIVERY, await deliveries.places_of(db, game_ids), after=0)

    async def note_shown(
        self,
        session: Session,
        message_id: int | None,
        strays: Collection[int] | None = None,
        *,
        playable: bool = True,
    ) -> None:
        """Record that this message shows the session.

        Unless `strays` is None, those messages are deleted, and the channel is searched for more copies.
        """
        now, shown = self._time.now(), session.delivery._replace(message_id=message_id)
        async with self._store.lock(session.id), self._database.transaction() as db:
            if not (
                stored := await clocks.release(db, session.id, session.place.channel_id, shown.changes, now)
            ):
                # It has been moved, or deleted, while this message was on its way.
                await self._discard(db, session.place, [message_id] if message_id else [])
                return
            if old := {session.delivery.message_id or 0, *(strays or ())} - {0, message_id or 0}:
                await self._discard(db, session.place, old)
            if strays is not None:
                await self._timers.set(
                    db, TimerKind.STRAY_BOARDS, session.id, session.place, after=FIRST_RETRY_SECONDS
                )
            await deliveries.note_shown(db, session.id, shown, session.revision, now)
            # The host may have slept, or its clock jumped, since the deadline was written on the board.
            deadline = stored.deadline
            is_outdated = deadline and session.deadline and abs(deadline - session.deadline) > MINUTE
            if is_outdated or not (playable or session.is_over):
                await self._fall_behind(db, [session.id], now)
            elif stored.changes == shown.changes:
                await self._caught_up(db, replace(session, deadline=deadline))
            elif deadline:
                # Or else a player who always has a step on its way would never run out of time.
                await self._timers.set(db, TimerKind.CLOCK, session.id, session.place, after=0)

    async def retry(self, timer: Timer, *, is_shut: bool, is_blocked: bool) -> None:
        """Set the timer again if its channel is still behind. `is_blocked` if the cause lies there."""
        session = await self._store.find(timer.subject)
        if session and session.ended_at and session.ended_at + GIVE_UP_SECONDS < self._time.now():
            await (self.note_shown(session, None) if session.is_lobby else self._timers.clear(timer))
            return
        async with self._database.transaction() as db:
            failing_for = self._time.now() - timer.set_at
            await deliveries.set_blocked(db, timer.subject, is_blocked)
            if not await deliveries.is_behind(db, timer.subject):
                await timers.clear(db, TimerKind.DELIVERY, timer.subject)
            elif session and is_past_reach(session.place, failing_for):
                await timers.finish(db, timer)
            else:
                await timers.postpone(db, timer, self._time.now() + retry_delay(failing_for, is_shut=is_shut))

    async def hurry(self, guild_id: int | None = None) -> None:
        """Make every postponed delivery due now, in one server or in all."""
        async with self._database.transaction() as db:
            await self._timers.hurry(db, self._shards, guild_id)

    async def discard(self, place: Place, message_ids: Collection[int]) -> None:
        async with self._database.transaction() as db:
            await self._discard(db, place, message_ids)

    async def _fall_behind(self, db: Connection, game_ids: Collection[int], since: float) -> None:
        await deliveries.fall_behind(db, game_ids, since)
        await clocks.hold(db, game_ids, since)

    async def _caught_up(self, db: Connection, session: Session) -> None:
        await timers.clear(db, TimerKind.DELIVERY, session.id)
        if session.is_closed_lobby:
            await games.delete(db, [session.id])
        elif session.deadline is not None:
            await self._store.set_next_timer(db, session)

    async def _discard(self, db: Connection, place: Place, message_ids: Collection[int]) -> None:
        places = dict.fromkeys(message_ids, place)
        await self._timers.set_each(db, TimerKind.OLD_MESSAGE, places, after=FIRST_RETRY_SECONDS)

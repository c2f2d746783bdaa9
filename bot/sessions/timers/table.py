"""Setting timers. Each is a row, written in the transaction of the change that calls for it."""

from collections.abc import Awaitable, Callable, Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from bot.sessions.times import TimeSource
from data import timers
from data.connection import Connection
from data.database import Database
from data.places import Place, Shards
from data.timers import Timer as Timer

Handler: TypeAlias = Callable[[Timer, float], Awaitable[None]]
"""Handles a due timer, and must set it anew or clear it.

It is also given the time, which for a deadline is that of the last sign of life.
"""


class TimerKind(StrEnum):
    """The core's timers. A feature has kinds of its own. The values are stored."""

    CLOCK = auto()
    """A game's reminder or deadline, or a lobby's expiry."""
    COMPUTER = auto()
    DELIVERY = auto()
    OLD_MESSAGE = auto()
    STRAY_BOARDS = auto()
    THREAD = auto()
    """Updating the name and starter message of a game's thread."""
    UNUSED_THREADS = auto()
    """Removing the threads that were opened for a game that never came."""
    HELLO = auto()
    PANEL = auto()
    """The home panel in a server's chosen channel."""
    REMOVAL = auto()
    SCRUB = auto()
    WIPE_LOG = auto()
    LINKS = auto()


class Timers:
    def __init__(self, database: Database, time_source: TimeSource) -> None:
        self._database = database
        self._time = time_source
        self._subscribers: list[Callable[[float], None]] = []
        self._waiting_for_channels: list[str] = []
        self.handlers: dict[str, Handler] = {}

    def handle(self, kind: str, handler: Handler, *, waits_for_channel: bool = False) -> None:
        """Register a kind's handler. With `waits_for_channel`, `hurry` makes its timers due."""
        self.handlers[kind] = handler
        if waits_for_channel:
            self._waiting_for_channels.append(kind)

    def subscribe(self, subscriber: Callable[[float], None]) -> None:
        """Register a callback that gets the soonest due time whenever timers are set."""
        self._subscribers.append(subscriber)

    async def set(self, db: Connection, kind: str, subject: int, place: Place, *, after: float) -> Timer:
        """Set the subject's timer of this kind, replacing any that it has."""
        return (await self.set_each(db, kind, {subject: place}, after=after))[0]

    async def set_each(
        self, db: Connection, kind: str, places: Mapping[int, Place], *, after: float
    ) -> list[Timer]:
        """Set a timer for each subject, in its place."""
        now = self._time.now()
        new = [
            Timer(kind, subject, at.guild_id, at.channel_id, now, now + after)
            for subject, at in places.items()
        ]
        if new:
            await timers.put(db, new)
            db.on_commit(lambda: self._announce(now + after))
        return new

    async def set_global(self, db: Connection, kind: str, *, after: float) -> None:
        """Set the single timer of a kind that belongs to no game or server."""
        await self.set(db, kind, 0, Place(None, 0), after=after)

    async def hurry(self, db: Connection, shards: Shards, guild_id: int | None) -> None:
        """Make due now the timers that wait for a channel: in one server, or without one in all."""
        now = self._time.now()
        for kind in self._waiting_for_channels:
            await timers.hurry(db, kind, shards, guild_id, now)
        db.on_commit(lambda: self._announce(now))

    async def postpone(self, timer: Timer, seconds: float) -> None:
        async with self._database.transaction() as db:
            await timers.postpone(db, timer, self._time.now() + seconds)

    async def clear(self, timer: Timer) -> None:
        """Delete the timer, unless it has been set again since it rang. `postpone` does likewise."""
        async with self._database.transaction() as db:
            await timers.finish(db, timer)

    def _announce(self, due_at: float) -> None:
        for subscriber in self._subscribers:
            subscriber(due_at)

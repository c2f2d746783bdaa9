"""Gives back the time in which the bot could not take a move, whatever the reason was.

A heartbeat is stored while all is well. After a restart, a sleep, a lost connection or a failed write, the
time since the last one is given back, so any error is in the players' favour.
"""

from collections.abc import Awaitable, Callable, Sequence

from bot.sessions.clock import Clock
from data import clocks, timers
from data.connection import Connection
from data.database import Database
from data.places import Shards

_HEARTBEAT_SECONDS = 15
_DRIFT_SECONDS = 2
_NOTICEABLE_SHARE = 0.05
"""A board is shown again if it has gained more than this share of a turn."""
_GAMES_AT_ONCE = 4000
"""In the order of their ids, so that each transaction writes few pages."""


class Uptime:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        shards: Shards,
        show_again: Callable[[Connection, Sequence[int]], Awaitable[None]],
        is_connected: Callable[[], Awaitable[bool]],
    ) -> None:
        self._is_connected = is_connected
        self._database = database
        self._clock = clock
        self._shards = shards
        self._show_again = show_again
        self._consequences: list[Callable[[Connection], Awaitable[None]]] = []
        self._interrupted = True
        self._failed_writes = 0
        self._alive_at = 0.0
        self._offset = 0.0

    @property
    def clock_has_jumped(self) -> bool:
        """The host has slept, or its wall clock has been set."""
        return abs(self._wall_offset() - self._offset) > _DRIFT_SECONDS

    def follow_with(self, consequence: Callable[[Connection], Awaitable[None]]) -> None:
        """For what should be stored about once a minute. It is written in each heartbeat's transaction."""
        self._consequences.append(consequence)

    def interrupt(self) -> None:
        self._interrupted = True

    async def account(self, *, exactly: bool = False) -> float:
        """Returns a moment up to which every clock is right. With `exactly`, a heartbeat is stored for it."""
        now, failed_writes = self._clock.now(), self._database.failed_writes
        self._interrupted |= self.clock_has_jumped or failed_writes != self._failed_writes
        self._offset, self._failed_writes = self._wall_offset(), failed_writes
        if self._interrupted:
            await self._give_back(now)
        if self._interrupted or exactly or now - self._alive_at >= _HEARTBEAT_SECONDS:
            async with self._database.transaction() as db:
                await clocks.note_alive(db, self._shards, now)
                for consequence in self._consequences:
                    await consequence(db)
            self._alive_at, self._interrupted = now, False
        return now

    async def _give_back(self, now: float) -> None:
        async with self._database.transaction() as db:
            await timers.recall_from_the_future(db, self._shards, now)
        async for ids in clocks.batches(self._database.reader, _GAMES_AT_ONCE):
            async with self._database.transaction() as db:
                moved = await clocks.give_back_downtime(db, self._shards, ids, now, _NOTICEABLE_SHARE)
                await self._show_again(db, moved)

    def _wall_offset(self) -> float:
        return self._clock.now() - self._clock.monotonic()

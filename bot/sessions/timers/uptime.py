"""Charges time only between signs of life from Discord, and gives back the rest.

After a restart, a freeze, a silent network or a failed write, all the time since the last sign is given back,
so any error is in the players' favour.
"""

import math
from collections.abc import Awaitable, Callable, Sequence

from bot.sessions.times import MINUTE, TimeSource
from data import clocks, timers
from data.connection import Connection
from data.database import Database
from data.places import Shards

_HEARTBEAT_SECONDS = 15
"""A sign of life is stored at most this often."""
_CLOSELY_WATCHED = 15 * MINUTE
"""How long before a deadline or reminder signs of life become frequent. Otherwise it is one a minute."""
_DRIFT_SECONDS = 2
_SLOWEST_ANSWER = 3
_NOTICEABLE_SHARE = 0.05
"""A board is shown again each time that it has gained this share of a turn."""
_GAMES_AT_ONCE = 4000
"""How many games get time back in one transaction. They go by id, so that each writes few pages."""


class Uptime:
    def __init__(
        self,
        database: Database,
        time_source: TimeSource,
        shards: Shards,
        show_again: Callable[[Connection, Sequence[int]], Awaitable[None]],
        is_connected: Callable[[], Awaitable[bool]],
    ) -> None:
        self._is_connected = is_connected
        self._database = database
        self._time = time_source
        self._shards = shards
        self._show_again = show_again
        self._consequences: list[Callable[[Connection], Awaitable[None]]] = []
        self.alive_at: float | None = None
        """The last sign of life. Unless there has been an interruption, every clock is right up to then."""
        self._interrupted = True
        self._asked_at = self._stored_at = -math.inf
        self._expected_by = math.inf
        self._failed_writes = 0
        self._offset = self._given_back = 0.0

    @property
    def clock_has_jumped(self) -> bool:
        """Whether the host has slept, or its wall clock has been set."""
        return abs(self._wall_offset() - self._offset) > _DRIFT_SECONDS

    def follow_with(self, consequence: Callable[[Connection], Awaitable[None]]) -> None:
        """Register a callback that runs in each heartbeat's transaction, about once a minute."""
        self._consequences.append(consequence)

    def interrupt(self) -> None:
        self._interrupted, self._asked_at = True, -math.inf

    def expect_by(self, moment: float) -> None:
        """Count it as a freeze unless `next_check` is called by then."""
        self._expected_by = min(self._expected_by, moment)

    def vouches_for(self, moment: float) -> bool:
        """Whether the bot is known to have been reachable up to this moment."""
        return not self._interrupted and self.alive_at is not None and moment <= self.alive_at

    def next_check(self, deadline: float) -> float:
        """When to `check`, given the soonest deadline. Coming back later than that counts as a freeze."""
        now = self._time.now()
        self._notice_interruptions()
        is_close = self._interrupted or deadline - now < _CLOSELY_WATCHED
        moment = self._asked_at + (self._time.pulse if is_close else self._time.longest_sleep)
        if not (self._interrupted or self.vouches_for(deadline)):
            moment = min(moment, deadline)
        self._expected_by = max(moment, now)
        return moment

    async def check(self, *, is_last: bool = False) -> None:
        """Ask Discord for a sign of life, and on getting one give back what has been lost."""
        self._notice_interruptions()
        asked_at = self._time.now()
        self._expected_by = asked_at + _SLOWEST_ANSWER
        is_answered = await self._is_connected()
        if self._notice_interruptions() or not is_answered:
            self._interrupted, self._asked_at = True, self._time.now()
            return
        if self._interrupted:
            await self._give_back(self._time.now())
            self._expected_by = self._time.now() + _SLOWEST_ANSWER
        if self._interrupted or is_last or asked_at - self._stored_at >= _HEARTBEAT_SECONDS:
            async with self._database.transaction() as db:
                await clocks.note_alive(db, self._shards, asked_at)
                for consequence in self._consequences:
                    await consequence(db)
            self._stored_at = asked_at
        self.alive_at, self._asked_at, self._interrupted = asked_at, self._time.now(), False

    def _notice_interruptions(self) -> bool:
        was_frozen = self._time.now() > self._expected_by + _DRIFT_SECONDS
        is_new = was_frozen or self.clock_has_jumped or self._database.failed_writes != self._failed_writes
        if self.clock_has_jumped and self.alive_at is not None:
            # After a step back the last sign would lie in the future, and no time would seem lost since.
            self.alive_at += min(0, self._wall_offset() - self._offset)
        self._offset, self._failed_writes = self._wall_offset(), self._database.failed_writes
        if is_new:
            self._expected_by = math.inf
            self.interrupt()
        return is_new

    async def _give_back(self, now: float) -> None:
        async with self._database.transaction() as db:
            await timers.recall_from_the_future(db, self._shards, now)
        async for ids in clocks.batches(self._database.reader, _GAMES_AT_ONCE):
            async with self._database.transaction() as db:
                moved = await clocks.give_back_downtime(
                    db, self._shards, ids, self.alive_at, now, _NOTICEABLE_SHARE, self._given_back
                )
                await self._show_again(db, moved)
        self._given_back += max(0, now - (self.alive_at or now))

    def _wall_offset(self) -> float:
        return self._time.now() - self._time.monotonic()

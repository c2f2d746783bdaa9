"""Attends to whatever falls due, and gives back the time for which the bot was down."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

from bot.computer.workers import WorkersBusy
from bot.sessions.clock import DAY, HOUR, MINUTE, Clock
from bot.sessions.faults import DamagedGame
from bot.sessions.games.deadlines import Deadlines
from bot.sessions.people.servers import Servers
from bot.sessions.timers.alarm import Alarm
from data import schedule
from data.database import Database
from data.schedule import Shards

log = logging.getLogger(__name__)

_AT_ONCE = 16
_RETRY_SECONDS = 20
_BUSY_RETRY_SECONDS = 6
_SHOWING_DELAYS = (15, MINUTE, 10 * MINUTE, HOUR)
_HEARTBEAT_SECONDS = (15, HOUR)


class Timekeeper:
    def __init__(
        self, database: Database, clock: Clock, shards: Shards, deadlines: Deadlines, servers: Servers
    ) -> None:
        self._database = database
        self._clock = clock
        self._shards = shards
        self._deadlines = deadlines
        self._servers = servers
        self._alarm = Alarm(clock, self._ring)
        self._ringing = asyncio.Lock()
        self._running = False
        self._closed = False
        self._downtime_owed = False
        self._alive_at = -math.inf
        self._attending: set[int] = set()
        self._resting: set[int] = set()
        self._showing_later: set[int] = set()

    def resume(self) -> None:
        """Run the clocks, first giving back the time since they last ran."""
        if not self._running and not self._closed:
            self._running = self._downtime_owed = True
            self._alarm.set(self._clock.now())

    async def pause(self) -> None:
        """Stop the clocks, because players cannot reach the bot."""
        if self._running:
            self._running = False
            self._alarm.clear()
            if not self._downtime_owed:
                await self._logging_failure(self._note_alive)

    async def close(self) -> None:
        self._closed = True
        await self.pause()
        await self._alarm.close()

    def expect(self, due_at: float) -> None:
        """Wake in time for this moment, and on the way often enough to leave a recent heartbeat.

        After a crash, time is given back from the last heartbeat. So the nearer a deadline, the
        more often we beat, and any error is in the players' favour.
        """
        if self._running:
            now = self._clock.now()
            shortest, longest = _HEARTBEAT_SECONDS
            self._alarm.set(min(due_at, now + min(max((due_at - now) / 4, shortest), longest)))

    def show_later(self, game_id: int) -> None:
        """Keep trying to show a game whose board did not get through."""
        if game_id not in self._showing_later and not self._closed:
            self._showing_later.add(game_id)
            self._alarm.spawn(self._keep_showing(game_id))

    async def _keep_showing(self, game_id: int) -> None:
        for delay in _SHOWING_DELAYS:
            await self._clock.sleep(delay)
            await self._show([game_id])
        self._showing_later.discard(game_id)

    async def _ring(self, seconds_late: float) -> None:
        # Ringing very late means that the machine was suspended.
        self._downtime_owed |= seconds_late > MINUTE
        async with self._ringing:
            if self._running and not await self._logging_failure(self._attend_to_all):
                self.expect(self._clock.now() + _RETRY_SECONDS)

    async def _attend_to_all(self) -> None:
        now = self._clock.now()
        if self._downtime_owed:
            await self._catch_up(now)
        elif now - self._alive_at >= _HEARTBEAT_SECONDS[0]:
            await self._note_alive()
        if (next_deletion := await self._servers.delete_expired()) and self._running:
            self._alarm.set(next_deletion)
        room = _AT_ONCE - len(self._attending)
        skip = self._attending | self._resting
        for game_id, due_at in await schedule.soonest(self._database.reader, self._shards, room, skip):
            if due_at > now:
                self.expect(due_at)
                break
            self._attending.add(game_id)
            self._alarm.spawn(self._attend(game_id))

    async def _catch_up(self, now: float) -> None:
        async with self._database.transaction() as db:
            await schedule.give_back_downtime(db, self._shards, now)
        self._downtime_owed, self._alive_at = False, now
        self._alarm.spawn(self._show(await schedule.unshown(self._database.reader, self._shards, now - DAY)))

    async def _show(self, game_ids: list[int]) -> None:
        for game_id in game_ids:
            await self._logging_failure(partial(self._deadlines.announcer.announce, game_id))

    async def _attend(self, game_id: int) -> None:
        """One game's trouble never stops the others: it rests for a while, and is tried again."""
        rest: float = 0
        try:
            await self._deadlines.attend(game_id)
        except WorkersBusy:
            rest = _BUSY_RETRY_SECONDS
        except DamagedGame:
            rest = DAY
        except Exception:
            log.exception("Could not attend to game %d.", game_id)
            rest = _RETRY_SECONDS
        self._attending.discard(game_id)
        if rest:
            self._resting.add(game_id)
            self.expect(self._clock.now())
            await self._clock.sleep(rest)
            self._resting.discard(game_id)
        self.expect(self._clock.now())

    async def _note_alive(self) -> None:
        now = self._clock.now()
        async with self._database.transaction() as db:
            await schedule.note_alive(db, self._shards, now)
        self._alive_at = now

    async def _logging_failure(self, work: Callable[[], Awaitable[None]]) -> bool:
        try:
            await work()
        except Exception:
            log.exception("The clocks met an error, and will carry on.")
            return False
        return True

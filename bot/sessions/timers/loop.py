"""The one loop that sleeps on the table of timers."""

import asyncio
import logging
import math
from collections import Counter

from bot.sessions.faults import DamagedGame
from bot.sessions.tasks import Tasks, logging_failure
from bot.sessions.timers.table import Timer, TimerKind, Timers
from bot.sessions.timers.uptime import Uptime
from bot.sessions.times import DAY, TimeSource
from data import timers
from data.database import Database
from data.places import Shards

log = logging.getLogger(__name__)

_AT_ONCE = 24
"""The most timers of one kind that are handled at once, so that a stuck kind holds up no other."""
_RETRY_SECONDS = 10
_SHORTEST_SLEEP = 0.001


class TimerLoop:
    def __init__(
        self, database: Database, time_source: TimeSource, shards: Shards, table: Timers, uptime: Uptime
    ) -> None:
        self._database = database
        self._time = time_source
        self._shards = shards
        self._table = table
        self.uptime = uptime
        self._tasks = Tasks()
        self._awake = asyncio.Lock()
        self._running = False
        self._wakes_at = math.inf
        self._sleeper: asyncio.Task[None] | None = None
        self._in_hand: set[tuple[str, int]] = set()
        table.subscribe(self._timer_was_set)

    def resume(self) -> None:
        """Run the clocks, first giving back the time since they last ran."""
        if not self._running:
            self._running = True
            self._wake_by(self._time.now())

    def pause(self) -> None:
        """Stop the clocks as of the last sign of life, because players cannot reach the bot."""
        self._running = False
        self._stop_sleeping()
        self.uptime.interrupt()

    async def close(self) -> None:
        was_running, self._running = self._running, False
        self._stop_sleeping()
        if was_running:
            async with self._awake:
                with logging_failure("stop the clocks"):
                    await self.uptime.check(is_last=True)
        await self._tasks.close()

    def _timer_was_set(self, due_at: float) -> None:
        # A new deadline may need closer watching long before it is due.
        soon = self._time.now() + self._time.pulse
        self.uptime.expect_by(soon)
        self._wake_by(min(due_at, soon))

    def _wake_by(self, moment: float) -> None:
        now = self._time.now()
        moment = now if self.uptime.clock_has_jumped else max(moment, now)
        if self._running and (moment < self._wakes_at or self.uptime.clock_has_jumped):
            self._stop_sleeping()
            self._wakes_at, self._sleeper = moment, self._tasks.spawn(self._sleep(moment - now))

    def _stop_sleeping(self) -> None:
        sleeper, self._sleeper = self._sleeper, None
        if sleeper:
            sleeper.cancel()
        self._wakes_at = math.inf

    async def _sleep(self, seconds: float) -> None:
        await self._time.sleep(seconds)
        async with self._awake:
            self._sleeper = None
            self._stop_sleeping()
            seconds = _RETRY_SECONDS
            with logging_failure("look at the timers"):
                seconds = await self._start_what_is_due()
            self._wake_by(self._time.now() + seconds)

    async def _start_what_is_due(self) -> float:
        """Start the handlers of the timers that are due, and return how long to sleep."""
        limits = dict.fromkeys(map(str, self._table.handlers), _AT_ONCE)
        in_hand = Counter(kind for kind, _subject in self._in_hand)
        # One that finishes during the read may be in it as it was.
        skip = set(self._in_hand)
        soonest = await timers.soonest(self._database.reader, self._shards, limits)
        waiting = [timer for timer in soonest if timer[:2] not in skip]
        deadline = min((timer.due_at for timer in waiting if timer.kind == TimerKind.CLOCK), default=math.inf)
        now, next_due = self._time.now(), self.uptime.next_check(deadline)
        if next_due <= now:
            await self.uptime.check()
            return 0
        for timer in waiting:
            is_deadline = timer.kind == TimerKind.CLOCK
            if timer.due_at > now:
                next_due = min(next_due, timer.due_at)
            elif is_deadline and not self.uptime.vouches_for(timer.due_at):
                continue
            elif self._running and in_hand[timer.kind] < _AT_ONCE:
                in_hand[timer.kind] += 1
                self._in_hand.add(timer[:2])
                self._tasks.spawn(self._handle(timer, (is_deadline and self.uptime.alive_at) or now))
        return min(max(next_due - self._time.now(), _SHORTEST_SLEEP), self._time.longest_sleep)

    async def _handle(self, timer: Timer, now: float) -> None:
        """Run a timer's handler. If it fails, log that and postpone the timer."""
        retry: float = _RETRY_SECONDS
        with logging_failure(f"attend to the {timer.kind} timer of {timer.subject}"):
            try:
                await self._table.handlers[timer.kind](timer, now)
                retry = 0
            except DamagedGame:
                retry = DAY
        if retry:
            with logging_failure("postpone a timer"):
                await self._table.postpone(timer, retry)
        self._in_hand.discard(timer[:2])
        self._wake_by(self._time.now())

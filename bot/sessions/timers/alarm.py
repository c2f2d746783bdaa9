"""Wakes a callback at the earliest of the moments asked for, without polling."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Coroutine

from bot.sessions.clock import Clock


class Alarm:
    def __init__(self, clock: Clock, ring: Callable[[float], Awaitable[None]]) -> None:
        """`ring` is told how many seconds late it is."""
        self._clock = clock
        self._ring = ring
        self._moment = math.inf
        self._sleeper: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def set(self, moment: float) -> None:
        moment = max(moment, self._clock.now())
        if moment < self._moment:
            self.clear()
            self._moment, self._sleeper = moment, self.spawn(self._sleep_until(moment))

    def clear(self) -> None:
        if self._sleeper:
            self._sleeper.cancel()
        self._moment, self._sleeper = math.inf, None

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """Run work in the background until it ends or the alarm is closed."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _sleep_until(self, moment: float) -> None:
        await self._clock.sleep(moment - self._clock.now())
        self._moment, self._sleeper = math.inf, None
        await self._ring(self._clock.now() - moment)

"""The machine that runs the bot: its clocks, and the supervisor that starts, stops and kills it."""

import asyncio
import logging
from contextvars import Context
from random import Random

from bot.app import create_bot
from bot.cogs.requests import DISCORD_ERRORS
from bot.sessions.times import TimeSource
from data.errors import StorageError
from tests.discord_model.payloads import TOKEN
from tests.simulation.harness.loop import PROCESS, Process

log = logging.getLogger(__name__)

_EPOCH = 1_800_000_000
_STOPPING_PATIENCE = 30
_RESTART_DELAY = 10
_FAIR_REASONS_NOT_TO_START = (*DISCORD_ERRORS, StorageError)


class Time:
    """Timers are the loop's. Real time also passes while the host sleeps. The wall clock may be wrong."""

    def __init__(self, loop):
        self.slept = 0
        self.wall_error = 0
        self._loop = loop

    def real(self):
        return _EPOCH + self._loop.time() + self.slept

    def wall(self):
        return self.real() + self.wall_error

    def since_start(self):
        return self.real() - _EPOCH


class Host:
    def __init__(self, database, time, obstacles, seed):
        self.failed_starts = 0
        self._database = database
        self._time = time
        self._obstacles = obstacles
        self._seeds = Random(seed)
        self._process = self._serving = self._next_start = None

    def start(self):
        assert self._process is None
        self._process, context = Process(), Context()
        context.run(PROCESS.set, self._process)
        self._serving = asyncio.get_running_loop().create_task(self._serve(), context=context)
        self._obstacles.mark("bot down", False)

    async def stop(self):
        """As SIGTERM does, with a kill if that takes too long."""
        self._obstacles.mark("bot down", True)
        if self._process:
            self._serving.cancel()
            await asyncio.wait([self._serving], timeout=_STOPPING_PATIENCE)
        self.kill()

    def kill(self):
        self._obstacles.mark("bot down", True)
        if self._next_start:
            self._next_start.cancel()
        process, self._process = self._process, None
        if process:
            process.is_dead = True
            for file in process.files:
                file.stop()
            _cancel_until_gone(process)

    def sleep(self, seconds):
        """The wall clock and Discord's time jump, and timers do not."""
        self._obstacles.mark("host asleep", True)
        self._time.slept += seconds
        self._obstacles.mark("host asleep", False)

    def freeze(self, seconds):
        """All three move on while the bot does not run, as in a paused virtual machine."""
        self._obstacles.mark("host asleep", True)
        asyncio.get_running_loop().skip(seconds)
        self._obstacles.mark("host asleep", False)

    def step_wall_clock(self, seconds):
        self._time.wall_error += seconds

    async def _serve(self):
        time_source = TimeSource(now=self._time.wall, sleep=asyncio.sleep)
        self.bot = bot = create_bot(
            self._database, time_source=time_source, rng=Random(self._seeds.getrandbits(64))
        )
        try:
            async with bot:
                await bot.start(TOKEN)
        except Exception as error:
            if not isinstance(error, _FAIR_REASONS_NOT_TO_START):
                log.exception("The bot crashed.")
            if not asyncio.current_task().cancelling():
                self.failed_starts += 1
                asyncio.get_running_loop().call_soon(self._start_again_later, context=Context())

    def _start_again_later(self):
        self.kill()
        self._next_start = asyncio.get_running_loop().call_later(_RESTART_DELAY, self.start)


def _cancel_until_gone(process):
    if process.tasks:
        for task in process.tasks:
            task.cancel()
            task.add_done_callback(_ignore_outcome)
        asyncio.get_running_loop().call_later(0.001, _cancel_until_gone, process)


def _ignore_outcome(task):
    if not task.cancelled():
        task.exception()

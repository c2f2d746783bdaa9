"""Everything that is replaced while a simulation runs. None of it is the bot's own code."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import partial
from unittest.mock import patch

import aiosqlite
import yarl
from discord import Locale

from tests.simulation.harness.session import API_URL, GATEWAY_URL, Session

_REAL_CONNECT, _REAL_SUBMIT = aiosqlite.connect, ThreadPoolExecutor.submit


class _NoHeartbeat:
    """discord.py's is a thread that keeps real time."""

    latency = 0.0

    def __init__(self, **_options):
        self.start = self.stop = self.tick = self.ack = lambda: None

    def get_payload(self):
        return {"op": 1, "d": None}

    beat = get_payload


class _SteadyBackoff:
    """discord.py's is drawn from a source that cannot be seeded."""

    def delay(self):
        return 7.0


def _run_here(_pool, job):
    """A real worker process costs more to start than a whole run."""
    future = Future()
    try:
        future.set_result(job())
    except Exception as error:
        future.set_exception(error)
    return future


@contextmanager
def simulated_surroundings(loop, network, disk, wall_time):
    replacements = {
        "aiohttp.ClientSession": partial(Session, network),
        "aiohttp.TCPConnector": lambda **_options: None,
        "aiosqlite.connect": disk.connect,
        "concurrent.futures.ProcessPoolExecutor.submit": _run_here,
        "discord.http.Route.BASE": API_URL,
        "discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY": yarl.URL(GATEWAY_URL),
        "discord.gateway.KeepAliveHandler": _NoHeartbeat,
        "discord.shard.ExponentialBackoff": _SteadyBackoff,
        "discord.utils.utcnow": lambda: datetime.fromtimestamp(wall_time(), UTC),
        # Trying each of the commands' words in thirty languages is most of what a start costs.
        "discord.app_commands.commands.Locale": [Locale.danish],
        "discord.app_commands.transformers.Locale": [Locale.danish],
    }
    with ExitStack() as stack:
        stack.enter_context(patch.object(ThreadPoolExecutor, "submit", loop.submit))
        for target, replacement in replacements.items():
            stack.enter_context(patch(target, replacement))
        yield


def outside_the_simulation(function, *arguments, wall_time):
    """Call it as if in another program: with real threads and its own loop, while ours stands still."""
    with (
        patch("aiosqlite.connect", _REAL_CONNECT),
        patch.object(ThreadPoolExecutor, "submit", _REAL_SUBMIT),
        patch("time.time", wall_time),
        ThreadPoolExecutor(1) as thread,
    ):
        return thread.submit(function, *arguments).result()

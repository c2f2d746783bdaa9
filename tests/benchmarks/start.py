"""Start-up time and idle memory, with ten times the stored running games."""

import asyncio
import time
from contextlib import AsyncExitStack
from statistics import median

from tests.benchmarks.rig import against, hosting, megabytes, stock_running_games
from tests.process.stand_in import places, until

SIZES = (1000, 10_000)
ROUNDS = 5
IDLE_SECONDS = 2
MOST_GROWTH = 1.5


def measure():
    return asyncio.run(_measure())


async def _measure():
    async with AsyncExitStack() as stack:
        # The same servers and channels for both, so that only the stored games differ.
        hosts = [await stack.enter_async_context(hosting(places(max(SIZES)))) for _ in SIZES]
        for host, size in zip(hosts, SIZES, strict=True):
            await stock_running_games(host, size)
        rounds = [[await _start_once(host) for host in hosts] for _ in range(ROUNDS)]
    few, many = (
        [median(figures) for figures in zip(*starts, strict=True)] for starts in zip(*rounds, strict=True)
    )
    lines = [f"Start-up: {SIZES[0]:,} and {SIZES[1]:,} running games, median of {ROUNDS} starts in turn"]
    for name, unit, small, large in zip(
        ("until the clocks run", "idle memory"), ("s", "MB"), few, many, strict=True
    ):
        verdict = against(f"at most {MOST_GROWTH}", large / small <= MOST_GROWTH)
        lines.append(
            f"  {name:22}{small:6.2f} {unit:2} {large:6.2f} {unit:2}  {large / small:.2f} × {verdict}"
        )
    return lines


async def _start_once(host):
    started = time.time()
    bot = await host.start()
    # The first heartbeat is committed together with the time given back to every game.
    await until(lambda: host.ledger.rows("SELECT * FROM heartbeats WHERE alive_at > ?", started))
    seconds = time.time() - started
    await asyncio.sleep(IDLE_SECONDS)
    memory = megabytes(bot)
    await bot.stop()
    return seconds, memory

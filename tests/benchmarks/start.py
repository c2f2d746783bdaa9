"""Start-up time and idle memory, with a hundred times the stored running games."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import AsyncExitStack, closing
from statistics import median

from tests.benchmarks.rig import against, cpu_seconds, hosting, megabytes, stock_running_games
from tests.data.files import copy_rows
from tests.process.stand_in import places, until

SIZES = (1000, 100_000)
CHANNELS = 10_000
ROUNDS = 11
IDLE_SECONDS = 2
MOST_GROWTH = 1.5
LATE_SERVERS_SECONDS = 2
"""discord.py's fixed wait, which would hide any growth. A short one makes some of 1,000 servers seem down."""


def measure():
    return asyncio.run(_measure())


async def _measure():
    async with AsyncExitStack() as stack:
        # The same servers and channels for both, so that only the stored games differ.
        hosts = [await stack.enter_async_context(hosting(places(CHANNELS))) for _ in SIZES]
        await stock_running_games(hosts[0], SIZES[0])
        _multiply(shutil.copy(hosts[0].database, hosts[1].database), SIZES[1] // SIZES[0])
        rounds = [[await _start_once(host) for host in hosts] for _ in range(ROUNDS)]
    few, many = (
        [median(figures) for figures in zip(*starts, strict=True)] for starts in zip(*rounds, strict=True)
    )
    lines = [f"Start-up: {SIZES[0]:,} and {SIZES[1]:,} running games, median of {ROUNDS} starts in turn"]
    for name, unit, small, large in zip(
        ("until the clocks run", "CPU time until idle", "idle memory"),
        ("s", "s", "MB"),
        few,
        many,
        strict=True,
    ):
        verdict = against(f"at most {MOST_GROWTH}", large / small <= MOST_GROWTH)
        lines.append(
            f"  {name:22}{small:6.2f} {unit:2} {large:6.2f} {unit:2}  {large / small:.2f} × {verdict}"
        )
    return lines


def _multiply(path, times):
    """The copies share their originals' channels, and have empty logs, which a start never reads."""
    with closing(sqlite3.connect(path)) as database, database:
        copies, shift = (1, times - 1), f" + n * {SIZES[0]}"
        copy_rows(database, "games", *copies, id=f"id {shift}", shares_channel="TRUE")
        copy_rows(database, "timers", *copies, "kind = 'clock'", subject=f"subject {shift}")
        for table in ("seats", "deliveries"):
            copy_rows(database, table, *copies, game_id=f"game_id {shift}")


async def _start_once(host):
    started = time.time()
    bot = await host.start(BACKUP_KEEP="0", WAIT_FOR_LATE_SERVERS=str(LATE_SERVERS_SECONDS))
    # The first heartbeat is committed once every game has been given its downtime back.
    await until(lambda: host.ledger.rows("SELECT * FROM heartbeats WHERE alive_at > ?", started))
    seconds = time.time() - started - LATE_SERVERS_SECONDS
    await asyncio.sleep(IDLE_SECONDS)
    figures = seconds, cpu_seconds(bot), megabytes(bot)
    await bot.stop()
    assert not host.ledger.rows("SELECT 1 FROM deliveries WHERE message_id"), "a board was drawn again"
    return figures

"""A thousand running games: the most moves a second, and then a while at half of that.

First in one process, and then in two that share the database.
"""

import asyncio
import time
from random import Random
from statistics import median, quantiles

from tests.benchmarks.rig import against, cpu_seconds, hosting, megabytes, stock_running_games
from tests.process.stand_in import ACKNOWLEDGE_WITHIN, places
from tests.process.table import Table

GAMES = 1000
CAPACITY_SECONDS = 15
LOAD_SECONDS = 30
IN_FLIGHT = 16
MEMORY_LIMIT = 200
_PATIENCE = 30
_TWO_SHARDS = [{"SHARD_COUNT": "2", "SHARD_IDS": shard} for shard in "01"]


class _Crowd:
    """Moves at the tables where a person is to move, each in its turn."""

    def __init__(self, tables):
        self._ready = asyncio.Queue()
        self._waiting = set()
        for table in tables:
            self._ready.put_nowait(table)

    async def move(self):
        table = await self._ready.get()
        played = await asyncio.wait_for(table.play(), _PATIENCE)
        task = asyncio.create_task(self._return_when_ready(table))
        self._waiting.add(task)
        task.add_done_callback(self._waiting.discard)
        return played

    def go_home(self):
        for task in self._waiting:
            task.cancel()

    async def _return_when_ready(self, table):
        if table.board.position_number is None:
            await table.next_turn()
        self._ready.put_nowait(table)


def measure():
    return [line for shards in ([{}], _TWO_SHARDS) for line in asyncio.run(_measure(shards))]


async def _measure(shards):
    rng = Random(1)
    async with hosting(places(GAMES)) as host:
        tables = [
            Table(host, place, rng, request.game, **({"computer": "hard"} if request.computer else {}))
            for place, request in (await stock_running_games(host, GAMES)).items()
        ]
        bots = [await host.start(**settings) for settings in shards]
        for table in tables:
            await table.ask_for_board()
            # Or else the players' own replaying of logs would set the pace.
            table._position(host.ledger.latest_at(table.place))
        crowd = _Crowd(rng.sample(tables, GAMES))
        before = _cpu_seconds(bots)
        capacity = await _capacity(crowd)
        cores = [
            (now - then) / CAPACITY_SECONDS for now, then in zip(_cpu_seconds(bots), before, strict=True)
        ]
        answers_before = _computer_turns(tables)
        played = await _steady_load(crowd, capacity / 2, rng)
        answers = _computer_turns(tables) - answers_before
        crowd.go_home()
        peak = max(megabytes(bot, peak=True) for bot in bots)
        for bot in bots:
            assert not bot.complaints(), bot.output
            await bot.stop()
        lost = sum(len(table.lost()) for table in tables)

    late = sum(move.acknowledged_after > ACKNOWLEDGE_WITHIN for move in played)
    computers = sum(bool(table.start_options) for table in tables)
    return [
        f"Load: {GAMES:,} running games, {computers} of them against the hard computer, "
        + ("in one process" if len(bots) == 1 else f"in {len(bots)} processes on different shards"),
        f"  capacity, {IN_FLIGHT} moves in flight: {capacity:.0f} moves a second,"
        f" with {cores[0]:.1f} cores for the bot and {cores[1]:.1f} for the stand-in",
        f"  at half of that for {LOAD_SECONDS} s: {len(played):,} moves, and {answers} turns by the computer",
        f"  until acknowledged: {_spread([move.acknowledged_after for move in played])}",
        f"  until the new board: {_spread([move.shown_after for move in played])}",
        f"  unacknowledged after {ACKNOWLEDGE_WITHIN} s: {late} {against('none', not late)}",
        f"  moves lost: {lost} {against('none', not lost)}",
        f"  main process's peak: {peak:.0f} MB {against(f'under {MEMORY_LIMIT}', peak < MEMORY_LIMIT)}",
    ]


def _cpu_seconds(bots):
    return sum(map(cpu_seconds, bots)), time.process_time()


async def _capacity(crowd):
    started = time.monotonic()

    async def keep_moving():
        moves = 0
        while time.monotonic() < started + CAPACITY_SECONDS:
            await crowd.move()
            moves += 1
        return moves

    return sum(await asyncio.gather(*(keep_moving() for _ in range(IN_FLIGHT)))) / (
        time.monotonic() - started
    )


async def _steady_load(crowd, rate, rng):
    """Moves arrive at random moments, whether or not the earlier ones have been answered."""
    started, moves = time.monotonic(), []
    for moment in sorted(rng.uniform(0, LOAD_SECONDS) for _ in range(round(rate * LOAD_SECONDS))):
        await asyncio.sleep(started + moment - time.monotonic())
        moves.append(asyncio.create_task(crowd.move()))
    return await asyncio.gather(*moves)


def _computer_turns(tables):
    """Each board on which the computer was thinking, and which another has followed."""
    return sum(
        board.position_number is None and not board.is_result
        for table in tables
        for board in table.boards_shown[:-1]
    )


def _spread(seconds):
    delays = [each * 1000 for each in seconds]
    p99 = quantiles(delays, n=100)[-1]
    return f"median {median(delays):.0f} ms, 99th percentile {p99:.0f} ms, longest {max(delays):.0f} ms"

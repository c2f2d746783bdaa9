"""Kills the bot at random moments while games run: `python -m tests.process.soak [--kills N]`."""

import argparse
import asyncio
import math
import shutil
import signal
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import mkdtemp

from bot.demo import free_address
from data.backup import check_integrity
from tests.process.circuit import Circuit
from tests.process.forks import Forks
from tests.process.host import Host
from tests.process.ledger import Ledger
from tests.process.page_table import PageTable
from tests.process.stand_in import StandIn, places, until
from tests.process.table import Table

_SEATINGS = [
    (Table, "tribalance", {}),
    (Table, "tribalance", {"computer": "easy"}),
    (Table, "pipeline", {"rounds": 10}),
    (Table, "pipeline", {"rounds": 10, "computer": "easy"}),
    (PageTable, "tribalance", {}),
    (PageTable, "pipeline", {"rounds": 10}),
]
CHANNELS = len(_SEATINGS) + 1
"""The last has the tournaments."""
_RESIGNING, _RESIGNING_IN_TOURNAMENTS = 0.05, 0.3
"""Ends games more often than play alone would, so that more kills fall near a result or a new round."""
_MOST_STEPS = 12
"""A life is measured in steps, so that a slow machine does as much between two kills as a fast one."""
_KILLS_DURING_START = 0.15
_LONG_WAITS_LAST = 2
_BACKUPS_KEPT = 3
_PATIENCE = 120
_KILLS_WITHOUT_A_STEP = 20
"""Then a life lasts until that table has played. Most are over before the computer's worker has started."""
_KILLS_A_REPORT = 50
_UNDER_WAY = """
    SELECT (SELECT count(behind_since) FROM deliveries),
        (SELECT count(second) - count(game_id) FROM tournament_pairings),
        (SELECT min(id) FROM games WHERE ended_at IS NULL)
"""


class Soak:
    """Its methods raise `AssertionError` at the first fault."""

    def __init__(self, host, rng):
        *channels, hall = host.discord.places[:CHANNELS]
        self.counts = Counter()
        self.tables = [
            kind(host, place, rng, game, resigning=_RESIGNING, **options)
            for place, (kind, game, options) in zip(channels, _SEATINGS, strict=True)
        ]
        self.circuit = Circuit(host, hall, rng, resigning=_RESIGNING_IN_TOURNAMENTS)
        self._host = host
        self._rng = rng
        self._bind = free_address()
        self._players = [*self.tables, self.circuit]
        self._last_step = dict.fromkeys(self._players, 0)
        self._start_takes = None
        self._oldest_open_game = 0
        self._backups = set()

    async def kill(self):
        if self._start_takes and self._rng.random() < _KILLS_DURING_START:
            await self._kill_while_starting()
            self.counts["kills during start-up"] += 1
        else:
            await self._kill_while_playing()
        self.counts["kills"] += 1
        [(unshown, unopened, oldest)] = self._host.ledger.rows(_UNDER_WAY)
        self.counts["kills that left a channel behind its game"] += bool(unshown)
        self.counts["kills while a round was being opened"] += bool(unopened)
        self.check(since_game=self._oldest_open_game)
        self._oldest_open_game = oldest or 0

    async def finish(self):
        """Everyone plays on, the tournament ends, the bot is stopped properly, and everything is checked."""
        async with self._life(signal.SIGTERM, 0):
            await asyncio.gather(*(table.play() for table in self.tables), self.circuit.finish())
            await until(lambda: any(self._backup_folder.glob("*.bak")))
        self.check()
        await self._check_against_a_rebuild()
        self._count_what_was_played()

    def check(self, since_game=0):
        tables = self.tables + self.circuit.tables
        faults = [*_faults_in(self._host.database), *self.circuit.faults(), *self._faults_in_backups()]
        if lost := [each for table in tables for each in table.lost(since_game)]:
            faults.append(f"Shown, but not stored: {lost}")
        assert not faults, "\n".join(faults)

    @property
    def _backup_folder(self):
        return self._host.database.with_name("backups")

    @property
    def _settings(self):
        return {
            "PUBLIC_URL": f"http://{self._bind}",
            "WEB_BIND": self._bind,
            "BACKUP_KEEP": str(_BACKUPS_KEPT),
            "LONG_WAITS_LAST": str(_LONG_WAITS_LAST),
        }

    async def _kill_while_starting(self):
        bot = await self._host.launch("run", **self._settings)
        await asyncio.sleep(self._rng.uniform(0, self._start_takes))
        assert (await bot.stop(signal.SIGKILL), bot.complaints()) == (-signal.SIGKILL, []), bot.output

    async def _kill_while_playing(self):
        steps, launched_at = asyncio.Queue(), time.monotonic()

        async def keep_playing(player):
            while True:
                await player.play()
                self._last_step[player] = self.counts["kills"]
                steps.put_nowait(player)

        async with self._life(signal.SIGKILL, -signal.SIGKILL), asyncio.TaskGroup() as group:
            playing = [group.create_task(keep_playing(player)) for player in self._players]
            await steps.get()
            self._start_takes = time.monotonic() - launched_at
            for _step in range(self._rng.randrange(_MOST_STEPS)):
                await steps.get()
            while self.counts["kills"] - min(self._last_step.values()) > _KILLS_WITHOUT_A_STEP:
                await steps.get()
            # Or else every kill would come just after an answer.
            await asyncio.sleep(self._rng.uniform(0, 0.1))
            for task in playing:
                task.cancel()

    @asynccontextmanager
    async def _life(self, end, expected_status):
        async with AsyncExitStack() as pages:
            for table in self.tables:
                if isinstance(table, PageTable):
                    await pages.enter_async_context(table.connected())
            bot = await self._host.start(**self._settings)
            try:
                async with asyncio.timeout(_PATIENCE):
                    yield
            except TimeoutError as error:
                raise AssertionError(f"A game or a tournament does not go on.\n{bot.output}") from error
            finally:
                status = await bot.stop(end)
        assert (status, bot.complaints()) == (expected_status, []), bot.output

    def _faults_in_backups(self):
        whole, cut_short = (set(self._backup_folder.glob(each)) for each in ("*.bak", ".*.bak.????????"))
        for backup in whole - self._backups:
            self.counts["backups checked"] += 1
            yield from (f"In {backup.name}: {fault}" for fault in _faults_in(backup))
        self.counts["kills during a backup"] += bool(cut_short - self._backups)
        # A kill may come between making one and deleting the oldest, but not time after time.
        if len(whole) > 2 * _BACKUPS_KEPT:
            yield f"Old backups pile up: {sorted(each.name for each in whole)}"
        if len(cut_short) > 1:
            yield f"Half-made backups pile up: {sorted(each.name for each in cut_short)}"
        self._backups = whole | cut_short

    async def _check_against_a_rebuild(self):
        def derived():
            rows = self._host.ledger.rows
            return [rows(f"SELECT * FROM {table}") for table in ("results", "ratings", "standings")]

        kept = derived()
        rebuild = await self._host.launch("rebuild-ratings")
        assert await rebuild.status() == 0, rebuild.output
        assert derived() == kept, "The ratings differ from those that the games give."

    def _count_what_was_played(self):
        for table in self.tables + self.circuit.tables:
            how = "tapped on a page" if isinstance(table, PageTable) else "typed"
            self.counts[f"moves {how} and shown"] += len(table.moves_shown)
        for what, rows in {
            "games finished": "games WHERE ended_at",
            "games rated": "games WHERE ended_at AND unrated IS NULL",
            "tournaments finished": "tournaments WHERE ended_at",
            "games in tournaments": "tournament_pairings WHERE game_id",
        }.items():
            [(self.counts[what],)] = self._host.ledger.rows(f"SELECT count(*) FROM {rows}")
        self.counts["threads left empty"] = sum(table.board is None for table in self.circuit.tables)


def _faults_in(database):
    check_integrity(database)
    ledger = Ledger(database)
    if miscounted := ledger.rows(
        "SELECT id FROM games WHERE (SELECT count(*) FROM results WHERE game_id = games.id)"
        " != (SELECT count(*) FROM seats WHERE game_id = games.id AND ended_at IS NOT NULL)"
    ):
        yield f"Games without exactly one result for each seat: {miscounted}"
    [(rated_seats, in_ratings)] = ledger.rows(
        "SELECT count(rating_after), (SELECT total(games) FROM ratings) FROM results"
    )
    if rated_seats != in_ratings:
        yield f"{rated_seats} rated results count as {in_ratings}."


async def _main(kills, minutes, seed):
    folder, began = Path(mkdtemp(prefix="soak-")), time.monotonic()
    print(f"The database and the logs are in {folder}, and stay there after a fault.", flush=True)
    with Forks() as forks:
        async with StandIn(places(CHANNELS)) as discord, Host(discord, folder, forks) as host:
            soak = Soak(host, Random(seed))
            try:
                while soak.counts["kills"] < kills and time.monotonic() - began < 60 * minutes:
                    await soak.kill()
                    if soak.counts["kills"] % _KILLS_A_REPORT == 0:
                        print(
                            f"{soak.counts['kills']:,} kills in {time.monotonic() - began:.0f} s", flush=True
                        )
                await soak.finish()
            finally:
                for what, count in sorted(soak.counts.items()):
                    print(f"{count:7,} {what}")
    shutil.rmtree(folder)
    print("Nothing shown was lost, nothing counted twice, and every game and tournament went on.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--minutes", type=float, default=math.inf, help="go to the last checks after so long")
    parser.add_argument("--seed", type=int, help="fixes the delays, though not what the bot is doing by then")
    asyncio.run(_main(**vars(parser.parse_args())))

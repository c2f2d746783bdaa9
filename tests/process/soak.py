"""Kills the bot at random moments while games run: `python -m tests.process.soak [--kills N]`."""

import argparse
import asyncio
import signal
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tqdm import trange

from data.backup import check_integrity
from tests.process.host import Host
from tests.process.stand_in import StandIn, places
from tests.process.table import Table

_SEATINGS = [
    ("tribalance", {}),
    ("tribalance", {}),
    ("tribalance", {}),
    ("tribalance", {"computer": "easy"}),
    ("pipeline", {"rounds": 10}),
    ("pipeline", {"rounds": 10}),
    ("pipeline", {"rounds": 10}),
    ("pipeline", {"rounds": 10, "computer": "easy"}),
]
_RESIGNING = 0.03
"""Ends games more often than play alone would, so that more kills fall near a result."""
_LONGEST_LIFE = 1.5
_KILLS_DURING_START = 0.1
_PATIENCE = 90


async def soak(host, kills, rng):
    """Raises `AssertionError` at the first loss. Returns counts of what happened."""
    tables = [
        Table(host, place, rng, game, resigning=_RESIGNING, **options)
        for place, (game, options) in zip(host.discord.places, _SEATINGS, strict=True)
    ]
    counts = Counter()
    for kill in trange(kills, unit="kill", leave=False, disable=None):
        if kill and rng.random() < _KILLS_DURING_START:
            await _kill_while_starting(host, rng)
            counts["kills during start-up"] += 1
        else:
            await _kill_while_playing(host, tables, rng)
            counts["kills during play"] += 1
        [(unshown,)] = host.ledger.rows("SELECT count(behind_since) FROM deliveries")
        counts["games caught between a commit and the note that it was shown"] += unshown
        _check(host, tables)

    bot = await host.start()
    async with asyncio.timeout(_PATIENCE):
        await asyncio.gather(*(table.play() for table in tables))
    assert (await bot.stop(), bot.complaints()) == (0, []), bot.output
    _check(host, tables)
    await _check_against_a_rebuild(host)
    counts["typed moves shown"] = sum(len(table.moves_shown) for table in tables)
    [(counts["games finished"], counts["games rated"])] = host.ledger.rows(
        "SELECT count(*), count(*) - count(unrated) FROM games WHERE ended_at IS NOT NULL"
    )
    return counts


async def _kill_while_starting(host, rng):
    bot = await host.launch("run")
    await asyncio.sleep(rng.uniform(0, _LONGEST_LIFE))
    assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL, bot.output


async def _kill_while_playing(host, tables, rng):
    moved = asyncio.Event()

    async def keep_playing(table):
        while True:
            await table.play()
            moved.set()

    bot = await host.start()
    async with asyncio.timeout(_PATIENCE), asyncio.TaskGroup() as group:
        playing = [group.create_task(keep_playing(table)) for table in tables]
        await moved.wait()
        await asyncio.sleep(rng.uniform(0, _LONGEST_LIFE))
        status = await bot.stop(signal.SIGKILL)
        for task in playing:
            task.cancel()
    assert (status, bot.complaints()) == (-signal.SIGKILL, []), bot.output


def _check(host, tables):
    check_integrity(host.database)
    lost = [each for table in tables for each in table.lost()]
    assert not lost, f"Shown, but not stored: {lost}"
    miscounted = host.ledger.rows(
        "SELECT id FROM games WHERE (SELECT count(*) FROM results WHERE game_id = games.id)"
        " != (SELECT count(*) FROM seats WHERE game_id = games.id AND ended_at IS NOT NULL)"
    )
    assert not miscounted, f"Games without exactly one result for each seat: {miscounted}"
    [(rated_seats, in_ratings)] = host.ledger.rows(
        "SELECT count(rating_after), (SELECT total(games) FROM ratings) FROM results"
    )
    assert rated_seats == in_ratings, f"{rated_seats} rated results count as {in_ratings}"


async def _check_against_a_rebuild(host):
    def derived():
        return [host.ledger.rows(f"SELECT * FROM {table}") for table in ("results", "ratings", "standings")]

    kept = derived()
    rebuild = await host.launch("rebuild-ratings")
    assert await rebuild.status() == 0, rebuild.output
    assert derived() == kept, "The ratings differ from those that the games give."


async def _main(kills, seed):
    with TemporaryDirectory() as folder:
        async with StandIn(places(len(_SEATINGS))) as discord, Host(discord, Path(folder)) as host:
            counts = await soak(host, kills, Random(seed))
    for what, count in counts.items():
        print(f"{count:7,} {what}")
    print("Nothing shown was lost, no result counted twice, and every game went on.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, help="fixes the delays, though not what the bot is doing by then")
    asyncio.run(_main(**vars(parser.parse_args())))

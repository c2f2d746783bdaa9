"""A leaderboard page and a move through the real process, with a hundred times the finished games."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from functools import partial
from random import Random
from statistics import median

from tests.benchmarks.rig import against, hosting
from tests.data.files import copy_rows
from tests.process.stand_in import places, until
from tests.process.stock import finish_game, open_services
from tests.process.table import Table

SIZES = (10_000, 1_000_000)
GAMES_PER_PLAYER = 200
CHANNELS = 100
ROUNDS = 300
MOST_GROWTH = 2
_FIRST_USER = 3 * 10**17


def measure():
    return asyncio.run(_measure())


async def _measure():
    [place], rng = places(1), Random(1)
    timings = defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as stack:
        hosts = {size: await stack.enter_async_context(hosting([place])) for size in SIZES}
        tables = {}
        for size, host in hosts.items():
            async with open_services(host.database) as services:
                await finish_game(services, place)
            # In a thread, or the stand-in would stop answering the bot that is already running.
            await asyncio.to_thread(_multiply, host.database, size)
            await host.start()
            regulars = range(_FIRST_USER + 1, _FIRST_USER + _players(size) + 1)
            tables[size] = Table(host, place, Random(1), "tribalance", regulars=regulars)
            await host.discord.command(place, regulars[0], "tribalance start")
            await until(lambda host=host: host.discord.public_messages(place))
        for _ in range(ROUNDS):
            for size, table in tables.items():
                played = await table.play()
                kind = "a move that ends a game" if table.board.is_result else "a move"
                timings[kind][size].append(played.shown_after)
            for size, host in hosts.items():
                asker = _FIRST_USER + rng.randint(1, _players(size))
                timings["a leaderboard page"][size].append(await _leaderboard(host, place, asker))
        file_size = hosts[SIZES[1]].database.stat().st_size

    lines = [
        f"Archive: {SIZES[0]:,} and {SIZES[1]:,} finished games ({file_size / 10**9:.1f} GB), median delay"
    ]
    for kind, by_size in timings.items():
        small, large = (median(by_size[size]) * 1000 for size in SIZES)
        verdict = against(f"at most {MOST_GROWTH}", large / small <= MOST_GROWTH)
        lines.append(f"  {kind:25}{small:5.1f} ms {large:5.1f} ms  {large / small:.2f} × {verdict}")
    return lines


async def _leaderboard(host, place, user_id):
    exchange = await host.discord.command(place, user_id, "tribalance leaderboard")
    await until(lambda: exchange.reply)
    assert f"@user{user_id}" in exchange.message["content"], exchange.message
    return exchange.acknowledged_after


def _players(size):
    return 2 * size // GAMES_PER_PLAYER


def _multiply(path, size):
    """Copy the one game, with its log and results, among many players of one server."""
    players = _players(size)
    person = f"1 + (n + (seat - 1) * (1 + n / {players} % {players - 1})) % {players}"
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        copy = partial(copy_rows, database)
        database.executescript(
            f"""PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;
            UPDATE people SET user_id = {_FIRST_USER} + id;
            DELETE FROM people WHERE id = 2;
            DELETE FROM ratings WHERE person_id = 2;
            DELETE FROM standings WHERE person_id = 2;"""
        )
        copy("people", 2, players, id="n", user_id=f"{_FIRST_USER} + n")
        copy("ratings", 2, players, person_id="n", mu="15 + n * 7919 % 800 / 40.0")
        copy("standings", 2, players, person_id="n", value="600 + n * 7919 % 800")
        lineup = f"(n % {players}) || ' ' || (n / {players})"
        copy("games", 2, size, id="n", channel_id=f"n % {CHANNELS}", lineup=lineup, ended_at="n")
        copy("entries", 2, size, game_id="n")
        copy("seats", 2, size, game_id="n", person_id=person)
        copy("results", 2, size, id="NULL", game_id="n", person_id=person)

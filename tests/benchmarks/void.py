"""`/manage void` of the first of 50,000 rated games, through the real process, while games go on."""

import asyncio
import sqlite3
import time
from contextlib import closing
from functools import partial
from random import Random
from statistics import median

from bot.sessions.standings.rebuilding import rebuild
from data.database import Database
from data.seasons import League
from tests.benchmarks.rig import against, cpu_seconds, hosting
from tests.data.files import copy_rows, query
from tests.process.stand_in import controls_of, places, until
from tests.process.stock import finish_game, open_services
from tests.process.table import Table

GAMES = 50_000
PLAYERS = 500
VOIDS = 3
QUIET_SECONDS = 5
LONGEST_VOID = 5
LONGEST_WAIT = 0.25
_MANAGER = 7
_BETWEEN_MOVES = 0.2
_SECONDS_APART = 600
_DERIVED = ("ratings", "standings", "results")


def measure():
    return asyncio.run(_measure())


async def _measure():
    async with hosting(places(2, per_server=2)) as host:
        office, playroom = host.discord.places
        league = League(office.guild_id, "tribalance", 1)
        async with open_services(host.database) as services:
            await finish_game(services, office)
        _multiply(host.database)
        await _rebuild(host.database, league)
        before = _derived(host.database)["results"]
        host.discord.servers[office.guild_id].managers.add(_MANAGER)
        noted = host.database.with_name("waits.txt")
        bot = await host.start(NOTE_WAITS_IN=str(noted))
        table = Table(host, playroom, Random(1), "tribalance")
        await table.play()

        quiet = await _moves_beside(asyncio.sleep(QUIET_SECONDS), table)
        noted.unlink()
        busy, seconds, cpu = [], [], cpu_seconds(bot)
        for game_id in range(1, VOIDS + 1):
            voiding = asyncio.ensure_future(_void(host, office, game_id))
            busy += await _moves_beside(voiding, table)
            seconds.append(voiding.result())
        cpu = (cpu_seconds(bot) - cpu) / VOIDS
        assert not bot.complaints(), bot.output
        await bot.stop()
        longest = max(map(float, noted.read_text().split()))
        after = _derived(host.database)
        await _rebuild(host.database, league)
        assert _derived(host.database) == after

    return [
        f"Void: the oldest {VOIDS} of {GAMES:,} rated games between {PLAYERS} players, one at a time,"
        f" changing {len(before - after['results']):,} results",
        f"  until it is answered: longest {max(seconds):.1f} s ({cpu:.1f} s of CPU, with the moves) "
        + against(f"under {LONGEST_VOID}", max(seconds) < LONGEST_VOID),
        *(
            f"  {name}: {len(moves)} moves until shown, median {median(moves) * 1000:.0f} ms,"
            f" longest {max(moves) * 1000:.0f} ms"
            for name, moves in (("alone", quiet), ("beside it", busy))
        ),
        f"  a move's longest wait for the database: {longest:.2f} s "
        + against(f"under {LONGEST_WAIT}", longest < LONGEST_WAIT),
    ]


async def _void(host, place, game_id):
    asked = await host.discord.command(place, _MANAGER, "manage void", game=game_id)
    question = await until(lambda: asked.message)
    started = time.monotonic()
    await host.discord.click(place, _MANAGER, question, controls_of(question)[0])
    await until(lambda: "is void" in host.discord.messages[place.channel_id][question["id"]]["content"])
    return time.monotonic() - started


async def _moves_beside(work, table):
    work, delays = asyncio.ensure_future(work), []
    while not work.done():
        delays.append((await table.play()).shown_after)
        await asyncio.sleep(_BETWEEN_MOVES)
    return delays


async def _rebuild(path, league):
    database = await Database.open(path)
    try:
        await rebuild(database, league)
    finally:
        await database.close()


def _derived(path):
    return {table: set(query(path, f"SELECT * FROM {table}")) for table in _DERIVED}


def _multiply(path):
    """Copy the one game over a year, between ever different pairs."""
    person = f"1 + (n + (seat - 1) * (1 + n * n / 7 % {PLAYERS - 1})) % {PLAYERS}"
    with closing(sqlite3.connect(path)) as database, database:
        copy = partial(copy_rows, database)
        copy("people", 3, PLAYERS, "id = 1", id="n", user_id="1000 + n")
        database.execute(f"UPDATE games SET ended_at = ended_at - {GAMES * _SECONDS_APART}")
        copy("games", 2, GAMES, id="n", ended_at=f"ended_at + n * {_SECONDS_APART}")
        copy("entries", 2, GAMES, game_id="n")
        copy("seats", 2, GAMES, game_id="n", person_id=person)
        copy("results", 2, GAMES, id="NULL", game_id="n", person_id=person)
        database.execute("UPDATE deliveries SET behind_since = NULL")
        database.execute("DELETE FROM timers")

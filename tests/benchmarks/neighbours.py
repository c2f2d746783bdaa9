"""Other people's games beside a purge, a large export and a queue of reviews, through the real process."""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random
from statistics import median

from tests.benchmarks.rig import against, hosting
from tests.data.files import multiply, query
from tests.discord_model.reading import read
from tests.process.stand_in import places, until
from tests.process.stock import finish_game, open_services, people_at
from tests.process.table import Table

PURGED_GAMES = 50_000
EXPORTED_GAMES = 3500
REVIEWERS, REVIEWS_EACH = 10, 3
QUIET_SECONDS = 20
LONGEST_WAIT = 0.25
MOST_SLOWDOWN = 3
_BETWEEN_MOVES = 0.05


def measure():
    return asyncio.run(_measure())


async def _measure():
    async with hosting(places(4, per_server=1)) as host:
        purged, exported, at_people, at_computer = host.discord.places
        host.discord.remove_bot(purged.guild_id)
        for place, game, count in (
            (purged, "tribalance", PURGED_GAMES),
            (exported, "pipeline", EXPORTED_GAMES),
        ):
            async with open_services(host.database) as services:
                await finish_game(services, place, game)
            multiply(host.database, count)
        async with open_services(host.database) as services:
            reviewed = await finish_game(services, exported)
        for as_if_shown in ("UPDATE deliveries SET behind_since = NULL", "DELETE FROM timers"):
            query(host.database, as_if_shown)
        noted = host.database.with_name("waits.txt")
        bot = await host.start(NOTE_WAITS_IN=str(noted))
        people = Table(host, at_people, Random(1), "tribalance")
        computer = Table(host, at_computer, Random(1), "tribalance", computer="easy")
        await asyncio.gather(people.play(), computer.play())

        quiet = await _playing_beside(asyncio.sleep(QUIET_SECONDS), people, computer)
        noted.unlink()
        jobs = asyncio.gather(
            _purge(host, purged), _export(host, exported), _reviews(host, exported, reviewed.id)
        )
        busy = await _playing_beside(jobs, people, computer)
        assert not bot.complaints(), bot.output
        await bot.stop()
        longest = max(map(float, noted.read_text().split()))

    slowdown = max(busy[1]) / median(quiet[1])
    return [
        "Neighbours: " + "; ".join(jobs.result()),
        *(
            f"  {name}: {len(moves):,} moves until shown, median {median(moves) * 1000:.0f} ms, longest"
            f" {max(moves) * 1000:.0f} ms; {len(answers)} easy answers, median {median(answers):.2f} s,"
            f" longest {max(answers):.2f} s"
            for name, (moves, answers) in (("alone", quiet), ("beside them", busy))
        ),
        f"  a move's longest wait for the database: {longest:.2f} s "
        + against(f"under {LONGEST_WAIT}", longest < LONGEST_WAIT),
        f"  slowest answer: {slowdown:.2f} × the usual "
        + against(f"at most {MOST_SLOWDOWN}", slowdown <= MOST_SLOWDOWN),
    ]


async def _playing_beside(work, people, computer):
    """The delays of people's moves, and of the computer's answers."""
    work, moves, answers = asyncio.ensure_future(work), [], []

    async def between_people():
        while not work.done():
            moves.append((await people.play()).shown_after)
            await asyncio.sleep(_BETWEEN_MOVES)

    async def against_computer():
        while not work.done():
            await computer.play()
            thinking, started = computer.board, time.monotonic()
            if thinking.position_number is None and not thinking.is_result:
                await until(lambda thinking=thinking: computer.board != thinking)
                answers.append(time.monotonic() - started)

    await asyncio.gather(work, between_people(), against_computer())
    return moves, answers


async def _purge(host, place):
    with closing(sqlite3.connect(host.database, timeout=30)) as database, database:
        database.execute("UPDATE guilds SET removed_at = 0 WHERE id = ?", [place.guild_id])
        database.execute("UPDATE timers SET due_at = 0 WHERE guild_id = ?", [place.guild_id])
    started = time.monotonic()
    while host.ledger.rows("SELECT id FROM guilds WHERE id = ?", place.guild_id):  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    return f"a purge of {PURGED_GAMES:,} games in {time.monotonic() - started:.0f} s"


async def _export(host, place):
    await asyncio.sleep(15)
    started = time.monotonic()
    await host.discord.command(place, people_at(place)[0], "games forget")
    [copy] = await until(lambda: _uploads(host, place, ".zip"))
    seconds = time.monotonic() - started
    return f"an export of {EXPORTED_GAMES:,} in {seconds:.1f} s ({copy['size'] / 10**6:.1f} MB)"


async def _reviews(host, place, game_id):
    started, count = time.monotonic(), REVIEWERS * REVIEWS_EACH
    exchanges = [
        await host.discord.command(
            place, 5 + number % REVIEWERS, "tribalance replay", game=game_id, view="review"
        )
        for number in range(count)
    ]
    await until(lambda: all(each.message and ", game " in read(each.message).text for each in exchanges), 600)
    return f"{count} reviews in {time.monotonic() - started:.0f} s"


def _uploads(host, place, ending):
    messages = host.discord.messages[place.channel_id].values()
    return [
        file for message in messages for file in message["attachments"] if file["filename"].endswith(ending)
    ]

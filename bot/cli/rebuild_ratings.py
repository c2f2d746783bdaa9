"""`rebuild-ratings`: every rating and leaderboard, worked out again from the finished games."""

import argparse
import asyncio
import time
from pathlib import Path

from bot.failure import Failure
from bot.sessions.clock import Clock
from bot.sessions.faults import DamagedGame
from bot.sessions.games.store import SessionStore
from bot.sessions.standings.rebuilding import rebuild_ratings
from bot.sessions.timers.table import Timers
from bot.settings import load_settings
from data.database import Database, version_on_disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Who won each game stays as it was recorded. The bot may be running."


def run(_arguments: argparse.Namespace) -> int:
    try:
        games = asyncio.run(_rebuild(load_settings().database))
    except DamagedGame as damaged:
        raise Failure(f"Game {damaged.details['number']} cannot be read, so nothing was changed.") from None
    print(f"Rebuilt the ratings and leaderboards. Finished games: {games}.")
    return 0


async def _rebuild(path: Path) -> int:
    # Opening alone would create a database at a mistyped path.
    await version_on_disk(path)
    database = await Database.open(path)
    try:
        clock = Clock(time.time)
        return await rebuild_ratings(database, SessionStore(database, Timers(database, clock), clock))
    finally:
        await database.close()

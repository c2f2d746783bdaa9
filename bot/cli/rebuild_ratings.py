"""`rebuild-ratings`: every result, rating and leaderboard, worked out again from the games' logs."""

import argparse
import asyncio
import time
from pathlib import Path

from bot.failure import Failure
from bot.sessions.clock import Clock
from bot.sessions.faults import DamagedGame
from bot.sessions.games.store import SessionStore
from bot.settings import load_settings
from data.database import Database, version_on_disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Stop the bot first: nobody can move until this is done."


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
        return await SessionStore(database, Clock(time.time)).rebuild_ratings()
    finally:
        await database.close()

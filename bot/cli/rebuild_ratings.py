"""`rebuild-ratings`: every rating and leaderboard, worked out again from the finished games."""

import argparse
import asyncio
import sys
import time
from pathlib import Path

from tqdm import tqdm

from bot.rules.games import GAMES
from bot.sessions.games.store import SessionStore
from bot.sessions.standings.rebuilding import rebuild
from bot.sessions.timers.table import Timers
from bot.sessions.times import TimeSource
from bot.settings import load_settings
from data import results
from data.database import Database, version_on_disk


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Who won each game stays as it was recorded, and so do voided games, bars and seasons. "
        "A game whose moves cannot be read is named, and counted by its result. The bot may be running."
    )


def run(_arguments: argparse.Namespace) -> int:
    games, unreadable = asyncio.run(_rebuild(load_settings().database))
    print(f"Rebuilt the ratings and leaderboards. Finished games: {games}.", end="")
    print(f" Unreadable: {unreadable}." if unreadable else "")
    return 0


async def _rebuild(path: Path) -> tuple[int, int]:
    """Returns how many games there are, and how many of them cannot be read."""
    # Opening alone would create a database at a mistyped path.
    await version_on_disk(path)
    database = await Database.open(path)
    try:
        clock, unreadable = TimeSource(time.time), 0
        store = SessionStore(database, Timers(database, clock), clock)
        leagues = {
            league: await results.game_ids(database.reader, league)
            for league in await results.leagues(database.reader)
        }
        total = sum(map(len, leagues.values()))
        with tqdm(total=total, unit="game", mininterval=0.1 if sys.stderr.isatty() else 10) as progress:
            for league, game_ids in leagues.items():
                if league.game in GAMES:
                    await rebuild(database, league)
                for game_id in game_ids:
                    if not await store.readable([game_id]):
                        unreadable += 1
                        progress.write(
                            f"Game {game_id} cannot be read. Its result counts as recorded.", sys.stderr
                        )
                    progress.update()
        return total, unreadable
    finally:
        await database.close()

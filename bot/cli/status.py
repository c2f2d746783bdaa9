"""`status`: whether the bot is up, and how it is doing. It only reads, and needs no network."""

import argparse
import asyncio
import json
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from enum import StrEnum

from bot.failure import FAILED
from bot.settings import Settings, load_settings
from data import health
from data.connection import Connection
from data.daily_backups import MEGABYTE, BackupFailed
from data.database import size_on_disk, version_on_disk
from data.errors import StorageError
from data.locking import running_shards
from data.migrate import MIGRATIONS
from data.places import Shards

_SILENT_SECONDS = 150
"""A connected bot stores a heartbeat at least once a minute."""
_STUCK_MINUTES = 5


class ShardState(StrEnum):
    UP = "up"
    SILENT = "silent"
    DOWN = "down"


_PROBLEMS = {
    ShardState.SILENT: "is running, but has yet to connect, has lost Discord, or cannot write. See its log.",
    ShardState.DOWN: "is down.",
}


@dataclass
class Status:
    """The bot's state. The fields are the keys of the JSON, and what could not be found out is None."""

    up: bool = False
    well: bool = False
    problems: list[str] = field(default_factory=list)
    shards: dict[int, ShardState] = field(default_factory=dict)
    games_running: int | None = None
    moves_last_day: int | None = None
    errors_last_day: int | None = None
    boards_behind: int | None = None
    computer_queue: int | None = None
    database_bytes: int | None = None
    last_backup_at: str | None = None
    last_backup_file: str | None = None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.epilog = "The exit status is 0 only if the bot is up and well."


def run(arguments: argparse.Namespace) -> int:
    settings, status = load_settings(), Status()
    try:
        asyncio.run(_look(settings, status, time.time()))
    except StorageError as error:
        status.problems.append(str(error))
    status.well = not status.problems
    print(json.dumps(asdict(status)) if arguments.json else "\n".join(_lines(settings, status)))
    return 0 if status.well else FAILED


async def _look(settings: Settings, status: Status, now: float) -> None:
    # First, since it matters most when the database cannot be read.
    try:
        if latest := settings.backups.latest(now):
            status.last_backup_at = datetime.fromtimestamp(latest.made_at, UTC).isoformat()
            status.last_backup_file = str(latest.file)
    except BackupFailed as failure:
        status.problems += [str(failure)] if settings.backups.keep else []
    version = await version_on_disk(settings.database)
    status.database_bytes = size_on_disk(settings.database)
    if version < len(MIGRATIONS):
        status.problems.append("This release has not yet run on the database. Start the bot to upgrade it.")
        return
    db = await Connection.open(settings.database, read_only=True)
    try:
        await _look_at_shards(db, settings, status, now)
        status.games_running, status.boards_behind, status.computer_queue = await health.workload(db)
        activity = await health.activity_in_last_day(db, now)
        status.moves_last_day, status.errors_last_day = activity.moves, activity.errors
        if settings.backups.keep and (reason := await health.backup_failure(db)):
            status.problems.append(f"The last backup failed. {reason}")
    finally:
        await db.close()


async def _look_at_shards(db: Connection, settings: Settings, status: Status, now: float) -> None:
    running = running_shards(settings.database)
    # The bot may have been given its shards on its own command line.
    count = running[0].shard_count if running else settings.shards.count
    heartbeats = await health.heartbeats(db, count)
    status.shards = dict.fromkeys(range(count), ShardState.DOWN)
    for shard in running:
        is_heard = heartbeats.get(shard.id, 0) >= max(shard.since, now - _SILENT_SECONDS)
        status.shards[shard.id] = ShardState.UP if is_heard else ShardState.SILENT
    ours = settings.shards.ids if count == settings.shards.count else range(count)
    unwell = [shard for shard in ours if status.shards[shard] is not ShardState.UP]
    status.up = not unwell
    status.problems += [f"Shard {shard} {_PROBLEMS[status.shards[shard]]}" for shard in unwell]
    if status.up:
        boards, timers = await health.stuck(db, Shards(count, tuple(ours)), now - _STUCK_MINUTES * 60)
        for number, what in ((boards, "Boards that cannot be shown"), (timers, "Timers that are overdue")):
            if number:
                status.problems.append(f"{what}, for over {_STUCK_MINUTES} minutes: {number}. See the log.")


def _lines(settings: Settings, status: Status) -> Iterator[str]:
    yield f"The bot is {'up and well' if status.well else 'up, but not well' if status.up else 'not up'}."
    yield from (f"  {problem}" for problem in status.problems)
    backup = status.last_backup_at and f"{status.last_backup_at}, {status.last_backup_file}"
    rows = {
        "Shards": ", ".join(f"{shard} {state}" for shard, state in status.shards.items()) or None,
        "Games running": status.games_running,
        "Moves in the last day": status.moves_last_day,
        "Errors in the last day": status.errors_last_day,
        "Boards behind": status.boards_behind,
        "Computer's queue": status.computer_queue,
        "Database": status.database_bytes and f"{status.database_bytes / MEGABYTE:,.1f} MB",
        "Last good backup": (backup or "none")
        + ("" if settings.backups.keep else " (daily backups are off)"),
    }
    yield ""
    yield from (f"{name:24}{value}" for name, value in rows.items() if value is not None)

"""`restore`: puts a backup in the database's place, and keeps what was there."""

import argparse
import asyncio
import time
from pathlib import Path

from bot.app import connect_features
from bot.failure import Failure
from bot.sessions.restoring import restore
from bot.sessions.times import TimeSource
from bot.settings import load_settings
from data.backup import check_integrity
from data.database import version_on_disk
from data.errors import StorageError, Trouble

_FAULTS = {
    Trouble.MISSING: "does not exist",
    Trouble.CORRUPT: "is damaged or is not a database",
    Trouble.FOREIGN: "is not a backup of this bot's database",
    Trouble.NEWER: "was written by a newer tribalance-bot, so upgrade first",
}
_NOT_REPEATED = (
    "deletions, bars, voids and season ends since the backup could not be applied again. "
    "Ask anyone who has used /games forget or /manage since then to do it once more."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup; it is copied, and left as it is")
    parser.add_argument(
        "--no-upgrade", action="store_true", help="keep it fit for the earlier release that wrote it"
    )
    parser.epilog = "Stop the bot first. Whatever was played after the backup was made is undone."


def run(arguments: argparse.Namespace) -> int:
    backup, settings = arguments.file, load_settings()
    database = settings.database
    _check(backup)
    if database.exists() and database.samefile(backup):
        raise Failure(f"{backup} is the database itself. Name a backup; `status` shows the latest.")
    settings.backups.tidy()
    kept, repeated = asyncio.run(
        restore(backup, database, TimeSource(time.time), connect_features, upgrade=not arguments.no_upgrade)
    )
    print(f"Checked {backup}, and restored it to {database}. All links to the tappable board have ended.")
    if arguments.no_upgrade:
        print(f"It was not upgraded, so players are not told, and {_NOT_REPEATED}")
    elif repeated is None:
        print(f"There was no later version of this database to read, so {_NOT_REPEATED}")
    elif repeated:
        print(f"Applied again: {', '.join(f'{what} {count}' for what, count in repeated.items())}.")
    if kept:
        print(f"The database that was there is now {kept}. To go back, restore that.")
        if days := settings.backups.keep:
            print(f"Unless you rename it, it is deleted after the next {days} daily backups.")
    return 0


def _check(backup: Path) -> None:
    try:
        # To SQLite, an empty file is a sound database.
        if not asyncio.run(version_on_disk(backup)):
            raise StorageError(Trouble.FOREIGN, backup)
        check_integrity(backup)
    except StorageError as error:
        fault = "is a folder" if backup.is_dir() else _FAULTS.get(error.trouble, "cannot be read")
        raise Failure(f"{backup} {fault}. Nothing was changed.") from None

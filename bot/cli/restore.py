"""`restore`: puts a backup in the database's place, and keeps what was there."""

import argparse
import asyncio
from pathlib import Path

from bot.failure import Failure
from bot.settings import load_settings
from data.backup import check_integrity
from data.database import version_on_disk
from data.errors import StorageError, Trouble
from data.restore import restore

_FAULTS = {
    Trouble.MISSING: "does not exist",
    Trouble.CORRUPT: "is damaged or is not a database",
    Trouble.FOREIGN: "is not a backup of this bot's database",
    Trouble.NEWER: "was written by a newer tribalance-bot, so upgrade first",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup; it is copied, and left as it is")
    parser.epilog = "Stop the bot first. Whatever was played after the backup was made is undone."


def run(arguments: argparse.Namespace) -> int:
    backup, database = arguments.file, load_settings().database
    _check(backup)
    if database.exists() and database.samefile(backup):
        raise Failure(f"{backup} is the database itself. Name a backup; `status` shows the latest.")
    kept = restore(backup, database)
    print(f"Checked {backup}, and restored it to {database}.")
    if kept:
        print(f"The database that was there is now {kept}. To go back, restore that.")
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

"""Putting a backup in the database's place. At every step, that name holds the old file or the new, whole."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from data.backup import copy_database
from data.connection import Connection
from data.database import files_of
from data.drafts import drafting
from data.errors import StorageError, Trouble, explained
from data.ledger import Ledger
from data.locking import alone
from data.private_files import give_same_owner, make_private


@contextmanager
def replacing(database: Path, backup: Path, kept: Path) -> Iterator[Path]:
    """Yield a copy of the backup to prepare. It then becomes the database, and the old one `kept`."""
    database = database.resolve()
    with alone(database), explained(database), drafting(database) as draft:
        _check_not_open(database)
        copy_database(backup, draft, database)
        yield draft
        _fold_log_in(draft)
        give_same_owner(draft, database if database.exists() else database.parent)
        _set_aside(database, kept)


def retire_numbers_and_links(draft: Path, backup: Ledger, replaced: Ledger | None, now: float) -> None:
    """Move every counter past the numbers that have been given out, and end all links. For any release."""
    # With nothing to go by, the time in seconds is past them all, and past those of any earlier restore.
    given = replaced.highest_numbers if replaced else dict.fromkeys(backup.highest_numbers, int(now))
    numbers = {name: max(given.get(name, 0), backup.highest_numbers.get(name, 0)) for name in given}
    with closing(sqlite3.connect(draft)) as db, db:
        db.execute("PRAGMA secure_delete = ON")
        db.execute("DELETE FROM sqlite_sequence")
        db.executemany(
            "INSERT INTO sqlite_sequence VALUES (?, ?)", (backup.highest_numbers | numbers).items()
        )
        if backup.branch is not None:
            db.execute("UPDATE lineage SET branch = random()")
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'links'").fetchone():
            db.execute("DELETE FROM links")


async def inherit_erasures(db: Connection, replaced: Ledger) -> None:
    """Keep the notes of deletions, since a later restore may be of a backup that has those people."""
    await db.run_many("REPLACE INTO erased_people VALUES (?)", [(each,) for each in replaced.erased_people])
    await db.run_many("REPLACE INTO erased_guilds VALUES (?, ?)", replaced.erased_guilds)


def _set_aside(database: Path, kept: Path) -> None:
    """Give the old file a second name, and clear away its log, which SQLite would apply to the new one."""
    if database.exists() and database.stat().st_size:
        try:
            _fold_log_in(database)
        except StorageError as error:
            if error.trouble not in (Trouble.CORRUPT, Trouble.DISK):
                raise
    make_private(files_of(database))
    if database.exists():
        try:
            os.link(database, kept)
        except OSError:
            # Not every file system has hard links.
            with drafting(kept) as copy:
                shutil.copyfile(database, copy)
    for side_file, new_name in zip(files_of(database)[1:], files_of(kept)[1:], strict=True):
        with suppress(FileNotFoundError):
            side_file.rename(new_name)


def _fold_log_in(database: Path) -> None:
    with explained(database), closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA journal_mode = DELETE")


def _check_not_open(database: Path) -> None:
    """Look for SQLite's lock, which a program holds for as long as it has the database open."""
    if sys.platform != "win32":
        with suppress(FileNotFoundError), database.open("rb+") as file:
            try:
                os.lockf(file.fileno(), os.F_TLOCK, 0)
            except (BlockingIOError, PermissionError):
                raise StorageError(Trouble.LOCKED, database) from None

"""Putting a backup in the database's place."""

import os
import sys
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path

from data.backup import back_up
from data.errors import StorageError, Trouble, explained
from data.locking import alone

_PARTS = ("", "-wal", "-shm", "-journal")
"""SQLite would apply a log that was left behind to the restored file, and damage it."""


def restore(backup: Path, database: Path) -> Path | None:
    """Returns the new name of the database that was there. Its other files are renamed to match."""
    database = database.resolve()
    stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
    kept = database.with_name(f"{database.name}.replaced.{stamp}.bak")
    copy = database.with_name(f".{database.name}.restoring.{stamp}")
    with alone(database), explained(database), ExitStack() as on_failure:
        back_up(backup, copy)
        on_failure.callback(copy.unlink)
        _check_not_open(database)
        _give_same_owner(copy, database if database.exists() else database.parent)
        for part in _PARTS:
            with suppress(FileNotFoundError):
                moved = Path(f"{database}{part}").rename(f"{kept}{part}")
                on_failure.callback(moved.rename, f"{database}{part}")
        copy.rename(database)
        on_failure.pop_all()
    return kept if kept.exists() else None


def _check_not_open(database: Path) -> None:
    """Asking SQLite would change the files that are to be kept. Windows refuses to move an open one."""
    if sys.platform != "win32":
        with suppress(FileNotFoundError), database.open("rb+") as file:
            try:
                os.lockf(file.fileno(), os.F_TLOCK, 0)
            except (BlockingIOError, PermissionError):
                raise StorageError(Trouble.LOCKED, database) from None


def _give_same_owner(file: Path, model: Path) -> None:
    """Restored by root, it would be closed to the bot."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(file, model.stat().st_uid, model.stat().st_gid)

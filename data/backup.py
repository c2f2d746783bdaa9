"""Consistent copies of a database that may be in use."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from data.connection import address_of
from data.drafts import drafting
from data.errors import StorageError, Trouble, explained


def back_up(source: Path, target: Path) -> None:
    """Write a checked copy, whole or not at all. Raises `FileExistsError` rather than replace a file."""
    if target.exists():
        raise FileExistsError(target)
    with drafting(target) as draft:
        copy_database(source, draft, target)


def copy_database(source: Path, draft: Path, target: Path) -> None:
    """Fill the draft with a copy of the source, and check it. An error in writing names the target."""
    with explained(source), closing(read_only(source)) as live, closing(sqlite3.connect(draft)) as copy:
        live.execute("SELECT count(*) FROM sqlite_master")
        with explained(target):
            live.backup(copy)
            # A single file, with no write-ahead log to lose on the way.
            copy.execute("PRAGMA journal_mode = DELETE")
        _check(copy, source)


def name_for_copy(database: Path, occasion: str) -> Path:
    """Name the copy that an upgrade or a restore leaves beside the database."""
    return database.with_name(f"{database.name}.{occasion}.{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.bak")


def check_integrity(path: Path) -> None:
    """Read the whole file, and raise `StorageError` if any of it is damaged."""
    with explained(path), closing(read_only(path)) as database:
        _check(database, path)


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(address_of(path, read_only=True), uri=True)


def _check(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise StorageError(Trouble.CORRUPT, path)

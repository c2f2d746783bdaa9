"""Consistent copies of a database that may be in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from data.connection import address_of
from data.errors import StorageError, Trouble, explained


def back_up(source: Path, target: Path) -> None:
    """The target appears whole or not at all. Raises `FileExistsError` rather than replace a file."""
    if target.exists():
        raise FileExistsError(target)
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    os.close(handle)
    partial = Path(name)
    try:
        with (
            explained(source),
            closing(_read_only(source)) as live,
            closing(sqlite3.connect(partial)) as copy,
        ):
            live.execute("SELECT count(*) FROM sqlite_master")
            with explained(target):
                live.backup(copy)
                # A single file, with no write-ahead log to lose on the way.
                copy.execute("PRAGMA journal_mode = DELETE")
            _check(copy, source)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def check_integrity(path: Path) -> None:
    """Read the whole file, and raise `StorageError` if any of it is damaged."""
    with explained(path), closing(_read_only(path)) as database:
        _check(database, path)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(address_of(path, read_only=True), uri=True)


def _check(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise StorageError(Trouble.CORRUPT, path)

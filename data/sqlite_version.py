"""What the SQLite that came with this Python is fit for."""

import sqlite3
from pathlib import Path

from data.errors import StorageError, Trouble

_OLDEST = (3, 35)
"""The first with RETURNING."""
_LOG_MENDED = (3, 51, 3)
_LOG_MENDED_IN_OLDER_LINES = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}


def sqlite_version() -> str:
    return ".".join(map(str, sqlite3.sqlite_version_info))


def check_sqlite(path: Path) -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise StorageError(Trouble.OLD_SQLITE, path)


def is_safe_for_several_writers() -> bool:
    """Whether it is free of the bug at sqlite.org/wal.html#walresetbug."""
    version = sqlite3.sqlite_version_info
    return version >= _LOG_MENDED_IN_OLDER_LINES.get(version[:2], _LOG_MENDED)

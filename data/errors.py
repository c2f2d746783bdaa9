"""What can go wrong with the database, in words for the operator."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path


class Trouble(Enum):
    FULL = "cannot be written because the disk is full. Free some space; nothing stored has been lost."
    READ_ONLY = "is read-only. Give this user write access to the file and its folder."
    CORRUPT = "is damaged or is not a database. It has been left as it is; restore a backup."
    FOREIGN = "belongs to another program. It has been left as it is; set DATABASE_PATH to a new file."
    NEWER = "was written by a newer tribalance-bot. It has been left as it is; upgrade the bot."
    ORPHANS = "would have rows that belong to nothing, so it was not upgraded. It has been left as it is."
    LOCKED = "is locked by another program. Close that program and try again."
    MISSING = "does not exist. Check DATABASE_PATH; the bot creates the file when it first runs."
    UNREACHABLE = "cannot be opened. Check the path, and that this user may write to its folder."
    DISK = "could not be read or written. Check that the disk is sound and not full."
    OLD_SQLITE = (
        "needs SQLite 3.35 or newer, and this Python has an older one. Install a newer system or Python."
    )
    BOT_RUNNING = "is in use by a running bot. Stop the bot first."
    SHARD_TAKEN = (
        "is in use by a running bot that has the same shard. Stop it, or give each process its own SHARD_IDS."
    )
    OTHER_SHARD_COUNT = (
        "is in use by a running bot with another SHARD_COUNT. Stop every process to change that."
    )
    LOST = "is missing or empty, but there is a backup of it."
    BEING_RESTORED = "is being restored. Try again when that has finished."


class StorageError(Exception):
    def __init__(self, trouble: Trouble, path: Path, advice: str = "") -> None:
        super().__init__(f"The database {path} {trouble.value} {advice}".rstrip())
        self.trouble = trouble


class Conflict(Exception):
    """Another writer got there first. Nothing was stored."""


class Undecodable(Exception):
    """A stored value is not in the form that we wrote it in."""


_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Trouble.CORRUPT,
    sqlite3.SQLITE_NOTADB: Trouble.CORRUPT,
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_CANTOPEN: Trouble.UNREACHABLE,
    sqlite3.SQLITE_IOERR: Trouble.DISK,
}
_SYSTEM_TROUBLES: dict[int | None, Trouble] = {
    errno.ENOSPC: Trouble.FULL,
    errno.EDQUOT: Trouble.FULL,
    errno.EROFS: Trouble.READ_ONLY,
    errno.EIO: Trouble.DISK,
}
_CONFLICTS = {sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE}
_PRIMARY_CODE = 0xFF
_UNDECODABLE = ("Could not decode to UTF-8", "JSON cannot hold BLOB")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's and the system's errors into ours. A fault in our own SQL passes through."""
    try:
        yield
    except OSError as error:
        raise StorageError(_SYSTEM_TROUBLES.get(error.errno, Trouble.UNREACHABLE), path) from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if str(error).startswith(_UNDECODABLE):
            raise Undecodable(str(error)) from error
        if code in _CONFLICTS:
            raise Conflict from error
        if trouble := _TROUBLES.get(code & _PRIMARY_CODE):
            raise StorageError(trouble, path) from error
        raise

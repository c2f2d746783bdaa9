"""Which processes are at work on a database.

Each holds lock files beside it. They are empty SQLite files, since SQLite locks alike on every system. The
system frees a lock when its process dies, so a file that a kill has left behind means nothing.
"""

import glob
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from data.connection import address_of
from data.errors import StorageError, Trouble, explained
from data.places import Shards
from data.private_files import create_private, give_same_owner, make_private

_PATIENCE_SECONDS = 1
"""Whoever looks at a lock holds it for an instant."""
_ALONE = "alone"


class RunningShard(NamedTuple):
    id: int
    shard_count: int
    since: float


@contextmanager
def serving(path: Path, shards: Shards) -> Iterator[None]:
    """For a bot. Raises `StorageError` if another process is in its way."""
    with ExitStack() as held:
        for shard in shards.ids:
            held.enter_context(_claiming(path, f"shard-{shard}-of-{shards.count}", Trouble.SHARD_TAKEN))
        # Locking before looking lets at most one of two rivals through.
        if any(other.shard_count != shards.count for other in running_shards(path)):
            raise StorageError(Trouble.OTHER_SHARD_COUNT, path)
        if is_held(_lock_file(path, _ALONE)):
            raise StorageError(Trouble.BEING_RESTORED, path)
        yield


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """For a restore, beside which no bot may run or start. Raises `StorageError` if one is running."""
    with _claiming(path, _ALONE, Trouble.BEING_RESTORED):
        if running_shards(path):
            raise StorageError(Trouble.BOT_RUNNING, path)
        yield


def running_shards(path: Path) -> list[RunningShard]:
    running = []
    with explained(path):
        path = path.resolve()
        for file in path.parent.glob(f"{glob.escape(path.name)}.shard-*.lock"):
            if (name := re.search(r"-(\d+)-of-(\d+)\.lock$", file.name)) and is_held(file):
                with suppress(FileNotFoundError):
                    running.append(RunningShard(int(name[1]), int(name[2]), file.stat().st_mtime))
    return sorted(running)


@contextmanager
def holding(file: Path) -> Iterator[None]:
    """Create and lock a lock file, and delete it afterwards."""
    with closing(_take(file)):
        try:
            yield
        finally:
            with suppress(OSError):
                file.unlink()


@contextmanager
def _claiming(path: Path, name: str, if_taken: Trouble) -> Iterator[None]:
    file = _lock_file(path, name)
    with ExitStack() as held:
        try:
            with explained(path):
                file.parent.mkdir(0o700, parents=True, exist_ok=True)
                held.enter_context(holding(file))
        except StorageError as error:
            trouble = if_taken if error.trouble is Trouble.LOCKED else error.trouble
            raise StorageError(trouble, path) from error
        yield


def _take(file: Path) -> sqlite3.Connection:
    while True:
        create_private(file)
        # The last holder may delete the file while we wait for it, and a lock on that would stop nobody.
        with suppress(FileNotFoundError), ExitStack() as on_failure:
            lock = on_failure.enter_context(closing(sqlite3.connect(file, timeout=_PATIENCE_SECONDS)))
            lock.execute("PRAGMA journal_mode = MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
            os.utime(file)
            make_private([file])
            give_same_owner(file, file.parent)
            on_failure.pop_all()
            return lock


def is_held(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(address_of(file, read_only=True), uri=True, timeout=0)) as lock:
            lock.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _lock_file(path: Path, name: str) -> Path:
    return Path(f"{os.path.realpath(path)}.{name}.lock")

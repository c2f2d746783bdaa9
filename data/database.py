"""The open database: one connection that writes, and two that read only what is committed."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Self

from data.connection import BUSY_SECONDS, Connection
from data.errors import StorageError, Trouble, explained
from data.migrate import migrate, version_of
from data.private_files import create_private, make_private
from data.sqlite_version import check_sqlite

_PRAGMAS = ("synchronous = FULL", "secure_delete = ON")
SIDE_FILES = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a database. It gives new ones the database's mode."""
_WAL_ATTEMPTS = 20
_WIPE_PATIENCE_MS = 50


class Database:
    def __init__(self, writer: Connection, reader: Connection, slow_reader: Connection) -> None:
        self.reader = reader
        self.slow_reader = slow_reader
        """For reads that grow with the number of games. Moves use `reader`, and do not queue behind them."""
        self.failed_writes = 0
        self._writer = writer
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Creates or upgrades the file. Raises `StorageError` if it cannot be used."""
        check_sqlite(path)
        with explained(path):
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            create_private(files_of(path)[0])
        # SQLite would go on to leave read-only files of its own beside it.
        check_writable(path)
        async with AsyncExitStack() as on_failure:
            writer = await Connection.open(path)
            on_failure.push_async_callback(writer.close)
            await version_of(writer)
            make_private(files_of(path))
            await _use_write_ahead_log(writer)
            for pragma in _PRAGMAS:
                await writer.run(f"PRAGMA {pragma}")
            await migrate(writer)
            await writer.run("PRAGMA foreign_keys = ON")
            reader = await Connection.open(path)
            on_failure.push_async_callback(reader.close)
            slow_reader = await Connection.open(path)
            on_failure.pop_all()
        return cls(writer, reader, slow_reader)

    async def close(self) -> None:
        """Close every connection, even if cancelled: the thread of an open one keeps the process alive."""
        async with self._writing, AsyncExitStack() as connections:
            for connection in (self._writer, self.reader, self.slow_reader):
                connections.push_async_callback(connection.close)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Open a transaction. What it writes is all on the disk when the block ends, or none of it is."""
        try:
            async with self._writing, self._writer.transaction():
                yield self._writer
        except StorageError:
            self.failed_writes += 1
            raise

    async def wipe_log(self) -> bool:
        """Empty the write-ahead log, which holds old copies of deleted rows. False if it is being read."""
        async with self._writing:
            await self._writer.run(f"PRAGMA busy_timeout = {_WIPE_PATIENCE_MS}")
            try:
                return not await self._writer.value("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._writer.run(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")


def files_of(path: Path) -> list[Path]:
    """List the database's own file and then its side files, whether or not they exist."""
    return [Path(f"{os.path.realpath(path)}{ending}") for ending in ("", *SIDE_FILES)]


def check_writable(path: Path) -> None:
    """Raises `StorageError` unless this user may write to the file, or create it."""
    with explained(path):
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        is_new = not path.exists()
    effective_ids = os.access in os.supports_effective_ids
    if not (folder.is_dir() and os.access(folder, os.W_OK, effective_ids=effective_ids)):
        raise StorageError(Trouble.UNREACHABLE if is_new else Trouble.READ_ONLY, path)
    if not (is_new or os.access(path, os.W_OK, effective_ids=effective_ids)):
        raise StorageError(Trouble.READ_ONLY, path)


def size_on_disk(path: Path) -> int:
    """Return the bytes of the database and its write-ahead log."""
    size = 0
    with explained(path):
        for part in (path, Path(f"{path.resolve()}-wal")):
            with suppress(FileNotFoundError):
                size += part.stat().st_size
    return size


async def version_on_disk(path: Path) -> int:
    """Read the file's schema version without writing. Raises `StorageError` if we cannot use the file."""
    with explained(path):
        if not await asyncio.to_thread(path.exists):
            raise StorageError(Trouble.MISSING, path)
    connection = await Connection.open(path, read_only=True)
    try:
        return await version_of(connection)
    finally:
        await connection.close()


async def _use_write_ahead_log(connection: Connection) -> None:
    # SQLite does not wait for this lock, and two processes may be creating the file at once.
    for attempts_left in reversed(range(_WAL_ATTEMPTS)):
        try:
            await connection.run("PRAGMA journal_mode = WAL")
        except StorageError as error:
            if error.trouble is not Trouble.LOCKED or not attempts_left:
                raise
            await asyncio.sleep(0.1)
        else:
            return

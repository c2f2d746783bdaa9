"""The open database: one connection that writes, and one that reads only what is committed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Self

from data.connection import Connection
from data.errors import StorageError, Trouble
from data.migrate import migrate, version_of

_PRAGMAS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
_WAL_ATTEMPTS = 20


class Database:
    def __init__(self, writer: Connection, reader: Connection) -> None:
        self.reader = reader
        self._writer = writer
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Creates or upgrades the file. Raises `StorageError` if it cannot be used."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(Trouble.UNREACHABLE, path) from error
        async with AsyncExitStack() as on_failure:
            writer = await Connection.open(path)
            on_failure.push_async_callback(writer.close)
            await version_of(writer)
            await _use_write_ahead_log(writer)
            for pragma in _PRAGMAS:
                await writer.run(f"PRAGMA {pragma}")
            await migrate(writer)
            reader = await Connection.open(path)
            on_failure.pop_all()
        return cls(writer, reader)

    async def close(self) -> None:
        async with self._writing:
            await self.reader.close()
            await self._writer.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Everything written inside is on the disk when the block ends, or none of it is."""
        async with self._writing, self._writer.transaction():
            yield self._writer

    async def empty_log(self) -> None:
        """Wipe the write-ahead log, which holds old copies of deleted rows."""
        async with self._writing:
            if await self._writer.value("PRAGMA wal_checkpoint(TRUNCATE)"):
                raise StorageError(Trouble.LOCKED, self._writer.path)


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

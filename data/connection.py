"""A connection to SQLite that returns whole results and raises our own errors."""

import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self, TypeAlias

import aiosqlite

from data.errors import explained

Parameters: TypeAlias = Sequence[object] | Mapping[str, object]

BUSY_SECONDS = 30


def address_of(path: Path, *, read_only: bool) -> str:
    return f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}"


class Connection:
    def __init__(self, path: Path, sqlite: aiosqlite.Connection) -> None:
        self.path = path
        self._sqlite = sqlite
        self._on_commit: list[Callable[[], None]] = []

    @classmethod
    async def open(cls, path: Path, *, read_only: bool = False) -> Self:
        address = address_of(path, read_only=read_only)
        with explained(path):
            sqlite = await aiosqlite.connect(address, uri=True, isolation_level=None, timeout=BUSY_SECONDS)
        sqlite.row_factory = sqlite3.Row
        return cls(path, sqlite)

    async def close(self) -> None:
        await self._sqlite.close()

    async def run(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with explained(self.path):
            return list(await self._sqlite.execute_fetchall(sql, parameters))

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        """Run one statement for each row of parameters."""
        if rows := list(rows):
            with explained(self.path):
                # A cursor left open would keep the file locked after the connection is closed.
                await (await self._sqlite.executemany(sql, rows)).close()

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:  # noqa: ANN401 (any column type)
        """Return the first column of the first row, or None if there is no row."""
        rows = await self.run(sql, parameters)
        return rows[0][0] if rows else None

    async def column(self, sql: str, parameters: Parameters = ()) -> list[Any]:
        return [row[0] for row in await self.run(sql, parameters)]

    def on_commit(self, callback: Callable[[], None]) -> None:
        """Call this once the open transaction is committed, and not at all if it is rolled back."""
        self._on_commit.append(callback)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        self._on_commit = []
        try:
            # IMMEDIATE waits for another process's write, where a later upgrade would fail at once.
            await self.run("BEGIN IMMEDIATE")
            yield
            await self.run("COMMIT")
        except BaseException:
            await self._sqlite.rollback()
            raise
        for callback in self._on_commit:
            callback()

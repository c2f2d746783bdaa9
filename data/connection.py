"""One SQLite connection."""

import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias

import aiosqlite

from data.errors import explained

Parameters: TypeAlias = Sequence[object] | Mapping[str, object]

BUSY_SECONDS = 30


def address_of(path: Path, *, read_only: bool) -> str:
    return f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}"


class _Trip(NamedTuple):
    """What goes to SQLite's thread with a statement."""

    waiting: Sequence[tuple[str, Sequence[Parameters]]]
    parameters: Parameters


class _Sqlite(sqlite3.Connection):
    """Getting to its thread and back costs more than most statements do, so writes share their trips."""

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:  # noqa: ANN401 (or a _Trip)
        if isinstance(parameters, _Trip):
            waiting, parameters = parameters
            for earlier, rows in waiting:
                self.executemany(earlier, rows)
        return super().execute(sql, parameters)


class Connection:
    def __init__(self, path: Path, sqlite: aiosqlite.Connection) -> None:
        self.path = path
        self._sqlite = sqlite
        self._waiting: list[tuple[str, Sequence[Parameters]]] = []
        self._on_commit: list[Callable[[], None]] = []

    @classmethod
    async def open(cls, path: Path, *, read_only: bool = False) -> Self:
        with explained(path):
            sqlite = await aiosqlite.connect(
                address_of(path, read_only=read_only),
                uri=True,
                isolation_level=None,
                timeout=BUSY_SECONDS,
                factory=_Sqlite,
            )
        sqlite.row_factory = sqlite3.Row
        return cls(path, sqlite)

    async def close(self) -> None:
        await self._sqlite.close()

    async def run(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        trip, self._waiting = _Trip(self._waiting, parameters), []
        with explained(self.path):
            return list(await self._sqlite.execute_fetchall(sql, trip))

    async def write(self, sql: str, parameters: Parameters = ()) -> None:
        """In a transaction. It waits for the next `run` or the commit, which raises any error of its."""
        await self.write_many(sql, [parameters])

    async def write_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        self._waiting.append((sql, list(rows)))

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:  # noqa: ANN401 (any column type)
        """The first column of the first row, or None without one."""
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
            await self.write("BEGIN IMMEDIATE")
            yield
            await self.run("COMMIT")
        except BaseException:
            self._waiting = []
            await self._sqlite.rollback()
            raise
        for callback in self._on_commit:
            callback()

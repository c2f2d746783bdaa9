"""SQLite on a real file, without aiosqlite's threads, on a disk that can fill up."""

import asyncio
import sqlite3
from functools import partial

import aiosqlite

from tests.simulation.harness.loop import PROCESS, stop_if_dead

_STATEMENT_SECONDS = 0.0001
_COMMIT_SECONDS = 0.005
_WRITES = ("INSERT", "UPDATE", "DELETE", "REPLACE")


class Disk:
    def __init__(self, obstacles):
        self.is_full = False
        self.failed_writes = 0
        self.observers = []
        """Each is called after a change is committed, before the bot hears that it was."""
        self._obstacles = obstacles

    def fill(self):
        self.is_full = True

    def free(self):
        self.is_full = False
        self._obstacles.mark("writes failing", False)

    def connect(self, address, **options):
        """In place of `aiosqlite.connect`."""
        stop_if_dead()
        return _Connection(self, partial(sqlite3.connect, address, **options))

    def check_room(self):
        if self.is_full:
            self.failed_writes += 1
            self._obstacles.mark("writes failing", True)
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error


class _Connection(aiosqlite.Connection):
    def __init__(self, disk, connector):
        super().__init__(connector, iter_chunk_size=64)
        self._disk = disk
        self._busy_until = 0
        self._changes_before = 0

    def __await__(self):
        return self._open().__await__()

    async def _open(self):
        self._connection = self._connector()
        self._connection.cursor().execute("PRAGMA synchronous = OFF")
        PROCESS.get().files.append(self)
        return self

    def stop(self):
        """Whatever was not committed is lost, as it is in a kill."""
        if self._connection:
            self._connection.close()
        self._running, self._connection = False, None

    async def _execute(self, function, *arguments):
        stop_if_dead()
        if not self._connection:
            raise ValueError("Connection closed")
        loop = asyncio.get_running_loop()
        # A timer for every statement would cost more than the statements do.
        loop.skip(_STATEMENT_SECONDS)
        self._busy_until = max(self._busy_until, loop.time())
        try:
            if not arguments:
                return function()
            return self._perform(arguments[0], partial(function, *arguments))
        finally:
            await asyncio.sleep(self._busy_until - loop.time())

    def _perform(self, sql, work):
        sqlite, sql = self._connection, sql.lstrip().upper()
        if sql.startswith("PRAGMA SYNCHRONOUS ="):
            # Only a power cut could show the difference, and waiting for the disk is slow.
            return []
        if sql.startswith("PRAGMA WAL_CHECKPOINT"):
            return self._checkpoint(sql, work)
        if sql.startswith("BEGIN"):
            self._changes_before = sqlite.total_changes
        # With a write-ahead log, a transaction needs room only when it commits.
        is_commit = sql == "COMMIT" and sqlite.total_changes > self._changes_before
        if not is_commit and (sqlite.in_transaction or not sql.startswith(_WRITES)):
            return work()
        self._disk.check_room()
        result = work()
        self._busy_until += _COMMIT_SECONDS
        for observer in self._disk.observers:
            observer()
        return result

    def _checkpoint(self, sql, work):
        """SQLite would wait for other readers in real time."""
        [(patience,)] = self._connection.cursor().execute("PRAGMA busy_timeout")
        self._connection.cursor().execute("PRAGMA busy_timeout = 0")
        rows = work()
        self._connection.cursor().execute(f"PRAGMA busy_timeout = {patience}")
        if rows[0][0] and "PASSIVE" not in sql:
            self._busy_until += patience / 1000
        return rows

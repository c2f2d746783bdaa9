"""Brings a database up to date through the numbered files in migrations/. Never edit a released one."""

import asyncio
import filecmp
import glob
import logging
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from data.backup import back_up, name_for_copy
from data.connection import Connection
from data.errors import StorageError, Trouble, explained

log = logging.getLogger(__name__)

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
APPLICATION_ID = int.from_bytes(b"TRIB")


async def version_of(connection: Connection) -> int:
    """Return how many migrations the file has had. Raises `StorageError` if it is foreign or newer."""
    [(application, version, objects)] = await connection.run(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    )
    if application != APPLICATION_ID and (application or version or objects):
        raise StorageError(Trouble.FOREIGN, connection.path)
    if version > len(MIGRATIONS):
        raise StorageError(Trouble.NEWER, connection.path)
    return int(version)


async def migrate(connection: Connection) -> None:
    """Back up the file, and apply all the missing migrations or none. It leaves foreign keys off."""
    # With them on, rebuilding a table would delete every row that refers to it.
    await connection.run("PRAGMA foreign_keys = OFF")
    async with connection.transaction():
        # Read under the write lock: another process may be starting too.
        version = await version_of(connection)
        is_old = 0 < version < len(MIGRATIONS)
        copy = await asyncio.to_thread(_back_up, connection.path, version) if is_old else None
        try:
            for migration in MIGRATIONS[version:]:
                for statement in _statements(migration):
                    await connection.run(statement)
            if copy and await connection.run("SELECT * FROM pragma_foreign_key_check LIMIT 1"):
                raise StorageError(Trouble.ORPHANS, connection.path)
        except Exception:
            # The file stays as it was, and a copy for every new attempt would fill the disk.
            if copy:
                copy.unlink()
            raise
        # Written on every start, so that a read-only file is found now and not at the first move.
        await connection.run(f"PRAGMA application_id = {APPLICATION_ID}")
        await connection.run(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _back_up(path: Path, version: int) -> Path:
    copy = name_for_copy(path, f"v{version}")
    with explained(copy):
        back_up(path, copy)
        # Each attempt that was killed has left one just like it.
        for earlier in path.parent.glob(f"{glob.escape(path.name)}.v{version}.*-*-*.bak"):
            if earlier != copy and filecmp.cmp(earlier, copy, shallow=False):
                earlier.unlink()
    log.info("Saved %s before upgrading the database.", copy)
    return copy


def _statements(migration: Path) -> Iterator[str]:
    # One at a time, because executescript would commit the transaction first.
    statement = ""
    for line in migration.read_text(encoding="utf-8").splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""

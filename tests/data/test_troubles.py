"""A database that cannot be used is named as such, and left as it was."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory

import pytest

from data import connection, guilds
from data.backup import check_integrity
from data.database import Database, version_on_disk
from data.errors import StorageError, Trouble
from tests.data.files import damage_table, dump, query

NOBODY = 65534


def write_text_over(path):
    path.write_text("My shopping list\n" * 100)


def cut_in_half(path):
    os.truncate(path, path.stat().st_size // 2)


def replace_with_anothers(path):
    path.unlink()
    query(path, "CREATE TABLE recipes (name TEXT)")


def stamp_as_newer(path):
    query(path, "PRAGMA user_version = 999")


@pytest.mark.parametrize("use", [Database.open, version_on_disk])
@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (write_text_over, Trouble.CORRUPT),
        (cut_in_half, Trouble.CORRUPT),
        (replace_with_anothers, Trouble.FOREIGN),
        (stamp_as_newer, Trouble.NEWER),
    ],
)
async def test_an_unusable_file_is_refused_and_keeps_every_byte(path, use, spoil, trouble):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StorageError) as refusal:
        await use(path)
    assert refusal.value.trouble is trouble
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


async def test_damage_deep_in_the_file_is_found_by_the_check_and_on_reading(path):
    check_integrity(path)
    damage_table(path, "guilds")
    with pytest.raises(StorageError, match="damaged"):
        check_integrity(path)
    database = await Database.open(path)
    with pytest.raises(StorageError, match="damaged"):
        await guilds.known(database.reader)
    await database.close()


@contextmanager
def without_privileges():
    """Root may write to anything."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
async def test_a_read_only_file_or_folder_is_refused_at_the_start(path, file_mode, folder_mode):
    # Not tmp_path, which only its owner may enter.
    with TemporaryDirectory() as folder:
        locked = Path(copy(path, folder))
        locked.chmod(file_mode)  # noqa: ASYNC240
        locked.parent.chmod(folder_mode)
        with without_privileges(), pytest.raises(StorageError) as refusal:
            await Database.open(locked)
        assert refusal.value.trouble is Trouble.READ_ONLY
        assert list(locked.parent.iterdir()) == [locked]


async def test_a_path_through_a_file_is_refused(path):
    with pytest.raises(StorageError) as refusal:
        await Database.open(path / "games.db")
    assert refusal.value.trouble is Trouble.UNREACHABLE


async def test_a_full_disk_loses_only_the_write_that_met_it(path):
    before = dump(path)
    database = await Database.open(path)

    async def add_servers(page_limit):
        async with database.transaction() as db:
            # At this limit SQLite reports just what it does when the disk is full.
            await db.run(f"PRAGMA max_page_count = {page_limit}")
            await db.run_many("INSERT INTO guilds (id) VALUES (?)", [(number,) for number in range(5000)])

    with pytest.raises(StorageError, match="the disk is full"):
        await add_servers(page_limit=1)
    assert dump(path) == before
    await add_servers(page_limit=10**6)
    assert len(await guilds.known(database.reader)) == 5001
    await database.close()


async def test_a_lock_that_is_never_released_is_reported(path, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError) as refusal:
            await Database.open(path)
    assert refusal.value.trouble is Trouble.LOCKED


async def test_several_openers_can_create_one_file_at_once(tmp_path):
    path = tmp_path / "new folder" / "blåbær #1 %20.db"
    for database in await asyncio.gather(*(Database.open(path) for _ in range(4))):
        assert await database.reader.value("PRAGMA journal_mode") == "wal"
        await database.close()
    assert query(path, "SELECT count(*) FROM games") == [(0,)]


async def test_every_commit_waits_for_the_disk(path):
    database = await Database.open(path)
    async with database.transaction() as db:
        assert await db.value("PRAGMA synchronous") == 2  # FULL
    await database.close()


async def test_a_close_that_is_cancelled_leaves_no_connection_open(tmp_path):
    database = await Database.open(tmp_path / "games.db")
    closing_it = asyncio.create_task(database.close())
    await asyncio.sleep(0)
    closing_it.cancel()
    await asyncio.wait([closing_it])
    with pytest.raises(ValueError, match="Connection closed"):
        await database.reader.value("SELECT 1")

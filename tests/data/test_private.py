"""Other users of the machine can read none of the bot's files."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from data.backup import back_up
from data.database import Database
from data.locking import serving
from data.places import Shards

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


async def modes_while_running(path):
    with serving(path, Shards()):
        database = await Database.open(path)
        try:
            back_up(path, path.with_name("copy.bak"))
            return {file.name: oct(file.stat().st_mode & 0o777) for file in path.parent.iterdir()}
        finally:
            await database.close()


NAMES = ["games.db", "games.db-wal", "games.db-shm", "games.db.shard-0-of-1.lock", "copy.bak"]


async def test_new_files_are_private(tmp_path):
    assert await modes_while_running(tmp_path / "games.db") == dict.fromkeys(NAMES, "0o600")


async def test_files_that_exist_become_private(path):
    path.chmod(0o644)
    path.with_name("games.db.shard-0-of-1.lock").touch()
    with closing(sqlite3.connect(path, isolation_level=None)) as earlier_release:
        earlier_release.execute("DELETE FROM ratings")
        assert await modes_while_running(path) == dict.fromkeys(NAMES, "0o600")

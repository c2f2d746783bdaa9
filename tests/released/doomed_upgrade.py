"""Upgrades the database FILE, printing each SQL statement, and kills itself as the Nth begins.

Usage: python -m tests.released.doomed_upgrade FILE N, where 0 lets it finish.
"""

import asyncio
import os
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

from data import migrate
from data.database import Database

# Harmless if it is finished, and the loss of every move if half of it were kept.
_LAST_MIGRATION = """
CREATE TABLE entries_set_aside AS SELECT * FROM entries;
DELETE FROM entries;
INSERT INTO entries SELECT * FROM entries_set_aside;
DROP TABLE entries_set_aside;
"""


def die_at(fatal):
    connect, numbers = sqlite3.connect, count(1)

    def trace(statement):
        print(*statement.split(), flush=True)
        if next(numbers) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    def connect_traced(*arguments, **options):
        connection = connect(*arguments, **options)
        # As in a large database, changes then reach the disk before they are committed.
        connection.execute("PRAGMA cache_size = 1")
        connection.set_trace_callback(trace)
        return connection

    sqlite3.connect = connect_traced


async def upgrade(path):
    last = path.with_name("999_last.sql")
    last.write_text(_LAST_MIGRATION)
    migrate.MIGRATIONS = [*migrate.MIGRATIONS, last]
    await (await Database.open(path)).close()


if __name__ == "__main__":
    die_at(int(sys.argv[2]))
    asyncio.run(upgrade(Path(sys.argv[1])))

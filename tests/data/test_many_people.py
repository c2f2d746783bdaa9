"""What one person does costs the same however many others are stored."""

import re
import sqlite3
import time
from contextlib import closing

import pytest

from bot.sessions.places import Caller, Place
from bot.sessions.timers.table import TimerKind
from bot.sessions.times import DAY
from data.timers import Timer
from tests.data.files import query
from tests.process.stock import open_services

CROWD = 12_000


@pytest.fixture
def crowded(path):
    query(
        path,
        f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {CROWD})"
        " INSERT INTO people (user_id, pings)"
        " SELECT (1 << 60) + n * 982451653 % 4294967296 * 4099, 0 FROM numbers",
    )
    return path


@pytest.fixture
def statements(monkeypatch):
    """All that SQLite is asked from now on, with the parameters filled in."""
    connect, seen = sqlite3.connect, []

    def connect_traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(seen.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_traced)
    return seen


def scanned(path, statements):
    """The tables that these statements read from end to end. A partial index holds only what is open."""
    with closing(sqlite3.connect(path)) as db:
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        partial = {
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE sql LIKE '% WHERE %'")
        }
        asked = [
            each for each in set(statements) if re.match(r"\s*(SELECT|INSERT|REPLACE|UPDATE|DELETE)", each)
        ]
        plans = [(row[3].split(), each) for each in asked for row in db.execute(f"EXPLAIN QUERY PLAN {each}")]
    return {
        (words[1], statement)
        for words, statement in plans
        if words[0] == "SCAN" and words[1] in tables and words[-1] not in partial
    }


def test_every_foreign_key_has_an_index(path):
    assert not query(
        path,
        """SELECT name, "from" FROM sqlite_master AS t, pragma_foreign_key_list(t.name) WHERE type = 'table'
           AND NOT EXISTS (SELECT * FROM pragma_table_info(t.name) WHERE name = "from" AND pk = 1)
           AND NOT EXISTS (SELECT * FROM pragma_index_list(t.name) AS i, pragma_index_info(i.name) AS c
                           WHERE c.seqno = 0 AND c.name = "from" AND NOT partial)""",
    )


async def test_forgetting_reads_and_writes_only_that_persons_rows(crowded, statements):
    [(user_id,)] = query(crowded, "SELECT user_id FROM people WHERE id = 1")
    async with open_services(crowded) as services:
        statements.clear()
        await services.accounts.export(user_id)
        await services.accounts.forget(Caller(user_id, Place(None, 0)))
    assert len(statements) < 100
    assert [table for table, text in scanned(crowded, statements) if "LIMIT 1 OFFSET" not in text] == []
    assert query(crowded, "SELECT count(*) FROM people") == [(CROWD + 1,)]


async def test_stray_copies_of_an_id_are_gone_by_the_end_of_the_day(crowded):
    content, everyone = crowded.read_bytes(), query(crowded, "SELECT user_id FROM people WHERE NOT pings")
    # Twice is the row and its index.
    user_id = next(each for (each,) in everyone if content.count(each.to_bytes(8)) > 2)
    async with open_services(crowded) as services:
        assert not await services.accounts.forget(Caller(user_id, Place(None, 0)))
        [(due_at,)] = query(crowded, "SELECT due_at FROM timers WHERE kind = 'scrub'")
        assert due_at <= time.time() + DAY
        timer = Timer(TimerKind.SCRUB, 0, None, 0, 0, due_at)
        await services.eraser.attend_to_scrub(timer, due_at)
    assert user_id.to_bytes(8) not in crowded.read_bytes()
    assert len(query(crowded, "SELECT user_id FROM people WHERE NOT pings")) == CROWD - 1

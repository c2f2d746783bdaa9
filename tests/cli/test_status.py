"""tests/process/test_operations.py asks it about real processes."""

import json
import os
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from bot.settings import load_settings
from data.locking import serving
from data.places import Shards
from tests.data.files import query


@pytest.fixture
def status(cli):
    def ask():
        ran, text = cli("status", "--json"), cli("status")
        report = json.loads(ran.out)
        assert ran.status == text.status == (0 if report["well"] else 1)
        assert all(problem in text.out for problem in report["problems"])
        return report

    return ask


@pytest.fixture
def run_shard(database):
    with ExitStack() as running:

        def run(shard=0, count=1, *, started_ago=1000, heard_ago=10):
            running.enter_context(serving(database, Shards(count, (shard,))))
            [lock] = Path().glob(f"*shard-{shard}-*")
            os.utime(lock, (time.time() - started_ago,) * 2)
            query(
                database, "REPLACE INTO heartbeats VALUES (?, ?, ?)", [count, shard, time.time() - heard_ago]
            )

        yield run


def test_each_shard_is_up_silent_or_down_and_only_our_own_decide(status, run_shard, database, monkeypatch):
    run_shard(0, 4)
    run_shard(1, 4, heard_ago=200)
    run_shard(2, 4, started_ago=5)
    query(database, "INSERT INTO heartbeats VALUES (4, 3, ?)", [time.time()])
    report = status()
    assert report["shards"] == {"0": "up", "1": "silent", "2": "silent", "3": "down"}
    assert (report["up"], report["well"], len(report["problems"])) == (False, False, 3)
    monkeypatch.setenv("SHARD_COUNT", "4")
    monkeypatch.setenv("SHARD_IDS", "0")
    assert status()["well"]


def test_the_figures(status, run_shard, database):
    run_shard()
    minute = int(time.time() // 60)
    for age, moves, errors in [(0, 3, 0), (23 * 60, 4, 2), (25 * 60, 100, 100)]:
        query(database, "INSERT INTO activity VALUES (?, ?, 0, 0, ?)", [minute - age, moves, errors])
    query(database, "UPDATE games SET ended_at = NULL, shares_channel = TRUE WHERE id < 3")
    query(database, "UPDATE deliveries SET behind_since = NULL WHERE game_id = 1")
    query(database, "INSERT INTO timers SELECT 'computer', id, NULL, 0, 0, 9e9 FROM games WHERE id > 1")
    backup = load_settings().backups.make(time.time())
    figures = {
        "well": True,
        "games_running": 2,
        "moves_last_day": 7,
        "errors_last_day": 2,
        "boards_behind": 2,
        "computer_queue": 1,
        "database_bytes": database.stat().st_size,
        "last_backup_file": str(backup),
    }
    assert figures.items() <= status().items()


@pytest.mark.parametrize(
    ("behind_for", "is_blocked", "overdue_for", "problem"),
    [
        (400, False, 0, "Boards that"),
        (400, True, 0, ""),
        (100, False, 100, ""),
        (0, False, 400, "Timers that"),
    ],
)
def test_what_stays_stuck_by_our_own_fault_is_not_well(
    status, run_shard, database, behind_for, is_blocked, overdue_for, problem
):
    run_shard()
    query(
        database,
        "UPDATE deliveries SET behind_since = ?, is_blocked = ?",
        [time.time() - behind_for, is_blocked],
    )
    query(database, "REPLACE INTO timers VALUES ('delivery', 1, NULL, 0, 0, ?)", [time.time() - overdue_for])
    assert "".join(status()["problems"])[:11] == problem


def test_a_failed_backup_is_not_well_unless_backups_are_off(status, run_shard, database, monkeypatch):
    run_shard()
    query(database, "INSERT INTO backup_failure VALUES ('No room.')")
    report = status()
    assert (report["up"], report["problems"]) == (True, ["The last backup failed. No room."])
    monkeypatch.setenv("BACKUP_KEEP", "0")
    assert status()["well"]


def test_a_damaged_database_still_has_its_last_backup_named(status, database):
    backup = load_settings().backups.make(time.time())
    database.write_text("Rubble")
    report = status()
    assert ("restore a backup" in report["problems"][0], report["last_backup_file"]) == (True, str(backup))


def test_a_database_that_awaits_its_upgrade_is_left_as_it_is(status, database):
    query(database, "PRAGMA user_version = 1")
    assert "Start the bot to upgrade it" in status()["problems"][0]
    assert query(database, "PRAGMA user_version") == [(1,)]


def test_the_wrong_folder(status, tmp_path):
    assert "does not exist" in status()["problems"][0]
    assert list(tmp_path.iterdir()) == []

"""The real bot over simulated days."""

import shutil
from datetime import UTC, datetime
from functools import partial

import pytest

from bot.app import create_bot
from bot.sessions.times import DAY, HOUR, MINUTE
from data.backup import check_integrity
from data.daily_backups import BackupFailed, DailyBackups
from tests.data.files import damage_table, query
from tests.e2e.checks import checked
from tests.e2e.world import World
from tests.process.stock import open_services

NOW = 1_800_000_000


@pytest.fixture
def backups(tmp_path):
    return DailyBackups(tmp_path / "games.db", tmp_path / "backups", keep=2)


@pytest.fixture
async def world(backups, caplog, request, monkeypatch):
    monkeypatch.setattr("tests.e2e.world.create_bot", partial(create_bot, backups=backups))
    async with checked(World(backups.database), caplog, request) as world:
        yield world


@pytest.fixture
async def stocked(backups):
    async with open_services(backups.database):
        return backups


def files(backups):
    return sorted(backups.folder.iterdir())


async def test_one_is_made_each_day_whatever_the_restarts_and_the_oldest_goes(world, backups):
    await world.wait(MINUTE)
    [first] = files(backups)
    await world.start("tribalance", clock="3 days")
    await world.restart(down_for=20 * HOUR)
    await world.wait(HOUR)
    assert files(backups) == [first]
    await world.wait(3 * HOUR)
    _first, second = files(backups)
    assert [query(file, "SELECT count(*) FROM games") for file in (first, second)] == [[(0,)], [(1,)]]
    await world.restart(down_for=30 * DAY)
    await world.wait(MINUTE)
    assert [file == second for file in files(backups)] == [True, False]


@pytest.mark.logs_errors
async def test_a_failure_is_logged_and_stored_until_the_next_attempt_works(world, backups, caplog):
    await world.wait(MINUTE)
    shutil.rmtree(backups.folder)
    backups.folder.write_text("in the way")
    await world.restart()
    await world.wait(MINUTE)
    [(reason,)] = world.sql("SELECT reason FROM backup_failure")
    assert "Check BACKUP_DIR" in reason
    assert reason in caplog.text
    backups.folder.unlink()
    await world.wait(HOUR)
    assert (len(files(backups)), world.sql("SELECT * FROM backup_failure")) == (1, [])


def test_pruning_touches_only_its_own_files(stocked):
    own = stocked.make(NOW)
    others = [
        "notes.txt",
        "monday.bak",
        f"{own.name}.gz",
        f"my-{own.name}",
        "games.db.daily.00000000-000000.bak",
    ]
    others += ["other.db.daily.20200101-000000.bak", "games.db.v1.20200101-000000-000000.bak"]
    for name in [*others, f".{own.name}.cutshort", f".{own.name}.cutshort-journal"]:
        (stocked.folder / name).write_text("")
    (folder := stocked.folder / "games.db.daily.20200101-000000.bak").mkdir()
    *_older, yesterday, today = (stocked.make(NOW + day * DAY) for day in (1, 2, 3))
    assert {file.name for file in files(stocked)} == {*others, folder.name, yesterday.name, today.name}
    check_integrity(today)


@pytest.mark.parametrize("days", [(1, 2, 3), (400, 401, 402)], ids=["daily", "after a long stop"])
def test_a_copy_from_an_upgrade_or_a_restore_goes_with_the_first_backup_made_after_it(stocked, days):
    stamp = f"{datetime.fromtimestamp(NOW, UTC):%Y%m%d-%H%M%S-%f}"
    own = {f"games.db.v9.{stamp}.bak", f"games.db.replaced.{stamp}.bak", f"games.db.replaced.{stamp}.bak-wal"}
    renamed = {f"kept-games.db.v9.{stamp}.bak"}
    for name in own | renamed:
        stocked.database.with_name(name).touch()
    stocked.make(NOW - DAY)
    stocked.make(NOW + 9000 * DAY)
    for day, left in zip(days, (own, own, set()), strict=True):
        stocked.make(NOW + day * DAY)
        assert {file.name for file in stocked.database.parent.glob("*.bak*")} == left | renamed


def test_one_from_a_wrong_clock_neither_puts_off_the_next_nor_stays(stocked):
    true = stocked.make(NOW)
    stocked.make(NOW + 1000 * DAY)
    assert stocked.latest(NOW + DAY).file == true
    assert [true, stocked.make(NOW + DAY)] == files(stocked)


def test_a_damaged_database_never_pushes_out_a_good_backup(stocked):
    good = [stocked.make(NOW + day * DAY) for day in (0, 1)]
    damage_table(stocked.database, "entries")
    with pytest.raises(BackupFailed, match="is damaged"):
        stocked.make(NOW + 2 * DAY)
    assert files(stocked) == good


def test_the_last_of_the_disk_is_left_for_moves(stocked, monkeypatch):
    just_enough = shutil.disk_usage(".")._replace(free=2 * stocked.database.stat().st_size)
    monkeypatch.setattr("shutil.disk_usage", lambda _folder: just_enough)
    with pytest.raises(BackupFailed, match="Make room"):
        stocked.make(NOW)
    assert files(stocked) == []

import errno
import sqlite3

import pytest

from data import backup, migrate
from data.database import Database, version_on_disk
from data.errors import StorageError, Trouble
from tests.data.files import dump, query

CURRENT = len(migrate.MIGRATIONS)


@pytest.fixture
def release(path, monkeypatch):
    """Adds a migration, as a later release would."""

    def add_migration(sql):
        migration = path.with_name("next.sql")
        migration.write_text(sql)
        monkeypatch.setattr(migrate, "MIGRATIONS", [*migrate.MIGRATIONS, migration])

    return add_migration


def backups_of(path):
    return [file for file in path.parent.iterdir() if ".bak" in file.name]


async def start_and_stop(path):
    await (await Database.open(path)).close()


async def test_a_new_or_current_database_gets_no_backup(path):
    await start_and_stop(path)
    assert backups_of(path) == []


async def test_an_upgrade_first_saves_the_database_as_it_was(path, release):
    before = dump(path)
    release("ALTER TABLE guilds ADD COLUMN motto TEXT;\nUPDATE guilds SET motto = 'a; b';\n")
    await start_and_stop(path)
    await start_and_stop(path)
    [saved] = backups_of(path)
    assert (dump(saved), await version_on_disk(saved)) == (before, CURRENT)
    assert await version_on_disk(path) == CURRENT + 1
    assert query(path, "SELECT motto FROM guilds") == [("a; b",)]


async def test_attempts_that_were_killed_do_not_pile_up_copies(path, release):
    killed, other = (path.with_name(f"games.db.v{CURRENT}.2026010{day}-120000-000000.bak") for day in (1, 2))
    backup.back_up(path, other)
    query(path, "UPDATE guilds SET language = 'da'")
    backup.back_up(path, killed)
    release("ALTER TABLE guilds ADD COLUMN motto TEXT;\n")
    await start_and_stop(path)
    assert (len(backups_of(path)), other.exists()) == (2, True)


async def test_a_failed_upgrade_changes_nothing(path, release):
    before = dump(path)
    release("DELETE FROM entries;\nDELETE FROM no_such_table;\n")
    with pytest.raises(sqlite3.OperationalError):
        await start_and_stop(path)
    assert (dump(path), await version_on_disk(path), backups_of(path)) == (before, CURRENT, [])


async def test_there_is_no_upgrade_without_room_for_the_backup(path, release, monkeypatch):
    def full_disk(*_files):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = dump(path)
    release("DELETE FROM entries;\n")
    monkeypatch.setattr(backup, "copy_database", full_disk)
    with pytest.raises(StorageError) as refusal:
        await start_and_stop(path)
    assert refusal.value.trouble is Trouble.FULL
    assert dump(path) == before


async def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(path, release):
    before = query(path, "SELECT * FROM entries")
    release(
        "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY);\nINSERT INTO rebuilt SELECT id FROM games;\n"
        "DROP TABLE games;\nALTER TABLE rebuilt RENAME TO games;\n"
    )
    await start_and_stop(path)
    assert query(path, "SELECT * FROM entries") == before != []


async def test_an_upgrade_that_leaves_orphans_is_undone(path, release):
    before = dump(path)
    release("DELETE FROM games;\n")
    with pytest.raises(StorageError) as refusal:
        await start_and_stop(path)
    assert refusal.value.trouble is Trouble.ORPHANS
    assert dump(path) == before


async def test_foreign_keys_are_enforced_after_an_upgrade(path, release):
    release("ALTER TABLE guilds ADD COLUMN motto TEXT;\n")
    database = await Database.open(path)
    async with database.transaction() as db:
        await db.run("DELETE FROM games")
    await database.close()
    assert query(path, "SELECT * FROM entries") == []

import pytest

from data.backup import back_up
from data.database import Database
from data.drafts import drafting
from data.errors import StorageError
from tests.data.files import damage_table, dump, query


async def test_a_backup_holds_what_is_committed_and_nothing_half_written(path):
    target = path.with_name("copy.db")
    database = await Database.open(path)
    async with database.transaction() as db:
        await db.run("UPDATE guilds SET language = 'da'")
    async with database.transaction() as db:
        await db.run("UPDATE guilds SET language = 'en'")
        back_up(path, target)
    await database.close()
    assert sorted(path.parent.iterdir()) == [target, path]
    assert query(target, "SELECT language FROM guilds") == [("da",)]


def test_a_backup_never_replaces_a_file(path):
    before = dump(path)
    with pytest.raises(FileExistsError):
        back_up(path, path)
    assert dump(path) == before


def test_a_damaged_database_leaves_no_backup_to_rely_on(path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("backups")
    damage_table(path, "entries")
    with pytest.raises(StorageError, match=r"games\.db is damaged"):
        back_up(path, folder / "copy.db")
    assert list(folder.iterdir()) == []


def test_a_draft_that_is_being_written_is_not_swept(path):
    with drafting(path.with_name("slow.db")) as draft:
        draft.write_text("whole")
        back_up(path, path.with_name("quick.db"))
    assert path.with_name("slow.db").read_text() == "whole"

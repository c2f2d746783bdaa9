"""A release's database loses nothing to an upgrade."""

import asyncio

import pytest

from bot.cli import main
from data.database import Database
from data.migrate import MIGRATIONS
from tests.data.files import query
from tests.released.rows import HELD_ELSEWHERE, check_rows_kept, columns_of


def start_and_stop(path):
    async def open_and_close():
        await (await Database.open(path)).close()

    asyncio.run(open_and_close())


def test_every_row_is_kept(release, path, original):
    start_and_stop(path)
    assert query(original, "PRAGMA user_version") == [(release.database_version,)]
    assert query(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    check_rows_kept(original, path)
    assert query(path, "PRAGMA integrity_check") == [("ok",)]
    assert query(path, "PRAGMA foreign_key_check") == []


def test_only_columns_that_have_gone_are_looked_for_elsewhere(path, original):
    start_and_stop(path)
    before, after = (
        {f"{table}.{name}" for table, names in columns_of(file).items() for name in names}
        for file in (original, path)
    )
    assert before - after == before & set(HELD_ELSEWHERE)


def test_the_highest_ids_ever_given_are_remembered(path, original):
    """Rebuilding a table forgets those of deleted rows, which posted buttons may still name."""
    start_and_stop(path)
    before, after = (dict(query(file, "SELECT name, seq FROM sqlite_sequence")) for file in (original, path))
    assert before["games"] > query(original, "SELECT max(id) FROM games")[0][0]
    assert before.items() <= after.items()


def test_it_ends_up_with_the_schema_of_a_new_database(path):
    """This fails if a released migration is edited. Add a new one instead."""
    new, schema = path.with_name("new.db"), "SELECT name, sql FROM sqlite_master ORDER BY name"
    for file in (path, new):
        start_and_stop(file)
    assert query(path, schema) == query(new, schema)


@pytest.mark.parametrize("spoilt", [False, True], ids=["as it is", "with its ratings spoilt"])
def test_rebuilding_the_ratings_gives_what_was_recorded(path, original, spoilt, monkeypatch):
    """Also for games that today's rules would score differently."""
    if spoilt:
        start_and_stop(path)
        query(path, "UPDATE ratings SET mu = 0, games = 0, wins = 0")
        query(path, "UPDATE standings SET value = 0")
    monkeypatch.chdir(path.parent)
    monkeypatch.setenv("DATABASE_PATH", str(path))
    assert main(["rebuild-ratings"]) == 0
    check_rows_kept(original, path, ["results", "ratings", "standings"])

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from data.locking import serving
from data.migrate import MIGRATIONS
from data.places import Shards
from tests.data.files import damage_table, query, stored
from tests.released.releases import RELEASES

BACKUP = Path("monday.bak")


@pytest.fixture
def saved(cli, database):
    """What the backup holds. The database has moved on since."""
    assert cli("backup", BACKUP).status == 0
    query(database, "DELETE FROM standings")
    return stored(BACKUP)


def contents():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


def kept_by(ran):
    assert (ran.status, ran.err) == (0, "")
    return Path(re.search(r"is now (.*)\. To go back", ran.out)[1])


def crash(database):
    """Leave a change that is only in the log. Returns what the database then holds."""
    with closing(sqlite3.connect(database, isolation_level=None)) as live:
        live.execute("DELETE FROM ratings")
        newest, crashed = stored(database), contents()
    for name, content in crashed.items():
        Path(name).write_bytes(content)
    return newest


def test_after_a_crash_the_log_goes_into_the_old_file_and_the_restore_can_be_undone(cli, database, saved):
    newest = crash(database)
    kept = kept_by(cli("restore", BACKUP))
    assert set(contents()) == {BACKUP.name, database.name, kept.name}
    assert stored(database) == saved
    kept_by(cli("restore", kept))
    assert stored(database) == newest


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_log_whose_database_is_lost_is_kept_and_not_applied(cli, database, saved, lose):
    crash(database)
    log = Path(f"{database}-wal").read_bytes()
    lose(database)
    assert cli("restore", BACKUP).status == 0
    assert [file.read_bytes() for file in Path().glob("*.replaced.*-wal")] == [log]
    assert stored(database) == saved


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.slow
def test_a_kill_at_any_step_leaves_the_old_database_or_the_new_and_is_swept_up(
    cli, database, saved, monkeypatch
):
    newest, outcomes = crash(database), []
    command = [sys.executable, Path(__file__).with_name("doomed_restore.py"), BACKUP]
    folders = subprocess.check_output(command, text=True, timeout=120).split()
    for folder in [Path(each).absolute() for each in folders]:
        monkeypatch.chdir(folder)
        # Looking would tidy the file up, and the next command must meet it as the kill left it.
        copy = shutil.copytree(folder, f"{folder}-copy") + f"/{database.name}"
        assert query(copy, "PRAGMA integrity_check") == [("ok",)]
        outcomes.append([newest, saved].index(stored(copy)))
        assert cli("restore", BACKUP).status == 0
        assert list(Path().glob(".*")) == []
        kept = [stored(file) for file in Path().glob("*.replaced.*.bak")]
        assert (kept.count(newest), stored(database.name) == saved) == (1, True)
    assert (outcomes, set(outcomes)) == (sorted(outcomes), {0, 1})


def test_the_old_file_is_copied_where_there_are_no_hard_links(cli, database, saved, monkeypatch):
    def refuse(*_paths):
        raise PermissionError

    newest = crash(database)
    monkeypatch.setattr("os.link", refuse)
    assert (stored(kept_by(cli("restore", BACKUP))), stored(database)) == (newest, saved)


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.usefixtures("database")
def test_an_earlier_releases_backup_is_upgraded_unless_it_is_for_going_back(cli, release):
    old = release.write_database(Path("old.bak"))
    [(written,)] = query(old, "PRAGMA user_version")
    for options, version in ([], len(MIGRATIONS)), (["--no-upgrade"], written):
        ran = cli("restore", *options, old)
        assert (ran.status, query("tribalance.db", "PRAGMA user_version")) == (0, [(version,)])
        assert query("tribalance.db", "SELECT * FROM entries") == query(old, "SELECT * FROM entries")
    assert stored("tribalance.db") == [line for line in stored(old) if 'INTO "links"' not in line]
    assert "players are not told" in ran.out
    assert list(Path().glob("*.db.v*")) == []


@pytest.mark.parametrize("release", RELEASES)
def test_a_deletion_that_an_earlier_release_made_is_applied_again(cli, release):
    old, database = (release.write_database(Path(name)) for name in ("old.bak", "tribalance.db"))
    [(user_id,)] = query(
        database, "DELETE FROM people WHERE id = (SELECT max(person_id) FROM seats) RETURNING user_id"
    )
    assert "people deleted 1" in cli("restore", old).out
    assert set(query(old, "SELECT user_id FROM people")) - set(
        query(database, "SELECT user_id FROM people")
    ) == {(user_id,)}


def test_a_damaged_database_is_kept_too(cli, database, saved):
    database.write_text("Rubble")
    assert kept_by(cli("restore", BACKUP)).read_text() == "Rubble"
    assert stored(database) == saved


def test_on_a_new_machine(cli, saved, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", "new/games.db")
    ran = cli("restore", BACKUP)
    assert (ran.status, "go back" in ran.out, stored("new/games.db")) == (0, False, saved)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (Path.unlink, "does not exist"),
        (lambda file: file.write_text(""), "not a backup of this bot"),
        (lambda file: file.write_text("My shopping list"), "is damaged"),
        (lambda file: os.truncate(file, file.stat().st_size // 2), "is damaged"),
        (lambda file: damage_table(file, "entries"), "is damaged"),
        (lambda file: query(file, "PRAGMA application_id = 1"), "not a backup of this bot"),
        (lambda file: query(file, "PRAGMA user_version = 999"), "upgrade first"),
    ],
)
@pytest.mark.usefixtures("saved")
def test_a_bad_backup_changes_nothing(cli, harm, cause):
    harm(BACKUP)
    before, ran = contents(), cli("restore", BACKUP)
    assert (ran.status, contents()) == (1, before)
    assert ran.err.startswith(BACKUP.name)
    assert cause in ran.err


@pytest.mark.parametrize(("name", "cause"), [("tribalance.db", "the database itself"), (".", "a folder")])
@pytest.mark.usefixtures("database")
def test_what_is_no_backup(cli, name, cause):
    ran = cli("restore", name)
    assert (ran.status, cause in ran.err) == (1, True)


@pytest.mark.usefixtures("saved")
def test_it_is_refused_while_a_bot_runs(cli, database):
    before = contents()
    with serving(database, Shards(4, (3,))):
        ran = cli("restore", BACKUP)
    assert (ran.status, "Stop the bot first" in ran.err, contents()) == (1, True, before)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses in words of its own")
def test_it_is_refused_while_another_program_has_the_database_open(cli, database, saved):
    script = (
        "import sqlite3; rows = sqlite3.connect('tribalance.db').execute('SELECT * FROM games'); input('\\n')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as browser:
        browser.stdout.readline()
        ran = cli("restore", BACKUP)
        browser.communicate(b"\n")
    assert (ran.status, "locked by another program" in ran.err) == (1, True)
    assert (stored(database) == saved, list(Path().glob(".*"))) == (False, [])


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root can give files away")
@pytest.mark.usefixtures("saved")
def test_root_leaves_the_file_to_the_bots_user(cli, database):
    shutil.chown(database, 10001, 10001)
    kept_by(cli("restore", BACKUP))
    assert (database.stat().st_uid, database.stat().st_gid) == (10001, 10001)

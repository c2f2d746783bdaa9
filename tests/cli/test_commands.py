import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from shutil import copy, disk_usage

import pytest

from bot.app import invite_link
from tests.data.files import damage_table, dump, query
from tests.process.payloads import APPLICATION_ID, TOKEN

COMMANDS = ["run", "demo", "replay", "selfplay", "doctor", "invite", "backup", "rebuild-ratings"]


@pytest.fixture
def token():
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")


def failures(ran):
    return [line for line in ran.out.splitlines() if not line.startswith("ok ")]


def test_version(cli):
    assert cli("--version").out == f"tribalance-bot {version('tribalance-bot')}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed_and_has_help(cli, capsys, command):
    assert command in cli().out
    with pytest.raises(SystemExit, match="0"):
        cli(command, "--help")
    assert f"usage: tribalance-bot {command}" in capsys.readouterr().out


def test_replay_loads_nothing_heavy():
    script = "import sys, bot.cli; bot.cli.main(['replay', 'none.json']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "bot.rules.record" in modules
    assert not {"discord", "PIL", "aiosqlite", "openskill"} & set(modules)


@pytest.mark.parametrize("command", ["run", "invite"])
def test_a_missing_token_says_what_to_do(cli, command):
    ran = cli(command)
    assert ran.status == 2
    assert "DISCORD_TOKEN is not set" in ran.err
    assert "Reset Token" in ran.err
    assert not Path("tribalance.db").exists()


@pytest.mark.usefixtures("token")
def test_invite_needs_no_network(cli):
    assert cli("invite") == (0, f"{invite_link(APPLICATION_ID)}\n", "")


@pytest.mark.usefixtures("token")
def test_doctor_passes_a_fresh_set_up_and_creates_nothing(cli, tmp_path):
    ran = cli("doctor", "--offline")
    assert (ran.status, failures(ran)) == (0, [])
    assert "will be created" in ran.out
    assert [file.name for file in tmp_path.iterdir()] == [".env"]


def test_doctor_reports_every_fault_at_once(cli, database, monkeypatch):
    damage_table(database, "entries")
    nearly_full = disk_usage(".")._replace(free=2**20)
    monkeypatch.setattr("shutil.disk_usage", lambda _folder: nearly_full)
    ran = cli("doctor", "--offline")
    damaged, full, no_token = failures(ran)
    assert ran.status == 1
    assert "is damaged" in damaged
    assert "Only 1 MB is free" in full
    assert "DISCORD_TOKEN is not set" in no_token


def test_a_backup_copied_back_is_the_same_database(cli, database):
    before = dump(database)
    assert cli("backup", "monday.db").status == 0
    database.unlink()
    copy("monday.db", database)
    assert dump(database) == before
    assert "is sound" in cli("doctor", "--offline").out


@pytest.mark.usefixtures("database")
@pytest.mark.parametrize(
    ("target", "advice"),
    [("tribalance.db", "already exists"), (".", "already exists"), ("no/a.db", "Cannot write")],
)
def test_backup_refuses_a_target_that_it_cannot_create(cli, target, advice):
    ran = cli("backup", target)
    assert ran.status == 1
    assert advice in ran.err


@pytest.mark.parametrize("words", [["backup", "copy.db"], ["rebuild-ratings"]])
def test_a_mistyped_database_path_creates_nothing(cli, tmp_path, words):
    ran = cli(*words)
    assert ran.status == 1
    assert "does not exist. Check DATABASE_PATH" in ran.err
    assert list(tmp_path.iterdir()) == []


def test_rebuild_ratings_mends_lost_and_wrong_ones(cli, database):
    before = dump(database)
    query(database, "UPDATE ratings SET mu = 0")
    query(database, "DELETE FROM standings")
    assert "Finished games: 3" in cli("rebuild-ratings").out
    assert dump(database) == before


def test_rebuild_ratings_changes_nothing_if_a_game_is_unreadable(cli, database):
    query(database, "UPDATE entries SET text = 'nonsense' WHERE game_id = 2")
    before = dump(database)
    ran = cli("rebuild-ratings")
    assert ran.status == 1
    assert "Game 2 cannot be read" in ran.err
    assert dump(database) == before

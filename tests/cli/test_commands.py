import asyncio
import shutil
import socket
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.app import invite_link
from bot.settings import load_settings
from data.database import Database
from data.locking import serving
from data.places import Shards
from tests.data.files import damage_table, dump, query
from tests.discord_model.payloads import APPLICATION_ID, TOKEN

COMMANDS = [
    "setup",
    "run",
    "demo",
    "replay",
    "selfplay",
    "doctor",
    "status",
    "invite",
    "backup",
    "restore",
    "rebuild-ratings",
]


@pytest.fixture
def token():
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    Path(".env").chmod(0o600)


@pytest.fixture
def doctor(cli, token, monkeypatch):
    """With these settings, and without the slow checks that no setting bears on."""
    for slow in ("_pictures", "_computer"):
        monkeypatch.setattr(f"bot.cli.doctor.{slow}", str)

    def run(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        return cli("doctor", "--offline")

    return run


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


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
    assert "tribalance-bot setup" in ran.err
    assert not Path("tribalance.db").exists()


@pytest.mark.usefixtures("token")
def test_invite_needs_no_network(cli):
    ran = cli("invite")
    server, *_words, account = ran.out.splitlines()
    assert (ran.status, ran.err, server) == (0, "", invite_link(APPLICATION_ID))
    assert account.endswith(f"?client_id={APPLICATION_ID}&scope=applications.commands&integration_type=1")


@pytest.mark.usefixtures("token")
def test_doctor_passes_a_fresh_set_up_and_creates_nothing(cli, tmp_path):
    ran = cli("doctor", "--offline")
    assert (ran.status, failures(ran)) == (0, [])
    assert "will be created" in ran.out
    assert [file.name for file in tmp_path.iterdir()] == [".env"]


def test_doctor_reports_every_fault_at_once(cli, database, monkeypatch):
    damage_table(database, "entries")
    nearly_full = shutil.disk_usage(".")._replace(free=2**20)
    monkeypatch.setattr("shutil.disk_usage", lambda _folder: nearly_full)
    ran = cli("doctor", "--offline")
    damaged, full, no_backups, no_token = failures(ran)
    assert ran.status == 1
    assert "is damaged" in damaged
    assert "Only 1 MB is free" in full
    assert "change BACKUP_DIR" in no_backups
    assert "DISCORD_TOKEN is not set" in no_token


@pytest.mark.parametrize(
    "pasted", ["your-token", TOKEN[: len(TOKEN) // 2], TOKEN[len(TOKEN) // 2 :], TOKEN[:40]]
)
def test_doctor_knows_offline_what_cannot_be_a_token(doctor, pasted):
    ran = doctor(DISCORD_TOKEN=pasted)
    [failure] = failures(ran)
    assert (ran.status, failure.startswith("FAIL  Token: DISCORD_TOKEN cannot be a token")) == (1, True)


@pytest.mark.usefixtures("token")
def test_an_old_sqlite_is_refused_before_anything_is_created(cli, doctor, monkeypatch, tmp_path):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    run, checked = cli("run"), doctor()
    assert (run.status, checked.status) == (1, 1)
    assert "needs SQLite 3.35" in run.err
    assert "needs SQLite 3.35" in failures(checked)[0]
    assert [file.name for file in tmp_path.iterdir()] == [".env"]


@pytest.mark.parametrize(
    ("version", "ids", "warns"),
    [
        ((3, 51, 2), "0", True),
        ((3, 45, 0), "1", True),
        ((3, 51, 2), "0-1", False),
        ((3, 51, 3), "0", False),
        ((3, 50, 7), "0", False),
    ],
)
def test_doctor_warns_processes_that_share_a_file_of_sqlites_bug(doctor, monkeypatch, version, ids, warns):
    monkeypatch.setattr("sqlite3.sqlite_version_info", version)
    ran = doctor(SHARD_COUNT="2", SHARD_IDS=ids)
    assert (ran.status, "warn  SQLite" in ran.out, "3.51.3 or newer" in ran.out) == (0, warns, warns)


@pytest.mark.parametrize(
    ("url", "warning"),
    [
        ("https://example.org/games", None),
        ("http://localhost:8080", None),
        ("http://[::1]:8080", None),
        ("http://example.org", "plain http"),
        ("", "does nothing without PUBLIC_URL"),
    ],
)
def test_doctor_judges_the_public_address(doctor, taken, url, warning):
    address = f"127.0.0.1:{taken.getsockname()[1]}"
    taken.close()
    ran = doctor(PUBLIC_URL=url, WEB_BIND=address)
    assert ran.status == 0
    assert [warning in line for line in failures(ran)] == ([True] if warning else [])


@pytest.mark.usefixtures("token")
def test_a_taken_port_is_a_fault_unless_the_bot_is_running(cli, doctor, taken):
    web = {"PUBLIC_URL": "https://example.org", "WEB_BIND": str(taken.getsockname()[1]), "SHARD_COUNT": "2"}
    assert "is taken" in failures(doctor(**web))[0]
    run = cli("run")
    assert (run.status, "give WEB_BIND another port" in run.err) == (1, True)
    with serving(Path("tribalance.db"), Shards(2, (0,))):
        assert doctor(SHARD_IDS="0").status == 0
        assert doctor(SHARD_IDS="1").status == 1


@pytest.mark.usefixtures("token")
def test_a_second_process_on_a_shard_is_refused(cli):
    with serving(Path("tribalance.db"), Shards()):
        ran = cli("run")
    assert (ran.status, "has the same shard" in ran.err) == (1, True)


@pytest.fixture
def never_online(monkeypatch):
    """`run` does all that it does before logging in, and then stops."""
    monkeypatch.setattr("bot.cli.run._serve", lambda _settings: asyncio.sleep(0))


def start_afresh(path):
    async def open_and_close():
        await (await Database.open(path)).close()

    path.unlink()
    asyncio.run(open_and_close())


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b""), start_afresh])
@pytest.mark.usefixtures("never_online")
def test_a_lost_database_is_refused_until_the_backup_that_is_named_is_restored(cli, doctor, database, lose):
    backups = load_settings().backups
    _older, good = backups.make(1_700_000_000), backups.make(1_700_100_000)
    start_afresh(database)
    backups.make(1_700_200_000)
    lose(database)
    size, run, checked = database.exists() and database.stat().st_size, cli("run"), doctor()
    assert (run.status, checked.status) == (1, 1)
    assert f"tribalance-bot restore {good} " in run.err
    assert f"tribalance-bot restore {good} " in checked.out
    assert (database.exists() and database.stat().st_size) == size
    assert (cli("restore", good).status, cli("run").status, doctor().status) == (0, 0, 0)


@pytest.mark.usefixtures("token", "never_online")
def test_a_bot_that_nobody_has_used_yet_starts_beside_its_empty_backups(cli, database):
    start_afresh(database)
    load_settings().backups.make(1_700_000_000)
    assert cli("run").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize(("mode", "warns"), [(0o600, False), (0o640, True), (0o644, True)])
@pytest.mark.usefixtures("never_online")
def test_a_token_that_others_can_read_gets_a_warning(cli, doctor, caplog, mode, warns):
    Path(".env").chmod(mode)
    run, checked = cli("run"), doctor()
    assert (run.status, checked.status) == (0, 0)
    assert ["chmod 600 .env" in text for text in (caplog.text, checked.out)] == [warns, warns]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.usefixtures("token", "never_online")
def test_a_start_sweeps_up_and_closes_what_an_earlier_release_left(cli, database):
    stamp, daily = "20260131-120000-000000", load_settings().backups.make(1_700_000_000)
    copies = [daily, *(Path(f"{database}.{occasion}.{stamp}.bak") for occasion in ("v1", "replaced"))]
    hidden = [f".tribalance.db.restoring.{stamp}", f"..tribalance.db.restoring.{stamp}.k2_x91ab-journal"]
    hidden += [f".{copies[1].name}.k2_x91ab", f"backups/.{daily.name}.k2_x91ab"]
    for file in (*copies, *hidden):
        Path(shutil.copy(database, file)).chmod(0o644)
    assert cli("run").status == 0
    assert [file.name for file in Path().rglob(".*")] == [".env"]
    assert {file.stat().st_mode & 0o777 for file in copies} == {0o600}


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


def test_rebuild_ratings_names_an_unreadable_game_and_goes_on(cli, database):
    query(database, "UPDATE entries SET text = 'nonsense' WHERE game_id = 2")
    before = dump(database)
    query(database, "DELETE FROM standings")
    ran = cli("rebuild-ratings")
    assert ran.status == 0
    assert "Game 2 cannot be read" in ran.err
    assert "3/3" in ran.err
    assert "Finished games: 3. Unreadable: 1." in ran.out
    assert dump(database) == before

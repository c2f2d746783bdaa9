import codecs
import os
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.settings import NAMES, SettingsError, load_settings
from data.places import Shards
from tests.discord_model.payloads import TOKEN

LINE = f"DISCORD_TOKEN={TOKEN}"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


def load(content, **environment):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings(environment)


@pytest.mark.parametrize(
    "content",
    [
        LINE,
        f"\ufeff{LINE}\r\n",
        f"# old Mac\r{LINE}\r",
        codecs.BOM_UTF16_LE + f"{LINE}\r\n".encode("utf-16-le"),
        codecs.BOM_UTF16_BE + f"{LINE}\r\n".encode("utf-16-be"),
        f"# Min nøgle\n{LINE}".encode("cp1252"),
        f'DISCORD_TOKEN="{TOKEN}"',
        f"DISCORD_TOKEN='{TOKEN}' # mine",
        f"DISCORD_TOKEN=\u201c{TOKEN}\u201d",
        f"DISCORD_TOKEN=<{TOKEN}>",
        f'"{LINE}" \r\n',
        f"  DISCORD_TOKEN = {TOKEN}\u200b\u00a0\t\n",
        f"export {LINE}",
        f"discord_token={TOKEN}",
        f"DISCORD_TOKEN=Bot {TOKEN}",
        f"DISCORD_TOKEN=\n{LINE}\n{LINE}\nSHARD_COUNT=",
        f"{LINE}\nDISCORD_TOKEN_2=spare\nTZ=Europe/Copenhagen",
    ],
)
def test_the_token_is_read_however_the_file_was_saved(content):
    assert load(content).token() == TOKEN


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "DISCORD_TOKEN is not set"),
        (TOKEN, "Line 1 of .* is not NAME=value"),
        (f"\n# mine\nDISCORD_TOKEN: {TOKEN}", "Line 3 of .* is not NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "closing quote"),
        (f"DISCORD_TOKN={TOKEN}", "Did you mean DISCORD_TOKEN"),
        (f"{LINE}\nDATABSE_PATH=games.db", "Line 2 .* Did you mean DATABASE_PATH"),
        (f"{LINE}\n{LINE}x", "sets DISCORD_TOKEN a second time"),
        (f"DATABASE_PATH=games.db{LINE}", "Line 1 .* holds two settings"),
        (f"{LINE} {TOKEN}", "holds a space"),
        ("DISCORD_TOKEN=900000000000000001", "the application id"),
        (f"DISCORD_TOKEN={'ab12' * 16}", "the public key"),
        (f"DISCORD_TOKEN={'aB-_' * 8}", "the client secret"),
        (f"{LINE}\nDATABASE_PATH=blåbær.db".encode("cp1252"), "Line 2 .* Save the file as UTF-8"),
        (f"{LINE}\n".encode() + "SHARD_COUNT=2".encode("utf-16"), "not text in one encoding"),
        (LINE.encode("utf-16-le"), "Save it as UTF-8"),
        ("DATABASE_PATH=.", "is a folder"),
        ("DATABASE_PATH=games/", "is a folder"),
        ("DATABASE_PATH=$NO_SUCH_VARIABLE/games.db", "not set. Write the path out"),
        (f"SHARD_COUNT={TOKEN}", "SHARD_COUNT must be a whole number"),
        ("COMPUTER_WORKERS=0", "COMPUTER_WORKERS must be a whole number from 1"),
        (f"SHARD_IDS={TOKEN}", "a list such as"),
        ("SHARD_IDS=1", "since SHARD_COUNT is 1"),
        ("SHARD_COUNT=4\nSHARD_IDS=2-4", "from 0 to 3"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-2", "backwards"),
        ("BACKUP_KEEP=-1", "BACKUP_KEEP must be a whole number from 0"),
        ("BACKUP_DIR=$NO_SUCH_VARIABLE", "BACKUP_DIR names a .VARIABLE"),
        (f"PUBLIC_URL={TOKEN}", "must start with https://"),
        ("PUBLIC_URL=example.org", "must start with https://"),
        ("PUBLIC_URL=https://example.org/?game=1", "cannot hold"),
        ("PUBLIC_URL=https://me:secret@example.org", "cannot hold"),
        ("PUBLIC_URL=https://", "no usable host"),
        ("PUBLIC_URL=https://example..org", "no usable host"),
        ("PUBLIC_URL=https://example.org:99999", "no usable host name or port"),
        ("PUBLIC_URL=https://nas", "needs a dot"),
        ("PUBLIC_URL=https://nas.:8443/a.b", "needs a dot"),
        (f"{LINE}\nHOST_CONTACT=me {TOKEN}", "holds the token"),
        (f"{LINE}\nPUBLIC_URL=https://{TOKEN}", "holds the token"),
        (f"HOST_CONTACT={'a' * 101}", "at most 100"),
        ("PUBLIC_URL=http://0.0.0.0:8080", "what players open"),
        ("PUBLIC_URL=https://https://example.org", "path can hold only"),
        (f"PUBLIC_URL=https://example.org/{'a' * 200}", "too long"),
        *(
            (f"WEB_BIND={text}", "an address and a port")
            for text in (
                TOKEN,
                "127.0.0.1",
                ":8080",
                "::1:8080",
                "0",
                "70000",
                "127.0.0.300:80",
                "a:80/games",
            )
        ),
    ],
)
def test_a_refusal_names_the_cause_and_not_the_token(content, cause):
    with pytest.raises(SettingsError, match=cause) as refusal:
        load(content).token()
    assert TOKEN.lower() not in str(refusal.value).lower()


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_windows_path_keeps_its_backslashes_or_is_refused_elsewhere(quote):
    line = rf"DATABASE_PATH={quote}C:\new\bot.db{quote}"
    if os.name == "nt":
        assert load(line).database == Path(r"C:\new\bot.db")
    else:
        with pytest.raises(SettingsError, match="a Windows path"):
            load(line)


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("mine spil/blåbær.db", "mine spil/blåbær.db"),
        ('"a #1.db" # here', "a #1.db"),
        ("~/a.db", Path.home() / "a.db"),
    ],
)
def test_database_paths(text, path):
    assert load(f"DATABASE_PATH={text}").database == Path(path).absolute()


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("", (0, 1, 2, 3)),
        ("2", (2,)),
        ("3, 0", (0, 3)),
        ("1-3", (1, 2, 3)),
        ("[0, 2 - 3]", (0, 2, 3)),
        ("0 1 1", (0, 1)),
    ],
)
def test_shards_as_a_list_or_a_range(text, ids):
    assert load(f"SHARD_COUNT=4\nSHARD_IDS={text}").shards == Shards(4, ids)


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("", None),
        ("https://example.org", "https://example.org"),
        (" HTTPS://Example.ORG:443/ ", "https://example.org"),
        ('"https://example.org/Games/one//" # mine', "https://example.org/Games/one"),
        ("<https://example.org:8443/games>", "https://example.org:8443/games"),
        ("http://[::1]:8080/", "http://[::1]:8080"),
        ("https://blåbær.example", "https://xn--blbr-roah.example"),
    ],
)
def test_public_urls(text, url):
    assert load(f"PUBLIC_URL={text}").public_url == url


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("", "127.0.0.1:8080"),
        ("9000", "127.0.0.1:9000"),
        ("0.0.0.0:80", "0.0.0.0:80"),
        ("LocalHost:8081", "localhost:8081"),
        ("[::1]:8080", "[::1]:8080"),
        ("http://127.0.0.1:80/", "127.0.0.1:80"),
    ],
)
def test_addresses_to_listen_on(text, address):
    assert str(load(f"WEB_BIND={text}").web_bind) == address


def test_backups_go_beside_the_database_unless_told_otherwise():
    usual, chosen = (
        load("DATABASE_PATH=a/b.db").backups,
        load("BACKUP_DIR=~/old games/\nBACKUP_KEEP=0").backups,
    )
    assert (usual.folder, usual.keep) == (Path("a/backups").absolute(), 7)
    assert (chosen.folder, chosen.keep) == (Path.home() / "old games", 0)


def test_the_environment_wins_over_the_file_unless_it_is_empty():
    loaded = load(f"{LINE}\nCOMPUTER_WORKERS=2", COMPUTER_WORKERS='"3"', DISCORD_TOKEN="")
    assert (loaded.workers, loaded.token()) == (3, TOKEN)


def test_a_file_that_notepad_renamed_is_pointed_out():
    Path(".env.txt").write_text(LINE)
    with pytest.raises(SettingsError, match="rename it"):
        load_settings({}).token()


def test_printing_the_settings_hides_the_token():
    assert TOKEN not in repr(load(LINE))


def test_the_example_names_every_setting_and_works_as_it_is_or_uncommented():
    example = EXAMPLE.read_text()
    assert sorted(re.findall(r"(?m)^#?(\w+)=", example)) == sorted(NAMES)
    defaults = load(example)
    assert (defaults.database, defaults.shards, defaults.workers) == (
        Path("tribalance.db").absolute(),
        Shards(),
        1,
    )
    assert load(re.sub(r"(?m)^#(?=\w)", "", example)).shards == Shards(4, (0, 1))


@settings(suppress_health_check=list(HealthCheck), deadline=None)
@given(st.sampled_from(NAMES), st.binary() | st.text().map(str.encode))
def test_any_bytes_are_read_or_refused_without_showing_the_token(name, noise):
    try:
        shown = repr(load(f"{LINE}\n{name}=".encode() + noise))
    except SettingsError as refusal:
        shown = str(refusal)
    assert TOKEN not in shown

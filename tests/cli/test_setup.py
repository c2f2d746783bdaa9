# ruff: noqa: ASYNC240
import os
import socket
import sys
from pathlib import Path

import pytest

from bot.app import invite_link
from bot.settings import load_settings
from tests.discord_model.payloads import APPLICATION_ID, TOKEN

ENV = Path(".env")


@pytest.fixture
def setup(online, monkeypatch):
    """Runs it with these answers, and no name but `localhost` to be found."""
    look_up = socket.getaddrinfo

    def only_loopback(host, *rest, **options):
        if host not in ("localhost", "127.0.0.1"):
            raise socket.gaierror
        return look_up(host, *rest, **options)

    async def run(hidden, shown, *words):
        def answering(answers):
            def answer(prompt):
                print(prompt)
                if not answers:
                    raise EOFError
                return answers.pop(0)

            return answer

        monkeypatch.setattr("bot.cli.setup.getpass", answering(hidden))
        monkeypatch.setattr("builtins.input", answering(shown))
        ran = await online("setup", *words)
        assert (hidden, shown, TOKEN in ran.out + ran.err) == ([], [], False)
        return ran

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    return run


async def test_it_writes_what_the_bot_reads_and_gives_the_next_step(setup, discord):
    ran = await setup([f" Bot {TOKEN} "], ["Games.example.org/", "Ask in #help, it's $free"])
    settings = load_settings()
    assert (ran.status, settings.token()) == (0, TOKEN)
    assert (settings.public_url, settings.contact) == (
        "https://games.example.org",
        "Ask in #help, it’s $free",
    )
    assert [file.name for file in Path().iterdir()] == [".env"]
    assert sys.platform == "win32" or ENV.stat().st_mode & 0o777 == 0o600
    for words in (
        invite_link(APPLICATION_ID),
        "tribalance-bot run",
        ".org/privacy",
        "cannot be found",
    ):
        assert words in ran.out
    assert discord.gateway.identifies == []


async def test_a_wrong_answer_is_explained_and_asked_for_again(setup):
    tokens, addresses = ["", str(APPLICATION_ID), f"{TOKEN}x", TOKEN], ["nas", TOKEN, "ftp://a.b", ""]
    ran = await setup(tokens, [*addresses, "a" * 101, ""])
    for cause in ("do without", "application id", "refused", "needs a dot", "holds the token", "at most 100"):
        assert cause in ran.out
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\n"


async def test_it_changes_only_what_is_answered(setup):
    before = (
        f"# Mine\nexport DISCORD_TOKEN='{TOKEN}'\nHOST_CONTACT=old\nTZ=UTC\nPUBLIC_URL=http://localhost\n"
    )
    ENV.write_text(before.replace("\n", "\r\n"), encoding="utf-16", newline="")
    ran = await setup([""], ["", "new"])
    assert "Enter keeps old" in ran.out
    assert ENV.read_text() == before.replace("old", "new")


async def test_it_writes_nothing_unless_every_question_is_answered(setup):
    ran = await setup([TOKEN], [""])
    assert (ran.status, "as it was" in ran.err, ENV.exists()) == (1, True, False)


async def test_it_names_a_setting_in_the_portal_that_would_silence_the_bot(setup, discord):
    discord.application["bot_require_code_grant"] = True
    ran = await setup([TOKEN], ["", ""])
    assert (ran.status, "Code Grant" in ran.out, load_settings().token()) == (1, True, TOKEN)


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="compose.yaml runs it as root")
async def test_for_compose_the_file_and_the_bot_belong_to_the_folders_owner(setup):
    os.chown(".", 1234, 5678)
    ran = await setup([TOKEN], ["", ""], "--compose")
    assert (ENV.stat().st_uid, "RUN_AS=1234:5678" in ENV.read_text()) == (1234, True)
    assert "docker compose up -d" in ran.out

"""What the operator reads when the bot cannot start, and what `invite` learns from Discord."""

import socket

import pytest

from bot.app import invite_link
from tests.discord_model import payloads
from tests.discord_model.payloads import APPLICATION_ID, TOKEN


async def outcome(process):
    status = await process.status()
    assert "Traceback" not in process.output
    assert TOKEN not in process.output
    return status, process.output.splitlines()[-1]


@pytest.mark.parametrize(("command", "expected"), [("run", 2), ("doctor", 1)])
async def test_a_refused_token(host, command, expected):
    status, advice = await outcome(await host.launch(command, DISCORD_TOKEN=f"{TOKEN}-revoked"))
    assert status == expected
    assert "Discord refused DISCORD_TOKEN" in advice
    assert "Reset Token" in advice


@pytest.mark.parametrize(("code", "cause"), [(4004, "refused DISCORD_TOKEN"), (4011, "Raise SHARD_COUNT")])
async def test_a_refusal_by_the_gateway(host, discord, code, cause):
    discord.gateway.refusal_code = code
    status, advice = await outcome(await host.launch("run"))
    assert status == 2
    assert cause in advice


async def test_no_network(host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, advice = await outcome(await host.launch("run", address=f"127.0.0.1:{deaf.getsockname()[1]}"))
    assert status == 1
    assert "Check the network" in advice


async def test_a_rate_limit_too_long_to_wait_out(host, discord):
    discord.rate_limit_once("PUT", "/commands", 600)
    status, advice = await outcome(await host.launch("run"))
    assert status == 1
    assert "Try again in 600 seconds" in advice


async def test_a_bad_database(host):
    host.database.write_text("My shopping list")
    status, advice = await outcome(await host.launch("run"))
    assert status == 1
    assert "restore a backup" in advice
    assert host.database.read_text() == "My shopping list"


async def test_invite_asks_discord_if_the_token_holds_no_id(host, monkeypatch):
    monkeypatch.setattr(payloads, "TOKEN", "a-new-kind")
    invite = await host.launch("invite", DISCORD_TOKEN="a-new-kind")
    assert (await invite.status(), invite.output.splitlines()[0]) == (0, invite_link(APPLICATION_ID))

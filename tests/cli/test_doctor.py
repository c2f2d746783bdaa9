"""What `doctor` learns from Discord, from a channel, and from the public address."""

# ruff: noqa: ASYNC240

import re
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from aiohttp import web
from discord import Permissions

from bot.demo import free_address
from bot.web.server import PROCESS_HEADER, PROCESS_ID
from tests.discord_model import payloads, places
from tests.discord_model.payloads import APPLICATION_ID, TOKEN
from tests.discord_model.wire import Refused

POSTS = ["Board", "New picture", "Link button", "Animation", "Thread"]
STEPS = ["Channel", *POSTS, "Reading back", "Cleaning up"]


@pytest.fixture
def doctor(online, discord, monkeypatch):
    """Gives each check's verdict and words by its name. The slow checks that need no network are left out."""
    for slow in ("_pictures", "_computer"):
        monkeypatch.setattr(f"bot.cli.doctor.{slow}", str)

    async def run(*words, **settings):
        for name, value in ({"DISCORD_TOKEN": TOKEN} | settings).items():
            monkeypatch.setenv(name, value)
        ran = await online("doctor", *words)
        assert ran.status == ("FAIL" in ran.out)
        assert TOKEN not in ran.out + ran.err
        assert (list(Path().iterdir()), discord.gateway.identifies, discord.commands) == ([], [], [])
        lines = re.findall(r"(?m)^(\w+) +([\w ]+): (.*(?:\n +.*)*)", ran.out)
        return {name: f"{verdict} {words}" for verdict, name, words in lines}

    return run


@pytest.fixture
def place(discord):
    return discord.places[0]


def failures(checks):
    return {name: words for name, words in checks.items() if words.startswith("FAIL")}


def left_in(discord):
    return [message for channel in discord.messages.values() for message in channel.values()]


async def test_it_passes_on_discords_advice(doctor, discord):
    discord.recommended_shards = 3
    discord.application["integration_types_config"] = {"0": {}, "1": {}}
    assert re.match("ok Discord accepts it.*SHARD_COUNT=3.*User Install is on", (await doctor())["Token"])


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"interactions_endpoint_url": "set"}, "Endpoint URL"),
        ({"bot_require_code_grant": True}, "Code Grant"),
        ({"integration_types_config": {"1": {}}}, "turn on Guild Install"),
    ],
)
async def test_it_finds_portal_settings_that_would_silence_the_bot(doctor, discord, setting, cause):
    discord.application |= setting
    assert cause in failures(await doctor())["Token"]


@pytest.mark.parametrize(
    ("portal", "contact", "expected"),
    [
        ({}, "", r"(?s)warn .*Privacy Policy URL.*HOST_CONTACT.$"),
        ({"privacy_policy_url": "set"}, "", r"warn Anyone can add .*\n.*HOST_CONTACT.$"),
        ({"privacy_policy_url": "set"}, "me", "ok "),
        ({"privacy_policy_url": "set", "approximate_guild_count": 80}, "me", "(?s)warn .*100 servers"),
        ({"bot_public": False}, "", "ok .*only the application's owner"),
    ],
)
async def test_it_warns_of_what_a_public_bot_lacks(doctor, discord, portal, contact, expected):
    discord.application |= portal
    assert re.match(expected, (await doctor(HOST_CONTACT=contact))["Public bot"])


async def test_a_channel_gets_each_kind_of_request_and_is_left_as_it_was(doctor, discord, place):
    seen = []
    discord.messages.observers.append(lambda verb, message, _exchange: seen.append((verb, message.copy())))
    checks = await doctor("--channel", f"https://discord.com/channels/{place.guild_id}/{place.channel_id}")

    assert [checks[name][:2] for name in STEPS] == ["ok"] * len(STEPS)
    line, board, moved, link, animation, *_rest = [message for verb, message in seen if verb != "delete"]
    assert line["id"] == board["id"] == moved["id"]
    assert (bool(line["content"]), line["attachments"], board["content"]) == (True, [], "")
    assert 10_000 < board["attachments"][0]["size"] != moved["attachments"][0]["size"]
    assert link["components"][0]["components"][0]["url"]
    assert animation["attachments"][0]["filename"].endswith(".webp")
    assert {user["id"] for _verb, message in seen for user in message["mentions"]} <= {str(APPLICATION_ID)}
    [thread] = [channel for channel in discord.channels.values() if channel.parent]
    assert (left_in(discord), thread.archived, "archived" in checks["Cleaning up"]) == ([], True, True)


async def test_with_manage_threads_the_thread_goes_too(doctor, discord, place, monkeypatch):
    monkeypatch.setattr(places, "EVERYONE", payloads.EVERYONE | Permissions(manage_threads=True))
    checks = await doctor("--channel", f"<#{place.channel_id}>")
    assert (checks["Cleaning up"], list(discord.channels)) == ("ok Nothing is left.", [place.channel_id])


@pytest.mark.parametrize(
    ("denied", "steps", "words"),
    [
        ("view_channel", ["Channel"], "403, error 50001: Missing Access. .*View Channel"),
        ("send_messages", ["Board"], "403, error 50013: Missing Permissions. .*Send Messages in that"),
        ("attach_files", ["Board", "Animation"], "error 50013.*Attach Files"),
        ("create_public_threads", ["Thread"], "error 50013.*Create Public Threads"),
        ("send_messages_in_threads", ["Thread"], "error 50013.*Send Messages in Threads"),
        ("read_message_history", ["Reading back"], "Read Message History"),
    ],
)
async def test_a_missing_permission_is_named(doctor, discord, place, denied, steps, words):
    discord.set_permissions(place, **{denied: False})
    failed = failures(await doctor("--channel", place.channel_id))
    assert (list(failed), left_in(discord)) == (steps, [])
    assert all(re.search(words, line) for line in failed.values())


def locked_thread(discord, place):
    discord.set_thread(thread := discord.add_thread(place), locked=True)
    return thread


def no_room_for_threads(discord, place):
    discord.servers[place.guild_id].has_room_for_threads = False
    return place


def slow_threads(discord, place):
    discord.rate_limit_once("POST", "/threads", 280)
    return place


@pytest.mark.parametrize(
    ("arrange", "step", "words"),
    [
        (lambda _discord, place: place._replace(channel_id=7), "Channel", "10003.*Copy the channel's link"),
        (
            lambda discord, _place: discord.add_foreign_server(),
            "Channel",
            "50001.*Add the bot",
        ),
        (lambda discord, place: discord.add_thread(place, private=True), "Channel", "50001.*private thread"),
        (lambda discord, place: discord.add_forum(place), "Channel", "Name a server's text channel"),
        (locked_thread, "Board", "160005.*Unlock"),
        (no_room_for_threads, "Thread", "160006.*Close some"),
        (slow_threads, "Thread", "Try again in 280 seconds"),
    ],
)
async def test_any_other_refusal_has_its_remedy(doctor, discord, place, arrange, step, words):
    failed = failures(await doctor("--channel", arrange(discord, place).channel_id))
    assert (list(failed), left_in(discord)) == ([step], [])
    assert re.search(words, failed[step])


async def test_a_payload_that_discord_refuses_is_quoted_for_a_bug_report(doctor, discord, place, monkeypatch):
    def refuse(*_arguments):
        raise Refused(400, 50035, "Invalid Form Body\nIn components.0: too long")

    monkeypatch.setattr(discord.messages, "edit", refuse)
    failed = failures(await doctor("--channel", place.channel_id))
    assert re.search("50035: Invalid Form Body In components.0: too long. .*bug report", failed["Board"])
    assert left_in(discord) == []


async def test_an_edit_that_keeps_the_old_picture_is_noticed(doctor, discord, place, monkeypatch):
    edit = discord.messages.edit

    def only_the_first(channel, message, *rest):
        return message if message["attachments"] else edit(channel, message, *rest)

    monkeypatch.setattr(discord.messages, "edit", only_the_first)
    assert list(failures(await doctor("--channel", place.channel_id))) == ["New picture"]


async def test_the_public_address_is_tried_before_the_bot_has_started(doctor):
    bind = free_address()
    checks = await doctor(PUBLIC_URL=f"http://{bind}/games", WEB_BIND=bind)
    assert checks["Public address"].startswith(f"ok http://{bind}/games reaches {bind}")
    checks = await doctor(PUBLIC_URL=f"https://{bind}", WEB_BIND=bind)
    assert "no trusted certificate" in failures(checks)["Public address"]
    checks = await doctor(PUBLIC_URL=f"http://{free_address()}", WEB_BIND=bind)
    assert "cannot be reached" in failures(checks)["Public address"]


@asynccontextmanager
async def answering(status, headers):
    async def answer(_request):
        return web.Response(status=status, headers=headers)

    runner = web.ServerRunner(web.Server(answer))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    await runner.cleanup()


@pytest.mark.parametrize(
    ("status", "headers", "cause"),
    [
        (502, {}, "something else, with HTTP 502"),
        (200, {}, "something else, with HTTP 200"),
        (200, {PROCESS_HEADER: "other"}, "another bot process"),
        (200, {PROCESS_HEADER: PROCESS_ID}, "no WebSocket"),
    ],
)
async def test_a_public_address_that_leads_elsewhere_fails(doctor, status, headers, cause):
    async with answering(status, headers) as address:
        checks = await doctor(PUBLIC_URL=address, WEB_BIND=free_address())
    assert cause in failures(checks)["Public address"]

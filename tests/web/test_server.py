"""The server's limits and headers."""

import asyncio
import socket
from contextlib import suppress
from itertools import cycle

import aiohttp
import pytest

from bot.app import create_bot
from bot.web import connection, server
from bot.web.connection import MESSAGES_A_MINUTE, Close
from bot.web.markup import blocks
from tests.drivers.tribalance import TRIBALANCE
from tests.web.sockets import PATIENCE_SECONDS, HungUp, link_of, watchers_link_of


async def closing_code(page):
    with pytest.raises(HungUp) as hung_up:
        await page.until(lambda: False)
    return hung_up.value.code


@pytest.fixture
async def address(world):
    await world.start(TRIBALANCE)
    return await link_of(world, world.players[0])


async def test_the_files_come_with_a_strict_policy_under_any_prefix(world, http):
    base = world.settings["public_url"]
    for path in ("/", "/games/0/", "/board.js", "/games/0/board.css"):
        async with http.get(base + path, headers={"Accept-Language": "de, da-DK;q=0.9, en;q=0.8"}) as answer:
            assert answer.status == 200
            assert answer.headers["Content-Security-Policy"].startswith(
                "default-src 'none'; script-src 'self';"
            )
            assert answer.headers["Referrer-Policy"] == "no-referrer"
            text = await answer.text()
            assert "://" not in text
            assert ("Forbinder…" in text) is path.endswith("/")
    for method, path, status in (
        ("GET", "/..%2Fserver.py", 404),
        ("POST", "/", 405),
        ("GET", "/socket", 400),
    ):
        async with http.request(method, base + path) as answer:
            assert answer.status == status


async def test_without_an_address_no_port_is_opened(world, http):
    base = world.settings.pop("public_url")
    await world.restart()
    with pytest.raises(aiohttp.ClientConnectorError):
        await http.get(base)


async def test_a_port_that_is_taken_is_named(world, tmp_path):
    bot = create_bot(tmp_path / "other.db", **world.settings)
    with pytest.raises(OSError, match=world.settings["web_bind"].partition(":")[2]):
        await bot.setup_hook()
    await bot.close()


@pytest.mark.parametrize(
    ("message", "code"),
    [("x" * 2000, aiohttp.WSCloseCode.MESSAGE_TOO_BIG), ("{", Close.NONSENSE), ("[" * 999, Close.NONSENSE)],
    ids=["long", "not json", "deep"],
)
async def test_a_bad_message_ends_the_connection(address, connect, message, code):
    page = await connect(address)
    await page.socket.send_str(message)
    assert await closing_code(page) == code


async def test_a_flood_ends_the_connection(address, connect):
    page = await connect(address)
    for _message in range(MESSAGES_A_MINUTE + 1):
        await page.socket.send_json({})
    assert await closing_code(page) == Close.TOO_FAST


async def test_connections_are_limited_for_each_person_and_in_all(world, address, connect, monkeypatch):
    monkeypatch.setattr(server, "MAX_PAGES_A_PERSON", 2)
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 4)
    others = await link_of(world, world.players[1])
    pages = [await connect(each) for each in (address, address, others)]
    with pytest.raises(HungUp) as hung_up:
        await connect(address)
    assert hung_up.value.code == Close.FULL

    # Those who watch through a player's link cannot crowd the player out, nor the other way round.
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 9)
    pages.append(await connect(await watchers_link_of(world, world.players[0])))
    monkeypatch.setattr(server, "MAX_CONNECTIONS", 4)
    with pytest.raises(aiohttp.ClientError):
        await connect(others)
    await pages[0].tap("Piece 1")


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\n"])
async def test_a_connection_that_asks_for_nothing_is_dropped(world, monkeypatch, sent):
    monkeypatch.setattr(server, "KEY_SECONDS", 0.05)
    await world.restart()
    reader, writer = await asyncio.open_connection(*world.settings["web_bind"].split(":"))
    writer.write(sent)
    async with asyncio.timeout(20):
        assert await reader.read() == b""
    writer.close()


async def test_a_socket_that_shows_no_key_is_dropped(world, http, monkeypatch):
    monkeypatch.setattr(server, "KEY_SECONDS", 0.05)
    silent = await http.ws_connect(f"{world.settings['public_url']}/socket")
    assert (await silent.receive(PATIENCE_SECONDS)).type is not aiohttp.WSMsgType.TEXT


async def test_a_stalled_reader_holds_up_nobody_and_is_dropped(world, address, connect, monkeypatch):
    transports, accept = [], server.web.RequestHandler.connection_made

    def with_a_small_buffer(handler, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        transports.append(transport)
        accept(handler, transport)

    monkeypatch.setattr(server.web.RequestHandler, "connection_made", with_a_small_buffer)
    stalled, other, held = await connect(address), await connect(address), []
    stalled.socket._response.connection.transport.pause_reading()
    for piece in [1, 2, 3, 4, 5] * 6:
        # Each calls for a new picture, which is never read.
        await stalled.socket.send_json({"press": f"1:step:1:0:@{piece}#0"})
        await other.tap(f"Piece {piece}")
        held.append(transports[0].get_write_buffer_size())
    assert 0 < max(held) < 2**19 < len(held) * len(other.pictures[0]) / 3

    monkeypatch.setattr(connection, "STALL_SECONDS", 0.05)
    other.socket._response.connection.transport.pause_reading()
    async with asyncio.timeout(PATIENCE_SECONDS):
        for piece in cycle([1, 2, 3]):
            if transports[1].is_closing():
                break
            with suppress(ConnectionError):
                await other.socket.send_json({"press": f"1:step:1:0:@{piece}#0"})
            await asyncio.sleep(0.25)
    assert transports[1].get_write_buffer_size() == 0


def test_markup_becomes_data():
    assert blocks("## A **b\\*\\*** `c`\n\n-# <t:5:d> <@1> \\<t\\:5\\> 1 < 2 * 3") == [
        {
            "kind": "heading",
            "spans": [
                {"text": "A ", "bold": False},
                {"text": "b**", "bold": True},
                {"text": " ", "bold": False},
                {"text": "c", "code": True},
            ],
        },
        {
            "kind": "small",
            "spans": [{"text": "d", "time": 5}, {"text": " a player <t:5> 1 < 2 * 3", "bold": False}],
        },
    ]

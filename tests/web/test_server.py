"""The server's limits and headers."""

import asyncio
import re
import socket
from contextlib import asynccontextmanager, suppress
from itertools import cycle

import aiohttp
import pytest

from bot.app import create_bot
from bot.web import client, crowding, listener, server
from bot.web.connection import Close
from bot.web.markup import blocks
from tests.drivers.tribalance import TRIBALANCE
from tests.web.sockets import PATIENCE_SECONDS, HungUp, Socket, link_of, watchers_link_of

ASK_FOR_FILES = b"GET /board.css HTTP/1.1\r\nHost: bot\r\n\r\n" * 30
ASK_FOR_A_SOCKET = (
    b"GET /socket HTTP/1.1\r\nHost: bot\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def frame(first_byte, payload=b""):
    """As a browser sends it, with a mask that changes nothing."""
    length = [0x80 | len(payload)] if len(payload) < 126 else [0x80 | 126, *len(payload).to_bytes(2)]
    return bytes([first_byte, *length, 0, 0, 0, 0]) + payload


def wire_of(page):
    return page.socket._response.connection.transport


def stop_reading(page):
    wire_of(page).get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    wire_of(page).pause_reading()


def warnings_in(caplog):
    return [record.message for record in caplog.records if record.levelname == "WARNING"]


@asynccontextmanager
async def stranger(world, sent):
    """A connection that sends this, and reads as little as it can."""
    host, port = world.settings["web_bind"].split(":")
    loop = asyncio.get_running_loop()
    with socket.socket() as own:
        own.setblocking(False)
        own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        await loop.sock_connect(own, (host, int(port)))
        await loop.sock_sendall(own, sent)
        yield own


async def until_closed(own):
    with suppress(ConnectionError):
        while await asyncio.get_running_loop().sock_recv(own, 2**16):
            pass


async def until(is_done):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not is_done():  # noqa: ASYNC110 (a transport has no event to wait for)
            await asyncio.sleep(0.01)


@pytest.fixture
def transports(monkeypatch):
    """The server's end of each connection, which the system lets hold little that is unread."""
    accepted, accept = [], server.web.RequestHandler.connection_made

    def with_a_small_buffer(handler, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        accepted.append(transport)
        accept(handler, transport)

    monkeypatch.setattr(server.web.RequestHandler, "connection_made", with_a_small_buffer)
    return accepted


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


@pytest.mark.parametrize(
    "flood",
    [
        frame(0x81, b"{}".ljust(200)) * 300,
        frame(0x89) * 300,
        frame(0x8A) * 300,
        frame(0x01) + frame(0x00) * 300,
        frame(0x89) * 200_000,
    ],
    ids=["messages", "pings", "pongs", "fragments", "200,000 pings"],
)
async def test_a_flood_of_any_frames_ends_the_connection(address, connect, caplog, flood):
    page = await connect(address)
    wire_of(page).write(flood)
    await closing_code(page)
    assert warnings_in(caplog) == [
        "The tappable board is crowded, and has dropped connections that sent too much: 1."
    ]


async def test_frames_up_to_the_limit_are_taken_however_they_are_cut(address, connect):
    page = await connect(address)
    frames = frame(0x8A, b"pong") * 200 + frame(0x81, b"{}".ljust(200)) * 90
    for start in range(0, len(frames), 997):
        wire_of(page).write(frames[start : start + 997])
        await asyncio.sleep(0.001)
    await page.tap("Piece 1")


async def test_an_endless_request_ends_the_connection(world, caplog):
    async with stranger(world, b"GET / HTTP/1.1\r\n" + b"Padding: %b\r\n" % (b"x" * 4000) * 10) as own:
        await until_closed(own)
    assert "sent too much: 1" in caplog.text


async def test_pages_are_limited_for_each_person(world, address, connect, monkeypatch):
    monkeypatch.setattr(server, "MAX_PAGES_A_PERSON", 2)
    pages = [await connect(address) for _page in range(2)]
    with pytest.raises(HungUp) as hung_up:
        await connect(address)
    assert hung_up.value.code == Close.FULL
    pages += [await connect(await watchers_link_of(world, world.players[0]))]
    pages += [await connect(await link_of(world, world.players[1]))]
    await pages[0].tap("Piece 1")


async def test_a_player_takes_the_room_of_a_watcher_and_then_of_whoever_has_most(
    world, address, connect, monkeypatch
):
    monkeypatch.setattr(server, "MAX_PAGES", 3)
    watching, others = await watchers_link_of(world, world.players[0]), await link_of(world, world.players[1])
    oldest, watcher, newer, _newest = [await connect(each) for each in (address, watching, address, address)]
    await closing_code(watcher)
    _opponent = await connect(others)
    await closing_code(oldest)
    for refused in (watching, address, others):
        with pytest.raises(HungUp) as hung_up:
            await connect(refused)
        assert hung_up.value.code == Close.FULL
    await newer.tap("Piece 1")


async def test_a_player_gets_in_among_strangers_who_come_back_at_once(
    world, address, connect, http, monkeypatch, caplog
):
    monkeypatch.setattr(listener, "MAX_CONNECTIONS", 8)
    monkeypatch.setattr(client, "KEY_SECONDS", 600)
    playing, times_dropped = await connect(address), []

    async def keep_coming():
        for _time in range(100):
            async with stranger(world, ASK_FOR_A_SOCKET) as own:
                await until_closed(own)
            times_dropped.append(1)

    crowd = [asyncio.create_task(keep_coming()) for _stranger in range(10)]
    try:
        await until(lambda: times_dropped)
        async with http.get(address) as answer:
            assert answer.status == 200
        slow = Socket(await http.ws_connect(f"{world.settings['public_url']}/socket"))
        await asyncio.sleep(0.2)
        await slow.socket.send_json({"key": address.partition("#")[2], "version": server.VERSION})
        await slow.until(lambda: slow.screen)
        await slow.tap("Piece 1")
        await playing.tap("Piece 1", "D2")
    finally:
        for each in crowd:
            each.cancel()
        await asyncio.gather(*crowd, return_exceptions=True)
    assert len(times_dropped) > 1
    assert warnings_in(caplog) == [
        "The tappable board is crowded, and has dropped "
        "connections without a key that made room for others: 1."
    ]


async def test_crowding_is_counted_while_the_log_keeps_quiet(monkeypatch, caplog):
    monkeypatch.setattr(crowding, "QUIET_SECONDS", 0.01)
    log = crowding.CrowdingLog()
    for _connection in range(900):
        log.count(crowding.Dropped.NO_KEY)
    await until(lambda: len(warnings_in(caplog)) == 2)
    log.close()
    assert re.findall(r"\d+", " ".join(warnings_in(caplog))) == ["1", "899"]


async def test_a_stranger_who_asks_for_files_and_never_reads_is_dropped(world, transports, monkeypatch):
    monkeypatch.setattr(client, "KEY_SECONDS", 0.2)
    async with stranger(world, ASK_FOR_FILES):
        await until(lambda: transports and transports[0].get_write_buffer_size())
        await until(lambda: transports[0].get_extra_info("socket").fileno() == -1)


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\n"])
async def test_a_connection_that_asks_for_nothing_is_dropped(world, monkeypatch, sent):
    monkeypatch.setattr(client, "KEY_SECONDS", 0.05)
    reader, writer = await asyncio.open_connection(*world.settings["web_bind"].split(":"))
    writer.write(sent)
    async with asyncio.timeout(20):
        assert await reader.read() == b""
    writer.close()


async def test_a_socket_that_shows_no_key_is_dropped(world, http, monkeypatch):
    monkeypatch.setattr(client, "KEY_SECONDS", 0.05)
    silent = await http.ws_connect(f"{world.settings['public_url']}/socket")
    assert (await silent.receive(PATIENCE_SECONDS)).type is not aiohttp.WSMsgType.TEXT


async def test_a_stalled_reader_holds_up_nobody_and_is_dropped(address, connect, transports, monkeypatch):
    stalled, other, held = await connect(address), await connect(address), []
    stop_reading(stalled)
    for piece in [1, 2, 3, 4, 5] * 6:
        # Each calls for a new screen, which is never read.
        await stalled.socket.send_json({"press": f"1:step:1:0:@{piece}#0"})
        await other.tap(f"Piece {piece}")
        held.append(transports[0].get_write_buffer_size())
    assert 0 < max(held) < 2**19

    monkeypatch.setattr(client, "STALL_SECONDS", 0.05)
    stop_reading(other)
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

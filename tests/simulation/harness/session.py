"""As much of aiohttp's client as discord.py uses, so that its own retries and reconnecting run."""

import asyncio
import json
from collections import deque
from contextlib import asynccontextmanager
from http.client import responses

import aiohttp
from aiohttp.client import DEFAULT_TIMEOUT
from multidict import CIMultiDict

from tests.discord_model.gateway import HEARTBEAT_SECONDS
from tests.discord_model.wire import HEADERS, Request
from tests.simulation.harness.loop import PROCESS, stop_if_dead
from tests.simulation.harness.network import NO_ANSWER

API_URL = "simulated://api"
GATEWAY_URL = "simulated://gateway"
_JSON_HEADERS = CIMultiDict(HEADERS | {"Content-Type": "application/json"})
_CLOSED = aiohttp.WSMessage(aiohttp.WSMsgType.CLOSED, None, None)
_GATEWAY_PATIENCE = 60
"""How long discord.py waits for anything at all from the gateway."""


class Session:
    def __init__(self, network, **_options):
        self.closed = False
        self._network = network

    async def close(self):
        self.closed = True

    @asynccontextmanager
    async def request(self, method, url, *, headers, data=None, params=None, **options):
        self._check_open()
        path, authorization = url.removeprefix(API_URL), headers.get("Authorization")
        request = Request(method, path, params or {}, *_read(data), authorization, GATEWAY_URL)
        async with asyncio.timeout(options.get("timeout", DEFAULT_TIMEOUT).total):
            status, text = await self._network.send(request)
        if status == NO_ANSWER:
            raise aiohttp.ServerDisconnectedError
        yield _Response(status, text)

    async def ws_connect(self, _url, **_options):
        self._check_open()
        await self._network.reach_gateway()
        return _Socket(self._network)

    def _check_open(self):
        stop_if_dead()
        if self.closed:
            raise RuntimeError("Session is closed")


class _Response:
    def __init__(self, status, text):
        self.status = status
        self.reason = responses.get(status, "")
        self.headers = _JSON_HEADERS if text else CIMultiDict(HEADERS)
        self._text = text

    async def text(self, encoding):
        return self._text


class _Socket:
    """Both ends: `send`, `cut` and `fall_silent` are the gateway's, and the coroutines are discord.py's."""

    url = GATEWAY_URL
    caller = "bot"

    def __init__(self, network):
        self.closed = False
        self.close_code = None
        self._network = network
        self._loop = asyncio.get_running_loop()
        self._opened_at = self._heard_at = self._loop.time()
        self._is_silent = False
        self._under_way = deque()
        self._arrived = asyncio.Queue()
        PROCESS.get().files.append(self)
        network.gateway.greet(self)

    def send(self, text):
        # Timers that fall due together run in any order, so the order is kept here.
        self._under_way.append(aiohttp.WSMessage(aiohttp.WSMsgType.TEXT, text, None))
        self._loop.call_later(self._network.event_latency, self._deliver_one)

    def cut(self):
        self.closed, self.close_code = True, self.close_code or 1006
        self._under_way.clear()
        self._arrived.put_nowait(_CLOSED)

    def fall_silent(self):
        self._is_silent = True
        self._under_way.clear()
        now = self._loop.time()
        last_heartbeat = now - (now - self._opened_at) % HEARTBEAT_SECONDS
        noticed_at = max(self._heard_at, last_heartbeat) + _GATEWAY_PATIENCE
        self._loop.call_at(noticed_at, self._arrived.put_nowait, None)

    def stop(self):
        self.cut()
        self._network.gateway.disconnected(self)

    async def receive(self, **_options):
        """discord.py's own heartbeats are left out, so it times out only after `fall_silent`."""
        if (message := await self._arrived.get()) is None:
            raise TimeoutError
        return message

    async def send_str(self, text):
        stop_if_dead()
        if self.closed:
            raise ConnectionResetError("Cannot write to closing transport")
        if not self._is_silent:
            self._network.gateway.receive(self, text)

    async def close(self, *, code):
        self.close_code = self.close_code or code
        self.stop()

    def _deliver_one(self):
        if self._under_way:
            self._heard_at = self._loop.time()
            self._arrived.put_nowait(self._under_way.popleft())


def _read(data):
    if not isinstance(data, aiohttp.FormData):
        return json.loads(data or "{}"), []
    body, files = {}, []
    for options, _headers, value in data._fields:
        if "filename" in options:
            files.append((options["filename"], len(value.read())))
        else:
            body = json.loads(value)
    return body, files

"""The model of Discord behind a loopback port, for a bot in a process of its own."""

import asyncio
import json
import time
from typing import NamedTuple

from aiohttp import web

from tests.discord_model.api import Api
from tests.discord_model.interactions import ACKNOWLEDGE_WITHIN as ACKNOWLEDGE_WITHIN
from tests.discord_model.messages import is_private as is_private
from tests.discord_model.places import Place as Place
from tests.discord_model.places import places as places
from tests.discord_model.state import Discord
from tests.discord_model.wire import HEADERS, Request, error, rate_limited
from tests.process import gateway


class Call(NamedTuple):
    caller: str
    method: str
    path: str
    status: int
    at: float


class StandIn(Discord):
    def __init__(self, channels):
        super().__init__(channels, time.time)
        self.calls = []
        self.watchers = {}
        """By channel: a function that sees each message as it is posted or edited."""
        self.messages.observers.append(self._format_watcher)
        self._api = Api(self)
        self._rate_limits = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        # Each process has an address of its own, so that its calls can be told from another's.
        app.add_routes(
            [
                web.get("/{caller}/gateway", self._connect),
                web.route("*", "/{caller}/api{path:.*}", self._serve),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_error):
        await self._runner.cleanup()

    async def command(self, place, user_id, name, **options):
        return self.send_command(place, user_id, name, **options)

    async def click(self, place, user_id, message, control, *values):
        return self.send_click(place, user_id, message, control, *values)

    def rate_limit_once(self, method, path_ending, seconds):
        self._rate_limits[method, path_ending] = seconds

    def _format_watcher(self, verb, message, _exchange):
        if verb != "delete" and (watcher := self.watchers.get(int(message["channel_id"]))):
            watcher(message)

    async def _connect(self, request):
        return await gateway.serve(self.gateway, request)

    async def _serve(self, http):
        caller, path = http.match_info["caller"], http.match_info["path"]
        try:
            body, files = await _read(http)
        except ConnectionError:
            return _response(error(400, 0, "The sender died half-way"))
        address = f"ws://{self.address}/{caller}/gateway"
        request = Request(
            http.method, path, http.query, body, files, http.headers.get("Authorization"), address
        )
        answer = self._rate_limit(request) or self._api.answer(request)
        self.calls.append(Call(caller, request.method, path, answer.status, time.monotonic()))
        return _response(answer)

    def _rate_limit(self, request):
        for method, ending in self._rate_limits:
            if request.method == method and request.path.endswith(ending):
                return rate_limited(self._rate_limits.pop((method, ending)))
        return None


def controls_of(message):
    return [control for row in message["components"] for control in row.get("components", ())]


async def until(condition, patience=60, pause=0.01):
    """The condition's first true value. The patience is only there to end a test that has failed."""
    async with asyncio.timeout(patience):
        while not (value := condition()):  # noqa: ASYNC110 (conditions span files and other processes)
            await asyncio.sleep(pause)
    return value


def _response(answer):
    if answer.body is None:
        return web.Response(status=answer.status, headers=HEADERS)
    # discord.py compares the content type whole, so it must name no charset.
    body = answer.as_text().encode()
    return web.Response(body=body, status=answer.status, headers=HEADERS, content_type="application/json")


async def _read(request):
    # Taken whole first, so that a request cut short by a kill counts as never sent.
    if not (content := await request.read()):
        return {}, []
    if request.content_type == "application/json":
        return json.loads(content), []
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    body, files = {}, []
    for part in content.split(f"--{boundary}".encode())[1:-1]:
        headers, _gap, data = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if name := headers.partition(b'filename="')[2].partition(b'"')[0]:
            files.append((name.decode(), len(data)))
        else:
            body = json.loads(data)
    return body, files

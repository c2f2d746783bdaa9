"""A loopback stand-in for Discord's HTTP API, and the people who use the bot through it."""

import asyncio
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from aiohttp import web
from discord import InteractionResponseType as Reply
from discord import InteractionType

from tests.process import payloads
from tests.process.gateway import Gateway

ACKNOWLEDGE_WITHIN = 3


class Place(NamedTuple):
    guild_id: int
    channel_id: int


def places(count, *, per_server=10):
    """Channels in servers 1, 2, 3…, whose ids put server n on shard n modulo the number of shards."""
    return [Place((1 + number // per_server) << 22, 10**6 + number) for number in range(count)]


class Call(NamedTuple):
    caller: str
    method: str
    path: str
    status: int
    at: float


@dataclass
class Exchange:
    """One interaction, and what the bot made of it."""

    place: Place
    message: dict | None
    """The one that was clicked, until the bot answers with one of its own."""
    sent_at: float = field(default_factory=time.monotonic)
    reply: Reply | None = None
    acknowledged_after: float | None = None


class StandIn:
    def __init__(self, channels):
        self.places = channels
        self.gateway = Gateway(channels)
        self.application = payloads.application()
        self.recommended_shards = 1
        self.calls = []
        self.commands = []
        self.messages = defaultdict(dict)
        """By channel, then by id, oldest first. Private ones too."""
        self.watchers = {}
        """By channel: a function that sees each message as it is posted or edited."""
        self._exchanges = {}
        self._rate_limits = {}

    async def __aenter__(self):
        app = web.Application(middlewares=[self._front_door], client_max_size=25 * 2**20)
        # Each process has an address of its own, so that its calls can be told from another's.
        api = "/{caller}/api"
        webhook = f"{api}/webhooks/{{application}}/{{token}}"
        channel = f"{api}/channels/{{channel}}"
        app.add_routes(
            [
                web.get("/{caller}/gateway", self.gateway.serve),
                web.get(f"{api}/users/@me", self._me),
                web.get(f"{api}/oauth2/applications/@me", self._application),
                web.get(f"{api}/gateway/bot", self._shard_advice),
                web.route("*", f"{api}/applications/{{application}}/commands", self._commands),
                web.post(f"{api}/interactions/{{id}}/{{token}}/callback", self._callback),
                web.post(webhook, self._post),
                web.route("*", f"{webhook}/messages/{{message}}", self._message),
                web.get(channel, self._channel),
                web.post(f"{channel}/messages", self._post),
                web.route("*", f"{channel}/messages/{{message}}", self._message),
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
        data = payloads.command(name, options)
        return await self._send(
            place, payloads.interaction(place, user_id, InteractionType.application_command, data)
        )

    async def click(self, place, user_id, message, control, *values):
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "values": values}
        interaction = payloads.interaction(place, user_id, InteractionType.component, data)
        return await self._send(place, interaction | {"message": message})

    def public_messages(self, place):
        return [message for message in self.messages[place.channel_id].values() if not is_private(message)]

    def rate_limit_once(self, method, path_ending, seconds):
        self._rate_limits[method, path_ending] = seconds

    async def _send(self, place, interaction):
        exchange = self._exchanges[interaction["token"]] = Exchange(place, interaction.get("message"))
        await self.gateway.dispatch(place.guild_id, "INTERACTION_CREATE", interaction)
        return exchange

    @web.middleware
    async def _front_door(self, request, handler):
        caller, _api, path = request.path[1:].partition("/api")
        if not path:
            return await handler(request)
        try:
            response = self._refusal(request, path) or await handler(request)
        except ConnectionError:
            return _error(400, 0, "The sender died half-way")
        except web.HTTPException as unknown_route:
            response = _error(unknown_route.status, 0, unknown_route.reason)
        self.calls.append(Call(caller, request.method, path, response.status, time.monotonic()))
        return response

    def _refusal(self, request, path):
        if "token" not in request.match_info and request.headers["Authorization"] != f"Bot {payloads.TOKEN}":
            return _error(401, 0, "401: Unauthorized")
        for method, ending in self._rate_limits:
            if request.method == method and path.endswith(ending):
                return _json({"retry_after": self._rate_limits.pop((method, ending)), "global": False}, 429)
        return None

    async def _me(self, _request):
        return _json(payloads.user(payloads.APPLICATION_ID))

    async def _application(self, _request):
        return _json(self.application)

    async def _shard_advice(self, request):
        address = f"ws://{self.address}/{request.match_info['caller']}/gateway"
        return _json({"url": address, "shards": self.recommended_shards, "session_start_limit": {}})

    async def _commands(self, request):
        if request.method == "PUT":
            self.commands = await request.json()
        ids = {"id": "1", "application_id": str(payloads.APPLICATION_ID)}
        return _json([command | ids for command in self.commands])

    async def _channel(self, request):
        [place] = [place for place in self.places if place.channel_id == self._channel_of(request)]
        return _json(payloads.channel(place))

    async def _callback(self, request):
        exchange = self._exchanges[request.match_info["token"]]
        body, files = await _read(request)
        if exchange.reply:
            return _error(400, 40060, "Interaction has already been acknowledged")
        exchange.reply, exchange.acknowledged_after = Reply(body["type"]), time.monotonic() - exchange.sent_at
        receipt = {"interaction": {"id": request.match_info["id"]}}
        if exchange.reply in (Reply.channel_message, Reply.deferred_channel_message):
            exchange.message = payloads.blank_message(exchange.place.channel_id)
        if exchange.reply is not Reply.deferred_message_update:
            self._write(exchange.message, body.get("data", {}), files)
            receipt["interaction"]["response_message_id"] = exchange.message["id"]
            receipt["resource"] = {"type": body["type"], "message": exchange.message}
        return _json(receipt)

    async def _post(self, request):
        return _json(self._write(payloads.blank_message(self._channel_of(request)), *await _read(request)))

    async def _message(self, request):
        messages, message_id = self.messages[self._channel_of(request)], request.match_info["message"]
        if message_id == "@original":
            message_id = self._exchanges[request.match_info["token"]].message["id"]
        if message_id not in messages:
            return _error(404, 10008, "Unknown Message")
        if request.method == "DELETE":
            del messages[message_id]
            return web.Response(status=204, headers=_HEADERS)
        message = messages[message_id]
        return _json(self._write(message, *await _read(request)) if request.method == "PATCH" else message)

    def _channel_of(self, request):
        if token := request.match_info.get("token"):
            return self._exchanges[token].place.channel_id
        return int(request.match_info["channel"])

    def _write(self, message, body, files):
        message.update(
            {key: body[key] for key in ("content", "components", "flags") if body.get(key) is not None}
        )
        if files or "attachments" in body:
            message["attachments"] = files
        channel_id = int(message["channel_id"])
        self.messages[channel_id][message["id"]] = message
        if watcher := self.watchers.get(channel_id):
            watcher(message)
        return message


def is_private(message):
    return bool(message["flags"] & payloads.EPHEMERAL)


def controls_of(message):
    return [control for row in message["components"] for control in row["components"]]


async def until(condition, patience=60):
    """The condition's first true value. The patience is only there to end a test that has failed."""
    async with asyncio.timeout(patience):
        while not (value := condition()):  # noqa: ASYNC110 (conditions span files and other processes)
            await asyncio.sleep(0.01)
    return value


# discord.py takes a 429 without Via for a ban, and sends one request at a time until it knows a limit.
_HEADERS = {
    "Via": "1.1 stand-in",
    "X-RateLimit-Limit": "50",
    "X-RateLimit-Remaining": "49",
    "X-RateLimit-Reset-After": "1",
}


def _json(body, status=200):
    # discord.py compares the content type whole, so it must name no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers=_HEADERS, content_type="application/json"
    )


def _error(status, code, text):
    return _json({"code": code, "message": text}, status)


async def _read(request):
    if request.content_type == "application/json":
        return await request.json(), []
    # Taken whole first, so that a request cut short by a kill counts as never sent.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    body, files = {}, []
    for part in (await request.read()).split(f"--{boundary}".encode())[1:-1]:
        headers, _gap, content = part.removesuffix(b"\r\n").partition(b"\r\n\r\n")
        if name := headers.partition(b'filename="')[2].partition(b'"')[0]:
            files.append(payloads.attachment(name.decode(), len(content)))
        else:
            body = json.loads(content)
    return body, files

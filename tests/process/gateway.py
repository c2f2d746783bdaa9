"""Discord's gateway: identify, heartbeats, events by shard, and resuming."""

import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.process import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11


@dataclass
class _Session:
    id: str
    shard_id: int
    shard_count: int
    socket: web.WebSocketResponse
    request: web.Request
    sequence: int = 0
    recent: deque = field(default_factory=lambda: deque(maxlen=100))

    def holds(self, guild_id):
        return (guild_id >> 22) % self.shard_count == self.shard_id

    async def dispatch(self, name, data):
        self.sequence += 1
        self.recent.append({"op": _DISPATCH, "t": name, "s": self.sequence, "d": data})
        with suppress(ConnectionError):
            await self.socket.send_json(self.recent[-1])


class Gateway:
    def __init__(self, places):
        self.identifies = []
        self.resumes = 0
        self.refusal_code = None
        self._sessions = {}
        self._guilds = {}
        for place in places:
            self._guilds.setdefault(place.guild_id, []).append(place)

    async def dispatch(self, guild_id, name, data):
        [session] = [session for session in self._sessions.values() if session.holds(guild_id)]
        await session.dispatch(name, data)

    def cut_connections(self):
        """As a network fault does it, with no goodbye."""
        for session in self._sessions.values():
            session.request.transport.abort()

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    await self._answer(json.loads(message.data), socket, request)
        return socket

    async def _answer(self, packet, socket, request):
        if packet["op"] == _HEARTBEAT:
            await socket.send_json({"op": _HEARTBEAT_ACK})
        elif self.refusal_code:
            await socket.close(code=self.refusal_code)
        elif packet["op"] == _IDENTIFY:
            await self._identify(packet["d"], socket, request)
        elif packet["op"] == _RESUME:
            await self._resume(packet["d"], socket, request)

    async def _identify(self, identity, socket, request):
        session = _Session(str(payloads.snowflake()), *identity["shard"], socket, request)
        self._sessions[session.shard_id] = session
        guild_ids = list(filter(session.holds, self._guilds))
        ready = {
            "session_id": session.id,
            "resume_gateway_url": str(request.url.with_scheme("ws").with_query(None)),
            "shard": identity["shard"],
            "user": payloads.user(payloads.APPLICATION_ID),
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guild_ids],
        }
        await session.dispatch("READY", ready)
        for guild_id in guild_ids:
            await session.dispatch("GUILD_CREATE", payloads.guild(guild_id, self._guilds[guild_id]))
        self.identifies.append(identity | {"caller": request.match_info["caller"]})

    async def _resume(self, claim, socket, request):
        [session] = [session for session in self._sessions.values() if session.id == claim["session_id"]]
        missed = [packet for packet in session.recent if packet["s"] > claim["seq"]]
        session.socket, session.request = socket, request
        for packet in missed:
            await socket.send_json(packet)
        await session.dispatch("RESUMED", {})
        self.resumes += 1

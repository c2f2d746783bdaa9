"""Discord's gateway: identify, heartbeats, events by shard, and resuming.

A socket has `send(text)`, `refuse(code)`, `cut()`, `fall_silent()`, a `url` and a `caller`.
"""

import json
from collections import deque
from dataclasses import dataclass, field

from tests.discord_model import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
HEARTBEAT_SECONDS = 41.25


@dataclass
class _Session:
    id: str
    shard_id: int
    shard_count: int
    socket: object
    sequence: int = 0
    recent: deque = field(default_factory=lambda: deque(maxlen=100))

    def holds(self, guild_id):
        return ((guild_id or 0) >> 22) % self.shard_count == self.shard_id

    def dispatch(self, name, data):
        self.sequence += 1
        self.recent.append(json.dumps({"op": _DISPATCH, "t": name, "s": self.sequence, "d": data}))
        if self.socket:
            self.socket.send(self.recent[-1])


class Gateway:
    def __init__(self, servers, obstacles):
        self.identifies = []
        self.resumes = 0
        self.refusal_code = None
        self._servers = servers
        self._obstacles = obstacles
        self._sessions = {}
        self._note_connection()

    @property
    def is_connected(self):
        return any(session.socket for session in self._sessions.values())

    def dispatch(self, guild_id, name, data):
        """A session without a connection hears of it on resuming. Without a session it is lost."""
        for session in self._sessions.values():
            if session.holds(guild_id):
                session.dispatch(name, data)

    def cut_connections(self, *, silently=False):
        """As a network fault does it, with no goodbye. If silently, the bot's end seems to stay open."""
        for session in self._sessions.values():
            if socket := session.socket:
                socket.fall_silent() if silently else socket.cut()
                self.disconnected(socket)

    def lose_sessions(self):
        """Nothing can be resumed, so the bot must identify again and gets a new READY."""
        self.cut_connections()
        self._sessions.clear()

    def greet(self, socket):
        socket.send(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 1000 * HEARTBEAT_SECONDS}}))

    def receive(self, socket, text):
        packet = json.loads(text)
        if packet["op"] == _HEARTBEAT:
            socket.send(json.dumps({"op": _HEARTBEAT_ACK}))
        elif self.refusal_code:
            socket.refuse(self.refusal_code)
        elif packet["op"] == _IDENTIFY:
            self._identify(packet["d"], socket)
        elif packet["op"] == _RESUME:
            self._resume(packet["d"], socket)
        self._note_connection()

    def disconnected(self, socket):
        for session in self._sessions.values():
            if session.socket is socket:
                session.socket = None
        self._note_connection()

    def _note_connection(self):
        self._obstacles.mark("gateway down", not self.is_connected)

    def _identify(self, identity, socket):
        session = _Session(f"session-{len(self.identifies)}", *identity["shard"], socket)
        self._sessions[session.shard_id] = session
        servers = [server for server in self._servers.values() if server.has_bot and session.holds(server.id)]
        ready = {
            "session_id": session.id,
            "resume_gateway_url": socket.url,
            "shard": identity["shard"],
            "user": payloads.user(payloads.APPLICATION_ID),
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
        }
        session.dispatch("READY", ready)
        for server in servers:
            if server.available:
                session.dispatch("GUILD_CREATE", payloads.guild(server))
        self.identifies.append(identity | {"caller": socket.caller})

    def _resume(self, claim, socket):
        session = next((each for each in self._sessions.values() if each.id == claim["session_id"]), None)
        missed = session and session.sequence - claim["seq"]
        if session is None or missed > len(session.recent):
            socket.send(json.dumps({"op": _INVALID_SESSION, "d": False}))
            return
        session.socket = socket
        for packet in list(session.recent)[len(session.recent) - missed :]:
            socket.send(packet)
        session.dispatch("RESUMED", {})
        self.resumes += 1

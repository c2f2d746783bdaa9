"""Accepts connections in the order of their coming. When it is full, those without a key make room."""

import asyncio
import socket
from contextvars import Context

from aiohttp import web

from bot.sessions.tasks import Tasks
from bot.sessions.times import TimeSource
from bot.web.client import Client
from bot.web.crowding import CrowdingLog, Dropped

MAX_CONNECTIONS = 800
"""With the bot's own files, this stays under the usual limit of 1,024 for a process."""
SAFE_SECONDS = 1
"""No connection makes room sooner, so a player can show a key however fast strangers come back."""
_BACKLOG = 4096
_RETRY_SECONDS = 0.05


class Listener:
    def __init__(self, http: web.Server, time_source: TimeSource, crowding: CrowdingLog) -> None:
        self._http = http
        self._time = time_source
        self._crowding = crowding
        self._ports: list[socket.socket] = []
        self._accepting = Tasks()
        self._clients: dict[Client, None] = {}
        """Oldest first."""

    async def start(self, host: str, port: int) -> None:
        """Raises `OSError` if it cannot listen there."""
        loop = asyncio.get_running_loop()
        # asyncio only binds: its own server accepts at once, and cannot leave a newcomer waiting for room.
        async with await loop.create_server(asyncio.Protocol, host, port, start_serving=False) as bound:
            self._ports = [each.dup() for each in bound.sockets]
        for each in self._ports:
            each.listen(_BACKLOG)
            # A connection lives outside the bot's context. Only what it asks for is the bot's work.
            Context().run(self._accepting.spawn, self._accept_from(each))

    async def stop_accepting(self) -> None:
        await self._accepting.close()
        for each in self._ports:
            each.close()

    def drop_all(self) -> None:
        for client in list(self._clients):
            client.drop()

    async def _accept_from(self, port: socket.socket) -> None:
        while True:
            try:
                await self._admit((await asyncio.get_running_loop().sock_accept(port))[0])
            except OSError:
                # The caller has hung up already, or the process has no file descriptor left just now.
                await asyncio.sleep(_RETRY_SECONDS)

    async def _admit(self, newcomer: socket.socket) -> None:
        try:
            await self._make_room()
            await asyncio.get_running_loop().connect_accepted_socket(self._new_client, newcomer)
        except BaseException:
            newcomer.close()
            raise

    async def _make_room(self) -> None:
        while len(self._clients) >= MAX_CONNECTIONS:
            oldest = next((client for client in self._clients if not client.is_kept), None)
            if oldest and asyncio.get_running_loop().time() >= oldest.arrived_at + SAFE_SECONDS:
                self._crowding.count(Dropped.NO_KEY)
                oldest.drop()
            else:
                await asyncio.sleep(_RETRY_SECONDS)

    def _new_client(self) -> Client:
        client = Client(self._http, self._time, self._crowding, lambda gone: self._clients.pop(gone, None))
        self._clients[client] = None
        return client

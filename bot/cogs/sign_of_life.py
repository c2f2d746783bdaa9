"""Asks Discord whether it can hear the bot. A connection that has died looks like a quiet one."""

import asyncio
from contextlib import suppress

import discord
from discord.gateway import DiscordWebSocket

from bot.cogs.access import Directory
from bot.cogs.requests import DISCORD_ERRORS

_PATIENCE_SECONDS = 3
"""How long to wait: what Discord allows for answering a player. On a slower line nobody can play."""
_BETWEEN_HEARTBEATS = 1
"""The least seconds between our heartbeats. Discord allows a connection 120 messages a minute."""


class SignOfLife:
    def __init__(self, directory: Directory) -> None:
        self._client = directory.client
        self._tasks = directory.tasks
        self._request: asyncio.Task[bool] | None = None
        self._next_heartbeat_at = 0.0

    async def ask(self) -> bool:
        """Whether the gateway, which brings the moves, and the API, which shows them, both answer in time."""
        if self._request is None or self._request.done():
            self._request = self._tasks.spawn(self._api_answers())
        gateway_answers, _request = await asyncio.gather(
            self._gateway_answers(), asyncio.wait([self._request], timeout=_PATIENCE_SECONDS)
        )
        return gateway_answers and self._request.done() and self._request.result()

    async def _api_answers(self) -> bool:
        with suppress(*DISCORD_ERRORS):
            return bool(self._client.user and await self._client.fetch_user(self._client.user.id))
        return False

    async def _gateway_answers(self) -> bool:
        # discord.py has no public way to send a heartbeat, and sends its own only every 41 seconds.
        assert isinstance(self._client, discord.AutoShardedClient)
        sockets = [shard._parent.ws for shard in self._client.shards.values()]
        # The demo's simulated Discord is in this process, and has no connection to lose.
        if not (real := [each for each in sockets if isinstance(each, DiscordWebSocket)]):
            return True
        loop = asyncio.get_running_loop()
        await asyncio.sleep(self._next_heartbeat_at - loop.time())
        self._next_heartbeat_at = loop.time() + _BETWEEN_HEARTBEATS
        return all(await asyncio.gather(*map(_answers_heartbeat, real)))


async def _answers_heartbeat(socket: DiscordWebSocket) -> bool:
    heard = asyncio.Event()
    socket.log_receive = lambda _message: heard.set()  # type: ignore[method-assign]
    with suppress(discord.ConnectionClosed, *DISCORD_ERRORS):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            if socket._keep_alive:
                await socket.send_heartbeat(socket._keep_alive.beat())
                return await heard.wait()
    return False

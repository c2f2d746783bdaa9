"""What Discord tells us without anyone asking: connections, servers and channels that come and go."""

import discord
from discord.ext import commands

from bot.cogs.responder import Responder
from bot.sessions.games.session import Stopped
from bot.sessions.timers.timekeeper import Timekeeper


class Events(commands.Cog):
    def __init__(self, client: discord.Client, responder: Responder, timekeeper: Timekeeper) -> None:
        self._client = client
        self._services = responder.services
        self._boards = responder.boards
        self._timekeeper = timekeeper
        self._shards_down: set[int] = set()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._services.servers.reconcile({guild.id for guild in self._client.guilds})
        self._resume_if_connected()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        await self._timekeeper.pause()

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._resume_if_connected()

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        # At start-up every server becomes available, and `on_ready` deals with them all at once.
        if self._client.is_ready():
            await self._services.servers.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._services.servers.removed(guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        metadata = event.data["thread_metadata"]
        is_open = not metadata["archived"] and not metadata.get("locked")
        if is_open and (game_id := await self._services.store.open_id(event.thread_id)):
            await self._boards.show(game_id)

    async def _channel_gone(self, channel_id: int) -> None:
        if game_id := await self._services.store.open_id(channel_id):
            await self._services.play.stop(game_id, Stopped.CHANNEL_GONE)

    def _resume_if_connected(self) -> None:
        # Until the servers are known, a missing one would look as if it had removed the bot.
        if self._client.is_ready() and not self._shards_down:
            self._timekeeper.resume()

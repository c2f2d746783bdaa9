"""What Discord tells us without anyone asking: connections, servers and channels that come and go."""

import logging
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.cogs.access import Directory
from bot.cogs.delivery.boards import Boards
from bot.cogs.delivery.welcome import Welcome
from bot.cogs.requests import DISCORD_ERRORS
from bot.sessions.games.session import Stopped
from bot.sessions.places import Place
from bot.sessions.services import Services
from bot.sessions.tasks import Tasks
from bot.sessions.timers.loop import TimerLoop
from data.errors import StorageError

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10


class Events(commands.Cog):
    def __init__(
        self, directory: Directory, boards: Boards, welcome: Welcome, services: Services, timers: TimerLoop
    ) -> None:
        self.tasks = Tasks()
        self._directory = directory
        self._client = directory.client
        self._boards = boards
        self._welcome = welcome
        self._services = services
        self._timers = timers
        self._shards_down: set[int] = set()
        self._knows_its_servers = False
        self._waiting_to_be_stored = 0
        self._servers_at_disconnect: dict[int, list[discord.Guild]] = {}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._knows_its_servers:
            self._insist(self._take_stock)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._servers_at_disconnect[shard_id] = [
            each for each in self._client.guilds if each.shard_id == shard_id
        ]
        self._timers.pause()

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._servers_at_disconnect.pop(shard_id, None)
        self._reconnected(shard_id)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """Notice the servers that removed the bot while disconnected: a new session just leaves them out."""
        for guild in self._servers_at_disconnect.pop(shard_id, ()):
            if self._directory.guild(guild.id) is guild:
                self._directory.departed.add(guild.id)
                await self.on_guild_remove(guild)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        if self._knows_its_servers:
            self._insist(self._take_stock)
        # It comes seconds after the session began, and even if the connection has since been lost again.
        if shard_id not in self._servers_at_disconnect:
            self._reconnected(shard_id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._directory.departed.discard(guild.id)
        # In a new session all servers become available, and `_take_stock` deals with them. A resumed one
        # replays what was missed while its shard still counts as down.
        is_new_session = guild.shard_id in self._shards_down - self._servers_at_disconnect.keys()
        if self._knows_its_servers and not is_new_session:
            self._insist(partial(self._note_membership, guild.id))

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._stop_clocks(partial(self._services.finder.open_in, guild.id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._insist(partial(self._note_membership, guild.id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._insist(partial(self._channel_gone, Place(channel.guild.id, channel.id)))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._insist(partial(self._channel_gone, Place(event.guild_id, event.thread_id)))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        place, metadata = Place(event.guild_id, event.thread_id), event.data["thread_metadata"]
        if metadata.get("locked"):
            self._stop_clocks(partial(self._services.finder.open_at, place))
        elif self._directory.is_shut(place):
            # Its timers may have slowed to an hour, and the first attempt may fail.
            self._insist(partial(self._services.deliveries.hurry, event.guild_id))
        else:
            self._boards.catch_up_soon(place)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        if self._directory.is_shut(Place(thread.guild.id, thread.id)):
            self._insist(partial(self._services.deliveries.hurry, thread.guild.id))

    async def _take_stock(self) -> None:
        """Find out what happened to servers and channels while the bot heard nothing."""
        since, places = self._services.time.now(), await self._services.finder.channels_in_use()
        await self._services.servers.reconcile(
            {each.id for each in self._client.guilds} - self._directory.departed
        )
        doubtful = [place for place in places if not self._directory.is_plainly_open(place)]
        unknown = dict.fromkeys(place for place in doubtful if not self._directory.cached(place))
        await self._stop_where_unplayable([place for place in doubtful if place not in unknown], since)
        await self._services.deliveries.hurry()
        self._knows_its_servers = True
        self._resume_if_connected()
        for guild in self._client.guilds:
            await self._welcome.greet_if_new(guild)
        # Each of the others, such as an archived thread, takes a request.
        for place in unknown:
            await self._stop_where_unplayable([place], since)

    async def _stop_where_unplayable(self, places: Iterable[Place], since: float) -> None:
        stuck = []
        for place in places:
            with suppress(*DISCORD_ERRORS):
                if (await self._directory.access_to(place)).is_playable:
                    continue
            stuck += await self._services.finder.open_at(place)
        await self._services.deliveries.stop_clocks(stuck, since)

    async def _note_membership(self, guild_id: int) -> None:
        """Store whether the bot is in the server now. Retries of a removal and a return come in any order."""
        if (guild := self._directory.guild(guild_id)) is None:
            await self._services.servers.removed(guild_id)
            return
        await self._services.servers.joined(guild.id)
        await self._services.deliveries.hurry(guild.id)
        await self._welcome.greet_if_new(guild)

    async def _channel_gone(self, place: Place) -> None:
        for game_id in await self._services.finder.open_at(place):
            await self._services.play.stop(game_id, Stopped.CHANNEL_GONE)

    def _stop_clocks(self, find: Callable[[], Awaitable[Collection[int]]]) -> None:
        since = self._services.time.now()

        async def stop() -> None:
            await self._services.deliveries.stop_clocks(await find(), since)

        self._insist(stop)

    def _insist(self, work: Callable[[], Awaitable[None]]) -> None:
        """Run the work in the background, retrying while the database fails. Discord will not repeat it."""

        async def until_stored() -> None:
            while True:
                try:
                    await work()
                    return self._resume_if_connected()
                except StorageError as error:
                    log.error("Could not note a change on Discord: %s", error)
                # Or else a timer could act on a kick, a lock or a return as if it had not happened.
                self._timers.pause()
                self._waiting_to_be_stored += 1
                await self._services.time.sleep(_RETRY_SECONDS)
                self._waiting_to_be_stored -= 1

        self.tasks.spawn(until_stored())

    def _reconnected(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self._resume_if_connected()

    def _resume_if_connected(self) -> None:
        # Until the servers are known, one that has taken the bot back could be taken for removed.
        if self._knows_its_servers and not self._shards_down and not self._waiting_to_be_stored:
            self._timers.resume()

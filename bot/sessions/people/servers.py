"""Each server's settings, and what happens to its data when the bot is removed."""

from collections.abc import Collection

from bot.rules.errors import Refusal
from bot.sessions.clock import GUILD_DATA_LIFE, Clock
from bot.sessions.faults import SessionFault
from bot.sessions.games.play import Play
from bot.sessions.games.session import Caller, Stopped
from data import games, guilds
from data.database import Database
from data.guilds import GuildSettings as GuildSettings
from data.schedule import Shards


class Servers:
    def __init__(self, database: Database, play: Play, clock: Clock, shards: Shards) -> None:
        self._database = database
        self._play = play
        self._clock = clock
        self._shards = shards

    async def settings(self, guild_id: int) -> GuildSettings:
        return await guilds.settings(self._database.reader, guild_id)

    async def save_settings(self, caller: Caller, settings: GuildSettings) -> None:
        guild_id = caller.server()
        if not caller.manages_server:
            raise Refusal(SessionFault.NOT_MANAGER)
        async with self._database.transaction() as db:
            await guilds.save_settings(db, guild_id, settings)

    async def joined(self, guild_id: int) -> None:
        await self._set_removed(guild_id, None)

    async def removed(self, guild_id: int) -> None:
        for game_id in await games.open_in_guild(self._database.reader, guild_id):
            await self._play.stop(game_id, Stopped.CHANNEL_GONE)
        await self._set_removed(guild_id, self._clock.now())

    async def reconcile(self, present: Collection[int]) -> None:
        """Notice the servers that removed the bot, or took it back, while it was down.

        Their games are left to their clocks, so that a brief start with the wrong token ends none.
        """
        for guild_id, removed_at in (await guilds.known(self._database.reader)).items():
            if guild_id in present and removed_at is not None:
                await self.joined(guild_id)
            elif guild_id not in present and removed_at is None and self._shards.hold(guild_id):
                await self._set_removed(guild_id, self._clock.now())

    async def delete_expired(self) -> float | None:
        """Delete the data of servers that removed the bot long enough ago. Returns when to look again."""
        removed = await guilds.removed(self._database.reader)
        expiries = {guild: at + GUILD_DATA_LIFE for guild, at in removed.items() if self._shards.hold(guild)}
        now = self._clock.now()
        for guild_id, expiry in expiries.items():
            if expiry <= now:
                async with self._database.transaction() as db:
                    await guilds.delete(db, guild_id)
                await self._database.empty_log()
        return min((expiry for expiry in expiries.values() if expiry > now), default=None)

    async def _set_removed(self, guild_id: int, removed_at: float | None) -> None:
        async with self._database.transaction() as db:
            await guilds.set_removed(db, guild_id, removed_at)

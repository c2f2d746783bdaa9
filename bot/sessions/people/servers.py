"""Each server's settings, and what happens to its games and data when the bot is not a member."""

from collections.abc import Collection

from bot.sessions import rights
from bot.sessions.games.deliveries import Deliveries
from bot.sessions.games.play import Play
from bot.sessions.games.session import Stopped
from bot.sessions.people.erasing import Eraser
from bot.sessions.places import Caller, Place, PlaceKind, Shards
from bot.sessions.rights import Right
from bot.sessions.timers.table import Timer, TimerKind, Timers
from bot.sessions.times import DAY, GUILD_DATA_LIFE, TimeSource
from data import deliveries, games, guilds
from data.connection import Connection
from data.database import Database
from data.guilds import GuildSettings as GuildSettings

_GRACE_SECONDS = DAY
"""How long a server's games outlive the bot's removal. It may have been a slip, or the wrong token."""


class Servers:
    def __init__(
        self,
        database: Database,
        play: Play,
        deliveries: Deliveries,
        eraser: Eraser,
        timers: Timers,
        time_source: TimeSource,
        shards: Shards,
    ) -> None:
        self._database = database
        self._play = play
        self._deliveries = deliveries
        self._eraser = eraser
        self._timers = timers
        self._time = time_source
        self._shards = shards

    async def settings(self, guild_id: int | None) -> GuildSettings:
        """The server's settings, or the defaults outside a server."""
        return await guilds.settings(self._database.reader, guild_id)

    async def save_settings(
        self, caller: Caller, settings: GuildSettings, *, posts_panel: bool = False
    ) -> None:
        guild_id = caller.server()
        async with self._database.transaction() as db:
            await rights.check(db, caller, Right.MANAGE)
            await guilds.save_settings(db, guild_id, settings)
            if posts_panel and settings.channel_id:
                place = Place(guild_id, settings.channel_id)
                await self._timers.set(db, TimerKind.PANEL, guild_id, place, after=0)

    async def panel_id(self, guild_id: int) -> int | None:
        return await guilds.panel_id(self._database.reader, guild_id)

    async def note_panel(self, timer: Timer, message_id: int) -> None:
        async with self._database.transaction() as db:
            await guilds.set_panel(db, timer.place, message_id)
        await self._timers.clear(timer)

    async def greet(self, guild_id: int, channel_id: int | None) -> None:
        """Have a hello posted in this channel, unless the server has had its chance of one."""
        async with self._database.transaction() as db:
            if await guilds.note_greeted(db, guild_id) and channel_id:
                place = Place(guild_id, channel_id)
                await self._timers.set(db, TimerKind.HELLO, guild_id, place, after=0)

    async def joined(self, guild_id: int) -> None:
        async with self._database.transaction() as db:
            await guilds.set_removed(db, guild_id, None)
            await games.set_place_kind(db, guild_id, PlaceKind.SERVER)
            await self._deliveries.show_again(db, await deliveries.behind_in_guild(db, guild_id))

    async def removed(self, guild_id: int) -> None:
        async with self._database.transaction() as db:
            await self._note_absent(db, guild_id, grace=_GRACE_SECONDS)
            await self._deliveries.show_again(db, await games.open_in_guild(db, guild_id))

    async def used_as_guest(self, guild_id: int) -> None:
        """Restart the countdown to deleting a server's data. Discord never says when a guest is removed."""
        async with self._database.transaction() as db:
            await games.set_place_kind(db, guild_id, PlaceKind.GUEST)
            await self._note_absent(db, guild_id, grace=GUILD_DATA_LIFE)

    async def reconcile(self, present: Collection[int]) -> None:
        """Notice the servers that removed the bot, or took it back, while it was down."""
        for guild_id, removed_at in (await guilds.known(self._database.reader)).items():
            if guild_id in present and removed_at is not None:
                await self.joined(guild_id)
            elif guild_id not in present and removed_at is None and self._shards.hold(guild_id):
                await self.removed(guild_id)

    async def attend(self, timer: Timer, now: float) -> None:
        """End the games of a server that has removed the bot, and in time delete its data."""
        if (removed_at := await guilds.removed_at(self._database.reader, timer.subject)) is None:
            await self._timers.clear(timer)
            return
        if removed_at + _GRACE_SECONDS > now:
            await self._timers.postpone(timer, removed_at + _GRACE_SECONDS - now)
            return
        for game_id, place in (await games.open_in_guild(self._database.reader, timer.subject)).items():
            if place.kind is PlaceKind.SERVER:
                await self._play.stop(game_id, Stopped.CHANNEL_GONE)
        if removed_at + GUILD_DATA_LIFE > now:
            await self._timers.postpone(timer, removed_at + GUILD_DATA_LIFE - now)
        else:
            await self._eraser.erase_server(timer.subject, removed_at)

    async def _note_absent(self, db: Connection, guild_id: int, *, grace: float) -> None:
        if await guilds.set_removed(db, guild_id, self._time.now()):
            await self._timers.set(db, TimerKind.REMOVAL, guild_id, Place(guild_id, 0), after=grace)

"""Deleting for good, in steps short enough that nobody's move waits for them."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.sessions.timers.table import Timer, TimerKind, Timers
from bot.sessions.times import DAY, MINUTE, TimeSource
from data import games, guilds, people, standings
from data.connection import Connection
from data.database import Database

_GAMES_AT_ONCE = 25
_STANDINGS_AT_ONCE = 1000
_PEOPLE_SCRUBBED_AT_ONCE = 10_000
"""With more people than this, a scrub is slow, so one at the end of the day serves all its deletions."""
BREATH_SECONDS = 0.02
"""The pause between steps. SQLite has no queue, so another process gets in only if the file is free."""


class Eraser:
    def __init__(self, database: Database, timers: Timers, time_source: TimeSource) -> None:
        self._database = database
        self._timers = timers
        self._time = time_source
        self._preparations: list[Callable[[Connection, int], Awaitable[None]]] = []

    def precede_with(self, preparation: Callable[[Connection, int], Awaitable[None]]) -> None:
        """Register a callback that gets the transaction and the user's id just before a user is erased."""
        self._preparations.append(preparation)

    async def erase_person(self, user_id: int) -> bool:
        """Delete a user's data. Returns False if traces of it stay in the file until a timer wipes them."""
        while True:
            async with self._database.transaction() as db:
                if not await games.delete_private(db, user_id, _GAMES_AT_ONCE):
                    break
            await asyncio.sleep(BREATH_SECONDS)
        async with self._database.transaction() as db:
            for preparation in self._preparations:
                await preparation(db, user_id)
            await people.forget(db, user_id)
            is_scrubbed = await self._scrub(db, wipe_after=MINUTE)
        return await self._database.wipe_log() and is_scrubbed

    async def erase_server(self, guild_id: int, removed_at: float) -> None:
        """Delete a server's data in small steps, stopping if the bot is added to it again meanwhile."""
        while True:
            async with self._database.transaction() as db:
                if await guilds.removed_at(db, guild_id) != removed_at:
                    return
                if game_ids := await games.some_in_guild(db, guild_id, _GAMES_AT_ONCE):
                    await games.delete(db, game_ids)
                elif not await standings.delete_some(db, guild_id, _STANDINGS_AT_ONCE):
                    await guilds.delete(db, guild_id)
                    await self._scrub(db, wipe_after=0)
                    return
            await asyncio.sleep(BREATH_SECONDS)

    async def attend_to_scrub(self, timer: Timer, _now: float) -> None:
        async with self._database.transaction() as db:
            await people.scrub(db)
            await self._timers.set_global(db, TimerKind.WIPE_LOG, after=0)
        await self._timers.clear(timer)

    async def attend_to_log(self, timer: Timer, _now: float) -> None:
        await (
            self._timers.clear(timer)
            if await self._database.wipe_log()
            else self._timers.postpone(timer, MINUTE)
        )

    async def _scrub(self, db: Connection, *, wipe_after: float) -> bool:
        """Remove stray copies of deleted ids. False if that would hold up moves, and has been put off."""
        await self._timers.set_global(db, TimerKind.WIPE_LOG, after=wipe_after)
        if await people.are_more_than(db, _PEOPLE_SCRUBBED_AT_ONCE):
            await self._timers.set_global(db, TimerKind.SCRUB, after=DAY - self._time.now() % DAY)
            return False
        await people.scrub(db)
        return True

"""Deleting for good, in steps short enough that nobody's move waits for them."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.sessions.clock import MINUTE
from bot.sessions.timers.table import Kind, Timer, Timers
from data import games, guilds, people, standings
from data.connection import Connection
from data.database import Database

_GAMES_AT_ONCE = 25
_STANDINGS_AT_ONCE = 1000
_BREATH_SECONDS = 0.02
"""Between steps. SQLite has no queue, so another process gets in only if it finds the file free."""


class Eraser:
    def __init__(self, database: Database, timers: Timers) -> None:
        self._database = database
        self._timers = timers
        self._preparations: list[Callable[[Connection, int], Awaitable[None]]] = []

    def precede_with(self, preparation: Callable[[Connection, int], Awaitable[None]]) -> None:
        """It is given the open transaction and a user's id, just before that user is erased."""
        self._preparations.append(preparation)

    async def erase_person(self, user_id: int) -> bool:
        """False if another program is reading the database, so that traces stay until it has finished."""
        while True:
            async with self._database.transaction() as db:
                if not await games.delete_private(db, user_id, _GAMES_AT_ONCE):
                    break
            await asyncio.sleep(_BREATH_SECONDS)
        async with self._database.transaction() as db:
            for preparation in self._preparations:
                await preparation(db, user_id)
            await people.forget(db, user_id)
            await self._timers.set_global(db, Kind.WIPE_LOG, after=MINUTE)
        return await self._database.wipe_log()

    async def erase_server(self, guild_id: int, removed_at: float) -> None:
        """It stops if the server comes back meanwhile."""
        while True:
            async with self._database.transaction() as db:
                if await guilds.removed_at(db, guild_id) != removed_at:
                    return
                if game_ids := await games.some_in_guild(db, guild_id, _GAMES_AT_ONCE):
                    await games.delete(db, game_ids)
                elif not await standings.delete_some(db, guild_id, _STANDINGS_AT_ONCE):
                    concerned = await people.known_in(db, guild_id)
                    await guilds.delete(db, guild_id)
                    await people.drop_unneeded(db, concerned)
                    await self._timers.set_global(db, Kind.WIPE_LOG, after=0)
                    return
            await asyncio.sleep(_BREATH_SECONDS)

    async def attend(self, timer: Timer, _now: float) -> None:
        await (
            self._timers.clear(timer)
            if await self._database.wipe_log()
            else self._timers.postpone(timer, MINUTE)
        )

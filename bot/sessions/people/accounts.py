"""One person's own settings and data."""

import asyncio
from contextlib import suppress

from bot.rules.errors import Refusal
from bot.sessions.clock import Clock
from bot.sessions.games.lobby import Lobbies
from bot.sessions.games.play import Play
from bot.sessions.games.store import SessionStore
from bot.sessions.limits import EXPORTS_A_MINUTE, RateLimit
from bot.sessions.people.erasing import Eraser
from bot.sessions.people.export import export
from bot.sessions.places import Caller
from data import games, people
from data.database import Database


class Accounts:
    def __init__(
        self,
        database: Database,
        store: SessionStore,
        lobbies: Lobbies,
        play: Play,
        eraser: Eraser,
        clock: Clock,
    ) -> None:
        self._database = database
        self._store = store
        self._lobbies = lobbies
        self._play = play
        self._eraser = eraser
        self._exports = RateLimit(EXPORTS_A_MINUTE, clock)
        self._one_export = asyncio.Lock()

    async def wants_pings(self, user_id: int) -> bool:
        return await people.wants_pings(self._database.reader, user_id)

    async def set_pings(self, user_id: int, pings: bool) -> None:
        async with self._database.transaction() as db:
            await people.set_pings(db, user_id, pings)

    async def export(self, user_id: int) -> tuple[str, bytes]:
        """A file's name and content."""
        self._exports.spend(user_id)
        async with self._one_export:
            return await export(self._database.reader, self._store, user_id)

    async def forget(self, caller: Caller) -> bool:
        """Leave every lobby and game, and erase the user's id. Returns whether every trace is gone."""
        for game_id in await games.open_for(self._database.reader, caller.user_id):
            # Both are tried, because a lobby may begin, or a game end, at this very moment.
            with suppress(Refusal):
                await self._lobbies.leave(caller, game_id)
            with suppress(Refusal):
                await self._play.resign(caller, game_id)
        return await self._eraser.erase_person(caller.user_id)

"""One person's own settings and data."""

import asyncio
from contextlib import suppress

from bot.rules.contract import Leave
from bot.rules.errors import Refusal
from bot.sessions.games.lobby import Lobbies
from bot.sessions.games.play import Play
from bot.sessions.games.store import SessionStore
from bot.sessions.limits import EXPORTS_A_MINUTE, RateLimit
from bot.sessions.people.erasing import Eraser
from bot.sessions.people.export import export
from bot.sessions.places import Caller
from bot.sessions.times import TimeSource
from data import games, people
from data.database import Database
from data.people import Preferences as Preferences


class Accounts:
    def __init__(
        self,
        database: Database,
        store: SessionStore,
        lobbies: Lobbies,
        play: Play,
        eraser: Eraser,
        time_source: TimeSource,
    ) -> None:
        self._database = database
        self._store = store
        self._lobbies = lobbies
        self._play = play
        self._eraser = eraser
        self._exports = RateLimit(EXPORTS_A_MINUTE, time_source)
        self._one_export = asyncio.Lock()

    async def preferences(self, user_id: int) -> Preferences:
        return await people.preferences(self._database.reader, user_id)

    async def save_preferences(self, user_id: int, preferences: Preferences) -> None:
        async with self._database.transaction() as db:
            await people.save_preferences(db, user_id, preferences)

    async def chosen_language(self, caller: Caller) -> str | None:
        return await people.chosen_language(self._database.reader, caller.user_id, caller.place.guild_id)

    async def export(self, user_id: int) -> tuple[str, bytes]:
        """The name and content of a file with all of the user's data."""
        self._exports.spend(user_id)
        async with self._one_export:
            return await export(self._database.reader, self._store, user_id)

    async def forget(self, caller: Caller) -> bool:
        """Leave every lobby and game, and erase the user's id. Returns whether every trace is gone."""
        # Before they leave anything, since leaving the last thing drops their number.
        async with self._database.transaction() as db:
            await people.note_erasure(db, caller.user_id)
        open_games = await games.open_for(self._database.reader, caller.user_id)
        for game_id in open_games:
            with suppress(Refusal):
                await self._lobbies.leave(caller, game_id)
        seats = {each.id: each.seat_of(caller.user_id) for each in await self._store.readable(open_games)}
        # First, so that no new board names them. A kill in between leaves their seats to the clock.
        is_wiped = await self._eraser.erase_person(caller.user_id)
        for game_id, seat in seats.items():
            with suppress(Refusal):
                async with self._store.locked(game_id) as session:
                    if seat and not session.is_over:
                        await self._play.commit(session, [Leave(seat)])
        return is_wiped

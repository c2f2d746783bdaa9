"""Works out a league's ratings and leaderboards again from the recorded results, without holding up moves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.sessions.standings.scoring import Tally
from data import moderation, results, standings
from data.connection import Connection
from data.database import Database
from data.results import Correction, Scoresheet
from data.seasons import League

_READ_AT_ONCE = 250
_RATED_AT_ONCE = 5
"""How many games are rated before the event loop gets a turn."""
_CORRECTED_AT_ONCE = 2000


class _Overtaken(Exception):
    """A game has been voided since the count began, perhaps by another process."""


async def rebuild(database: Database, league: League) -> None:
    """Recount a league, and replace its standings in one transaction. It is safe to run again."""
    while (voids := await moderation.voids_so_far(database.reader, league.guild_id)) is not None:
        with suppress(_Overtaken):
            return await _Recount(database, league, voids).run()
    return None


class _Recount:
    def __init__(self, database: Database, league: League, voids: int) -> None:
        self._database = database
        self._league = league
        self._voids = voids
        self._tally = Tally(league.game, {})
        self._counted_up_to = 0
        self._corrections: list[Correction] = []

    async def run(self) -> None:
        while len(await self._count_more(self._database.reader, _READ_AT_ONCE)) == _READ_AT_ONCE:
            if len(self._corrections) >= _CORRECTED_AT_ONCE:
                async with self._transaction():
                    pass
        async with self._transaction() as db:
            # The games that have ended meanwhile were rated from the old figures. No more can end now.
            await self._count_more(db)
            postings = [posting for _merge, some in self._tally.postings() for posting in some]
            await standings.replace_league(db, self._league, self._tally.ratings, postings)

    async def _count_more(self, db: Connection, limit: int = -1) -> list[Scoresheet]:
        sheets = await results.scoresheets(db, self._league, self._counted_up_to, limit)
        for count, sheet in enumerate(sheets, 1):
            self._corrections += self._tally.add(sheet)
            self._counted_up_to = sheet.number
            if count % _RATED_AT_ONCE == 0:
                await asyncio.sleep(0)
        return sheets

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Connection]:
        """A transaction that also writes the pending corrections. Raises if a game has been voided."""
        async with self._database.transaction() as db:
            if await moderation.voids_so_far(db, self._league.guild_id) != self._voids:
                raise _Overtaken
            yield db
            await results.correct_ratings(db, self._corrections)
        self._corrections = []

"""Works out the ratings and leaderboards again from the recorded results, without holding up moves."""

from bot.sessions.games.store import SessionStore
from bot.sessions.standings.ratings import Rating
from bot.sessions.standings.scoring import consequences
from data import results, standings
from data.connection import Connection
from data.database import Database
from data.results import Result
from data.standings import LeaderboardId, Posting


class _League:
    """One server's ratings in one game."""

    def __init__(self, store: SessionStore, guild_id: int, game: str) -> None:
        self.games = 0
        self._store = store
        self._guild_id = guild_id
        self._game = game
        self._ratings: dict[int | None, Rating] = {}
        self._values: dict[tuple[LeaderboardId, int | None], int] = {}
        self._corrected: list[Result] = []

    async def catch_up(self, db: Connection) -> None:
        for game_id in await results.games_in_order(db, self._guild_id, self._game, skip=self.games):
            recorded = await results.of_game(db, game_id)
            new = consequences(self._guild_id, await self._store.get(game_id), recorded, self._ratings)
            self._ratings |= new.ratings
            self._corrected += (result for result in new.results if result not in recorded)
            for board, person_id, value, merge in new.postings:
                old = self._values.get((board, person_id))
                self._values[board, person_id] = value if old is None else merge.apply(old, value)
            self.games += 1

    async def save(self, db: Connection) -> None:
        await standings.clear(db, self._guild_id, self._game)
        await standings.save_ratings(db, self._guild_id, self._game, self._ratings)
        await standings.post(db, [Posting(*line, value) for line, value in self._values.items()])
        await results.correct_ratings(db, self._corrected)


async def rebuild_ratings(database: Database, store: SessionStore) -> int:
    """Returns the number of games. All are read before anything is written."""
    leagues = [_League(store, *league) for league in await results.leagues(database.reader)]
    for league in leagues:
        await league.catch_up(database.reader)
    for league in leagues:
        async with database.transaction() as db:
            await league.catch_up(db)
            await league.save(db)
    return sum(league.games for league in leagues)

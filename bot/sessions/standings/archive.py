"""Reading what finished games have left: leaderboards, statistics and history."""

from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions.clock import Clock
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.places import Caller
from bot.sessions.standings.scoring import Ranking
from data import games, people, results, standings
from data.database import Database
from data.results import Fate as Fate
from data.results import Result as Result
from data.results import Rivalry
from data.standings import Standing as Standing

PAGE_SIZE = 10
LAST_PAGE = 100_000


@dataclass(frozen=True)
class Leaderboard:
    game: str
    ranking: Ranking
    page: int
    lines: list[Standing]
    has_more: bool
    own: Standing | None

    def high_score(self, line: Standing) -> int:
        """A line's record as the game counts it. Boards store it so that more is better."""
        return -line.value if GAMES[self.game].lower_high_score_is_better else line.value


@dataclass(frozen=True)
class Stats:
    game: str
    user_id: int
    results: list[Result]
    """Of every finished game, newest first."""
    standing: Standing | None
    rivalries: list[Rivalry]

    @property
    def fates(self) -> Counter[Fate]:
        return Counter(result.fate for result in self.results)

    @property
    def streak(self) -> int:
        fates = (result.fate for result in self.results if result.fate is not Fate.NO_RESULT)
        return len(list(takewhile(lambda fate: fate is Fate.WON, fates)))

    @property
    def counted(self) -> list[Result]:
        return [result for result in self.results if result.counted]

    @property
    def totals(self) -> Counter[str]:
        return sum((Counter(result.statistics) for result in self.counted), Counter())

    @property
    def ratings(self) -> list[int]:
        """From before the first rated game to now."""
        rated = [(result.rating_before, result.rating_after) for result in reversed(self.results)]
        changes = [(before, after) for before, after in rated if before is not None and after is not None]
        return [changes[0][0], *(after for _before, after in changes)] if changes else []


@dataclass(frozen=True)
class History:
    game: str
    user_id: int
    page: int
    games: list[tuple[Session, Result]]
    has_more: bool


class Archive:
    def __init__(self, database: Database, store: SessionStore, clock: Clock) -> None:
        self._db = database.reader
        self._store = store
        self._clock = clock

    async def leaderboard(self, caller: Caller, game: str, ranking: Ranking, page: int) -> Leaderboard:
        board = ranking.board(caller.server(), game, self._clock.now())
        page = _within_reason(page)
        lines = await standings.page(self._db, board, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1)
        own = await standings.place_of(self._db, board, await people.find(self._db, caller.user_id))
        return Leaderboard(game, ranking, page, lines[:PAGE_SIZE], len(lines) > PAGE_SIZE, own)

    async def stats(self, caller: Caller, game: str, user_id: int) -> Stats:
        guild_id, person_id = caller.server(), await people.find(self._db, user_id)
        played = await results.of_person(self._db, person_id, guild_id, game)
        board = Ranking.RATING.board(guild_id, game, self._clock.now())
        return Stats(
            game,
            user_id,
            played,
            await standings.place_of(self._db, board, person_id),
            await results.rivalries(self._db, person_id, guild_id, game),
        )

    async def history(self, caller: Caller, game: str, user_id: int, page: int) -> History:
        person_id = await people.find(self._db, user_id)
        page = _within_reason(page)
        offset = (page - 1) * PAGE_SIZE
        played = await results.of_person(self._db, person_id, caller.server(), game, PAGE_SIZE + 1, offset)
        listed = [
            (session, result)
            for result in played[:PAGE_SIZE]
            for session in await self._store.readable([result.game_id])
        ]
        return History(game, user_id, page, listed, len(played) > PAGE_SIZE)

    async def finished(self, caller: Caller, game: str, number: int | None) -> Session:
        """A finished game of this server; without a number, the caller's latest."""
        guild_id = caller.server()
        if number is None:
            person_id = await people.find(self._db, caller.user_id)
            if not (latest := await results.of_person(self._db, person_id, guild_id, game, limit=1)):
                raise Refusal(SessionFault.NO_FINISHED_GAME, game=game)
            number = latest[0].game_id
        session = await self._store.find(number)
        if session is None or session.is_lobby or not caller.place.can_watch(session.place):
            raise Refusal(SessionFault.NO_SUCH_GAME, number=number, game=game)
        if not session.is_over:
            raise Refusal(SessionFault.STILL_RUNNING, number=number)
        if session.game != game:
            raise Refusal(SessionFault.OTHER_GAMES_NUMBER, number=number, game=session.game)
        return session

    async def results(self, session: Session) -> list[Result]:
        return await results.of_game(self._db, session.id)

    async def running_score(self, session: Session) -> list[int]:
        """For each player, the games that they have won between these same players."""
        lineup = await games.lineup_of(self._db, session.players)
        wins = await results.wins_in_lineup(self._db, session.place.guild_id, session.game, lineup)
        return [
            wins.get(player.colour if player.computer else player.person_id or 0, 0)
            for player in session.players
        ]


def _within_reason(page: int) -> int:
    return max(1, min(page, LAST_PAGE))

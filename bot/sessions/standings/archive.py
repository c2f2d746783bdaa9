"""Reading what finished games have left: leaderboards, statistics and history."""

from dataclasses import dataclass
from enum import Enum

from bot.computer.levels import Level
from bot.locale import N_
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.limits import STATS_A_MINUTE, RateLimit
from bot.sessions.places import Caller, Place
from bot.sessions.standings.rankings import Ranking
from bot.sessions.times import TimeSource
from data import careers, games, moderation, people, results, seasons, standings, titles
from data.careers import Career as Career
from data.careers import Finish as Finish
from data.database import Database
from data.results import Fate as Fate
from data.results import Result as Result
from data.seasons import League
from data.standings import Rating
from data.standings import Standing as Standing
from data.titles import Contest as Contest
from data.titles import Title as Title

PAGE_SIZE = 10
LAST_PAGE = 100_000


class ArchiveFault(Enum):
    NO_LEADERBOARDS = N_("Leaderboards are kept only in servers that have added me.")
    NO_SUCH_SEASON = N_("There is no season {number} yet. This server is in season {current}.")
    NOT_PLAYED_HERE = N_(
        "No finished game number {number} was played here. A game can be seen only where it was played."
    )


@dataclass(frozen=True)
class Leaderboard:
    game: str
    place: Place
    ranking: Ranking
    page: int
    lines: list[Standing]
    has_more: bool
    own: Standing | None
    is_reader_barred: bool
    is_reader_resting: bool
    """The reader has a rating, but has dropped off this list by not playing."""
    season: int
    open_season: int
    closed_at: float | None
    champions: list[int]
    """The user ids of the season's winners, once it is closed."""

    def high_score(self, line: Standing) -> int:
        """A line's record in the game's own terms. It is stored so that more is always better."""
        return -line.value if GAMES[self.game].lower_high_score_is_better else line.value


@dataclass(frozen=True)
class Stats:
    game: str
    user_id: int
    place: Place
    career: Career
    rating: Rating | None
    standing: Standing | None
    """Their line on the rating list, or None if they are not on it."""
    titles: list[Title]

    @property
    def ladder(self) -> dict[Level, int]:
        """The wins against each level of computer, from the lowest."""
        return {level: self.career.beaten[level] for level in Level}


@dataclass(frozen=True)
class PastGames:
    game: str
    user_id: int
    place: Place
    page: int
    games: list[tuple[Session, Result]]
    has_more: bool


class Archive:
    def __init__(self, database: Database, store: SessionStore, time_source: TimeSource) -> None:
        self._db = database.slow_reader
        self._quick = database.reader
        """The connection for what a game's result shows, which must not wait behind someone's statistics."""
        self._stats_asked = RateLimit(STATS_A_MINUTE, time_source)
        self._store = store
        self._time = time_source

    async def is_movers_first(self, session: Session) -> bool:
        """Whether it is the turn of a person who has never finished a game of this kind."""
        person_id = session.mover.person_id if session.mover else None
        return person_id is not None and not await results.has_any(self._quick, person_id, session.game)

    async def leaderboard(
        self, caller: Caller, game: str, ranking: Ranking, page: int, season: int = 0
    ) -> Leaderboard:
        """One page of a leaderboard: of the open season, or of a closed one as it stood at its close."""
        if (guild_id := caller.place.guild_id) is None:
            raise Refusal(ArchiveFault.NO_LEADERBOARDS, game=game)
        open_season = await seasons.current(self._db, guild_id)
        if season > open_season:
            raise Refusal(ArchiveFault.NO_SUCH_SEASON, number=season, current=open_season)
        season, page = season or open_season, clamp_page(page)
        closed_at = await seasons.closed_at(self._db, guild_id, season)
        listing = ranking.listing(League(guild_id, game, season), closed_at or self._time.now())
        lines = await standings.page(self._db, listing, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1)
        person_id = await people.find(self._db, caller.user_id)
        own = await standings.place_of(self._db, listing, person_id)
        is_missing = own is None and ranking is Ranking.RATING and closed_at is None
        return Leaderboard(
            game=game,
            place=caller.place,
            ranking=ranking,
            page=page,
            lines=lines[:PAGE_SIZE],
            has_more=len(lines) > PAGE_SIZE,
            own=own,
            is_reader_barred=await moderation.is_barred(self._db, guild_id, caller.user_id),
            is_reader_resting=is_missing
            and bool(await standings.rating(self._db, guild_id, game, person_id)),
            season=season,
            open_season=open_season,
            closed_at=closed_at,
            champions=await titles.holders(self._db, guild_id, game, Contest.SEASON, season),
        )

    async def stats(self, caller: Caller, game: str, user_id: int) -> Stats:
        self._stats_asked.spend(caller.user_id)
        place, person_id = caller.place, await people.find(self._db, user_id)
        season, standing = await seasons.current(self._db, place.guild_id), None
        if place.guild_id is not None:
            listing = Ranking.RATING.listing(League(place.guild_id, game, season), self._time.now())
            standing = await standings.place_of(self._db, listing, person_id)
        return Stats(
            game=game,
            user_id=user_id,
            place=place,
            career=await careers.of_person(self._db, person_id, place, game, season),
            rating=await standings.rating(self._db, place.guild_id, game, person_id),
            standing=standing,
            titles=await titles.of_person(self._db, person_id, place.guild_id, game),
        )

    async def history(self, caller: Caller, game: str, user_id: int, page: int) -> PastGames:
        person_id = await people.find(self._db, user_id)
        page = clamp_page(page)
        offset = (page - 1) * PAGE_SIZE
        played = await results.of_person(self._db, person_id, caller.place, game, PAGE_SIZE + 1, offset)
        listed = [
            (session, result)
            for result in played[:PAGE_SIZE]
            for session in await self._store.readable([result.game_id])
        ]
        return PastGames(game, user_id, caller.place, page, listed, len(played) > PAGE_SIZE)

    async def finished(self, caller: Caller, game: str, number: int | None) -> Session:
        """A finished game that can be seen from the caller's place; without a number, their latest."""
        place = caller.place
        if number is None:
            person_id = await people.find(self._db, caller.user_id)
            if not (latest := await results.of_person(self._db, person_id, place, game, limit=1)):
                raise Refusal(SessionFault.NO_FINISHED_GAME)
            number = latest[0].game_id
        session = await self._store.find(number)
        if session is None or session.is_lobby or not place.can_watch(session.place):
            fault = SessionFault.NO_SUCH_GAME if place.guild_id else ArchiveFault.NOT_PLAYED_HERE
            raise Refusal(fault, number=number, game=game)
        if not session.is_over:
            raise Refusal(SessionFault.STILL_RUNNING, number=number)
        if session.game != game:
            raise Refusal(SessionFault.OTHER_GAMES_NUMBER, number=number, game=session.game)
        return session

    async def results(self, session: Session) -> list[Result]:
        return await results.of_game(self._quick, session.id)

    async def running_score(self, session: Session) -> list[int]:
        """For each player, the games that they have won between these same players."""
        lineup = await games.lineup_of(self._quick, session.players)
        wins = await results.wins_in_lineup(self._quick, session.place, session.game, lineup)
        return [
            wins.get(player.colour if player.computer else player.person_id or 0, 0)
            for player in session.players
        ]


def clamp_page(page: int) -> int:
    return max(1, min(page, LAST_PAGE))

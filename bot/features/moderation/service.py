"""What a server's managers can do to its standings: void a game, bar a person, close the season."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.locale import N_
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions import rights
from bot.sessions.acts import Act, ActKind
from bot.sessions.faults import DamagedGame
from bot.sessions.games.session import Unrated
from bot.sessions.locks import Locks
from bot.sessions.places import Caller, Place
from bot.sessions.rights import Right
from bot.sessions.services import Services
from bot.sessions.standings.archive import PAGE_SIZE, clamp_page
from bot.sessions.standings.rankings import Ranking
from bot.sessions.standings.rebuilding import rebuild
from bot.sessions.timers.table import Timer
from data import games, moderation, people, results, seasons, standings, titles
from data.connection import Connection
from data.seasons import League
from data.titles import Contest, Title

_RESUME_SECONDS = 10
"""How long until a timer finishes an act's work, in case the process died or failed in the middle of it."""


class ModerationTimer(StrEnum):
    MODERATION = auto()
    """Finishing the work that follows a manager's act, in case it was cut short."""
    MANAGER_ACT = auto()
    """Announcing a season's end, or a void that others must hear of."""


class ModerationFault(Enum):
    ONLY_IN_SERVERS = N_(
        "Standings are kept only in servers that have added me, so there are none to manage here."
    )
    NO_SUCH_GAME = N_("This server has no finished game number {number}. Find the number in `history`.")
    STILL_RUNNING = N_("Game {number} is not over. To stop it unrated, use `/games end` in its channel.")
    ALREADY_VOIDED = N_("Game {number} is void already. See who did it with `/manage log`.")
    ALREADY_BARRED = N_("They are barred already. Lift that with `/manage unbar`.")
    NOT_BARRED = N_("They are not barred. See who is with `/manage barred`.")
    BARRING_BOT = N_("Bot accounts cannot play, so there is no need to bar them.")
    SEASON_IS_CLOSED = N_(
        "Season {number} is closed already. To close the next one too, use `/manage season`."
    )
    EMPTY_SEASON = N_("No game has ended in season {number}, so there is nothing to close yet.")


class Voidable(NamedTuple):
    game_id: int
    league: League
    is_season_closed: bool
    warnings: list[Enum]


@dataclass(frozen=True)
class SeasonEnd:
    number: int
    champions: dict[str, list[int]]
    """The champions' user ids, for each game that has any."""


class Moderation:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._db = services.database.reader
        self._store = services.store
        self._acts = services.acts
        self._timers = services.timers
        self._time = services.time
        self._recounting = Locks()

    async def voidable(self, caller: Caller, game_id: int) -> Voidable:
        """What voiding this game would do, or a refusal. It works on a damaged game too."""
        db = self._db
        league = await _league_to_void(db, await _managed_server(db, caller), game_id)
        is_season_closed = await seasons.closed_at(db, league.guild_id, league.season) is not None
        warnings = [warning for ask in self._acts.void_warnings if (warning := await ask(db, game_id))]
        return Voidable(game_id, league, is_season_closed, warnings)

    async def void(self, caller: Caller, game_id: int) -> None:
        async with self._database.transaction() as db:
            await _league_to_void(db, await _managed_server(db, caller), game_id)
            await moderation.void(db, game_id)
            players = {result.person_id for result in await results.of_game(db, game_id)} - {None}
            is_own = await people.find(db, caller.user_id) in players
            act = await self._acts.record(db, caller, ActKind.VOID, number=game_id, is_own=is_own)
            timer = await self._follow_up_later(db, act, caller.place)
        await self.attend(timer)

    async def bar(self, caller: Caller, user_id: int) -> None:
        async with self._database.transaction() as db:
            if not await moderation.bar(db, await _managed_server(db, caller), user_id, self._time.now()):
                raise Refusal(ModerationFault.ALREADY_BARRED)
            act = await self._acts.record(db, caller, ActKind.BAR, user_id=user_id)
            timer = await self._follow_up_later(db, act, caller.place)
        await self.attend(timer)

    async def unbar(self, caller: Caller, user_id: int) -> None:
        async with self._database.transaction() as db:
            if not await moderation.unbar(db, await _managed_server(db, caller), user_id):
                raise Refusal(ModerationFault.NOT_BARRED)
            await self._acts.record(db, caller, ActKind.UNBAR, user_id=user_id)

    async def season_end(self, caller: Caller) -> SeasonEnd:
        """How the open season would end now."""
        guild_id = await _managed_server(self._db, caller)
        return await self._season_end(self._db, guild_id, await seasons.current(self._db, guild_id))

    async def close_season(self, caller: Caller, number: int) -> None:
        guild_id = await _managed_server(self._db, caller)
        # A void that is being worked out may change who the champions are.
        async with self._recounting[guild_id], self._database.transaction() as db:
            if await seasons.closed_at(db, guild_id, number) is not None:
                raise Refusal(ModerationFault.SEASON_IS_CLOSED, number=number)
            await self._season_end(db, guild_id, number)
            await self._close(db, caller, number, self._time.now())

    async def close_season_again(self, caller: Caller, number: int, closed_at: float) -> None:
        """Close a season that a restore has reopened, though it may have lost all of its games."""
        async with self._database.transaction() as db:
            if await seasons.current(db, caller.server()) != number:
                raise Refusal(ModerationFault.SEASON_IS_CLOSED, number=number)
            await self._close(db, caller, number, closed_at)

    async def closed_season(self, guild_id: int, number: int) -> SeasonEnd:
        """A closed season, with those who now hold its titles."""
        holders = {game: await _champions(self._db, League(guild_id, game, number)) for game in GAMES}
        return SeasonEnd(number, {game: user_ids for game, user_ids in holders.items() if user_ids})

    async def closed_season_of(self, game_id: int) -> SeasonEnd | None:
        league = await results.league_of(self._db, game_id)
        if league is None or await seasons.closed_at(self._db, league.guild_id, league.season) is None:
            return None
        return await self.closed_season(league.guild_id, league.season)

    async def acts(self, caller: Caller, page: int) -> list[Act]:
        """A page of the server's log of acts, plus one more entry if there is a next page."""
        offset = (clamp_page(page) - 1) * PAGE_SIZE
        return await moderation.acts(self._db, await _managed_server(self._db, caller), offset, PAGE_SIZE + 1)

    async def barred(self, caller: Caller, page: int) -> list[tuple[int, float]]:
        """A page of barred users' ids, each with when they were barred. It is paged as `acts` is."""
        offset = (clamp_page(page) - 1) * PAGE_SIZE
        return await moderation.barred(
            self._db, await _managed_server(self._db, caller), offset, PAGE_SIZE + 1
        )

    async def attend(self, timer: Timer, _now: float = 0) -> None:
        """Do the part of an act that is too long for its transaction. Doing it twice is harmless."""
        match await self._acts.find(timer.subject):
            case Act(kind=ActKind.VOID, number=int(game_id)) as act:
                await self._recount(act, game_id, timer.place)
            case Act(kind=ActKind.BAR, guild_id=guild_id, user_id=int(user_id)):
                await self._unrate_games_of(guild_id, user_id)
        await self._timers.clear(timer)

    async def _close(self, db: Connection, caller: Caller, number: int, closed_at: float) -> None:
        await seasons.close(db, caller.server(), number, closed_at)
        for game in GAMES:
            await _crown(db, League(caller.server(), game, number))
        act = await self._acts.record(db, caller, ActKind.SEASON, number=number)
        await self._timers.set(db, ModerationTimer.MANAGER_ACT, act.id, caller.place, after=0)

    async def _recount(self, act: Act, game_id: int, place: Place) -> None:
        """Rebuild the standings after a void. Announce it if a title moved, or a player voided it."""
        if (league := await results.league_of(self._db, game_id)) is None:
            return
        game = next(iter(await self._store.readable([game_id])), None)
        # Whatever arranged a game announces every void of it.
        is_untold = act.is_own and not (game and game.arranged)
        async with self._recounting[league.guild_id]:
            await rebuild(self._database, league)
            async with self._database.transaction() as db:
                champions = await _champions(db, league)
                await _crown(db, league)
                if is_untold or champions != await _champions(db, league):
                    where = game.place if game else place
                    await self._timers.set(db, ModerationTimer.MANAGER_ACT, act.id, where, after=0)

    async def _unrate_games_of(self, guild_id: int, user_id: int) -> None:
        for game_id in await games.open_for(self._db, user_id):
            with suppress(DamagedGame):
                async with self._store.lock(game_id):
                    session = await self._store.find(game_id)
                    if session is None or session.is_over or session.unrated:
                        continue
                    # If they have left already, that loss stands, and the others play on for rating.
                    has_left = not session.is_lobby and session.seat_of(user_id) in session.state.left
                    is_barred = await moderation.is_barred(self._db, guild_id, user_id)
                    if session.place.guild_id == guild_id and is_barred and not has_left:
                        await self._store.save(session, replace(session, unrated=Unrated.BARRED))

    async def _season_end(self, db: Connection, guild_id: int, number: int) -> SeasonEnd:
        leagues = [League(guild_id, game, number) for game in GAMES]
        if not any([await results.scoresheets(db, league, 0, limit=1) for league in leagues]):
            raise Refusal(ModerationFault.EMPTY_SEASON, number=number)
        champions = {
            league.game: list(leaders.values())
            for league in leagues
            if (leaders := await standings.leaders(db, Ranking.RATING.listing(league, self._time.now())))
        }
        return SeasonEnd(number, champions)

    async def _follow_up_later(self, db: Connection, act: Act, place: Place) -> Timer:
        return await self._timers.set(db, ModerationTimer.MODERATION, act.id, place, after=_RESUME_SECONDS)


async def _managed_server(db: Connection, caller: Caller) -> int:
    if caller.place.guild_id is None:
        raise Refusal(ModerationFault.ONLY_IN_SERVERS)
    await rights.check(db, caller, Right.MANAGE)
    return caller.place.guild_id


async def _league_to_void(db: Connection, guild_id: int, game_id: int) -> League:
    league, sheet = await results.league_of(db, game_id), await results.scoresheet(db, game_id)
    if league is None or sheet is None or league.guild_id != guild_id:
        is_running = game_id in await games.open_in_guild(db, guild_id)
        raise Refusal(
            ModerationFault.STILL_RUNNING if is_running else ModerationFault.NO_SUCH_GAME, number=game_id
        )
    if sheet.unrated == moderation.VOIDED:
        raise Refusal(ModerationFault.ALREADY_VOIDED, number=game_id)
    return league


async def _champions(db: Connection, league: League) -> list[int]:
    return await titles.holders(db, league.guild_id, league.game, Contest.SEASON, league.season)


async def _crown(db: Connection, league: League) -> None:
    """Award a closed season's title to the top of its rating list. An open season is left alone."""
    if (closed_at := await seasons.closed_at(db, league.guild_id, league.season)) is not None:
        title = Title(league.guild_id, league.game, Contest.SEASON, league.season, None, closed_at)
        await titles.award(db, title, await standings.leaders(db, Ranking.RATING.listing(league, closed_at)))

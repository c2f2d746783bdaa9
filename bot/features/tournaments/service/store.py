"""Loads and changes tournaments. A change is read and written in one transaction, so it needs no lock."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto

from bot.features.tournaments.model.faults import TournamentFault
from bot.features.tournaments.model.progress import settled
from bot.features.tournaments.model.standings import champion
from bot.features.tournaments.model.tournament import Pairing, Shown, Tournament
from bot.rules.errors import Refusal
from bot.sessions.games.store import FIRST_RETRY_SECONDS
from bot.sessions.timers.table import TimerKind, Timers
from bot.sessions.times import HOUR, TimeSource
from data import timers, titles, tournaments
from data.connection import Connection
from data.database import Database
from data.errors import Conflict
from data.titles import Contest, Title

_CHECK_SECONDS = HOUR
"""How often a tournament checks for what nobody tells it: a lost channel, or a damaged game set aside."""


class TournamentTimer(StrEnum):
    TOURNAMENT = auto()
    """Moving the tournament on: its start, its next round, or games to open or end."""
    TOURNAMENT_MESSAGE = auto()
    TOURNAMENT_ACT = auto()
    """Announcing a ruling, a removal, a cancellation or a void to those concerned."""
    NO_SHOW = auto()
    """Telling whoever missed a game that they are no longer paired."""


class TournamentStore:
    def __init__(self, database: Database, timer_table: Timers, time_source: TimeSource) -> None:
        self._database = database
        self._timers = timer_table
        self._time = time_source

    async def get(self, tournament_id: int | None, db: Connection | None = None) -> Tournament:
        if (stored := await tournaments.load(db or self._database.reader, tournament_id)) is None:
            raise Refusal(TournamentFault.NONE_HERE)
        return Tournament(**vars(stored))

    async def of_game(self, game_id: int, db: Connection | None = None) -> Tournament | None:
        tournament_id = await tournaments.of_game(db or self._database.reader, game_id)
        return await self.get(tournament_id, db) if tournament_id else None

    async def create(self, new: Tournament, organiser: int) -> Tournament:
        try:
            async with self._database.transaction() as db:
                new = await self.get(await tournaments.create(db, replace(new, revision=1), organiser), db)
                await self._follow_up(db, new)
        except Conflict:
            raise Refusal(TournamentFault.ONE_AT_A_TIME) from None
        return new

    async def change(self, tournament_id: int, change: Callable[[Tournament], Tournament]) -> Tournament:
        async with self._database.transaction() as db:
            before = await self.get(tournament_id, db)
            return await self.save(db, before, change(before))

    async def save(self, db: Connection, before: Tournament, after: Tournament) -> Tournament:
        """Store a change, with its title, timers and message. `before` must be read in this transaction."""
        after = settled(after, self._time.now())
        if after == before:
            return before
        after = replace(after, revision=before.revision + 1)
        await tournaments.update(db, before, after)
        if after.is_finished:
            title = Title(
                after.guild_id, after.game, Contest.TOURNAMENT, after.id, after.name, after.ended_at or 0
            )
            await titles.award(db, title, [winner.person_id] if (winner := champion(after)) else [])
        await self._follow_up(db, after)
        return after

    async def games_to_end(self, tournament: Tournament, db: Connection | None = None) -> list[Pairing]:
        """The pairings whose games are still running, though the tournament is done with them."""
        running = await tournaments.running_games(db or self._database.reader, tournament.id)
        return [
            each
            for each in tournament.pairings
            if each.game_id in running and (each.result or tournament.is_over)
        ]

    async def schedule(self, db: Connection, tournament: Tournament) -> None:
        if tournament.unopened or await self.games_to_end(tournament, db):
            await self._set(db, TournamentTimer.TOURNAMENT, tournament, 0)
        elif tournament.is_over:
            await timers.clear(db, TournamentTimer.TOURNAMENT, tournament.id)
        else:
            wait = tournament.due_at - self._time.now() if tournament.due_at else _CHECK_SECONDS
            await self._set(db, TournamentTimer.TOURNAMENT, tournament, min(max(wait, 0), _CHECK_SECONDS))

    async def announce(
        self, db: Connection, tournament: Tournament, kind: TournamentTimer, subject: int
    ) -> None:
        """Have something posted in the tournament's channel after the commit."""
        await self._timers.set(db, kind, subject, tournament.place, after=0)

    async def note_shown(self, tournament: Tournament, shown: Shown) -> None:
        """Record which message shows the tournament, and have its previous one deleted."""
        async with self._database.transaction() as db:
            await tournaments.note_shown(db, tournament.id, shown)
            if (old := tournament.shown.message_id) and old != shown.message_id:
                await self._timers.set(db, TimerKind.OLD_MESSAGE, old, tournament.place, after=0)
            if (await self.get(tournament.id, db)).is_shown:
                await timers.clear(db, TournamentTimer.TOURNAMENT_MESSAGE, tournament.id)

    async def _follow_up(self, db: Connection, tournament: Tournament) -> None:
        await self.schedule(db, tournament)
        # While a round's games are being opened, the last of them shows them all.
        wait = FIRST_RETRY_SECONDS if tournament.unopened else 0
        await self._set(db, TournamentTimer.TOURNAMENT_MESSAGE, tournament, wait)

    async def _set(self, db: Connection, kind: TournamentTimer, tournament: Tournament, after: float) -> None:
        await self._timers.set(db, kind, tournament.id, tournament.place, after=after)

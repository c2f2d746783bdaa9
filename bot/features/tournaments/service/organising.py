"""What people ask of a tournament, and who may ask it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from bot.features.tournaments.model import progress
from bot.features.tournaments.model.faults import TournamentFault
from bot.features.tournaments.model.starts import read_start
from bot.features.tournaments.model.tournament import (
    CalledOff,
    Departure,
    Entrant,
    Pairing,
    System,
    Tournament,
)
from bot.features.tournaments.service.rounds import ratings_of
from bot.features.tournaments.service.store import TournamentStore, TournamentTimer
from bot.rules.contract import Options
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions import rights
from bot.sessions.acts import ActKind, ActLog
from bot.sessions.places import Caller
from bot.sessions.rights import Relation, Right
from bot.sessions.times import DEFAULT_CLOCK, TimeSource
from data import guilds, moderation, people, tournaments
from data.connection import Connection
from data.database import Database

LONGEST_NAME = 50
_LISTED = 5
_RULING_ACTS = {
    progress.Ruling.WIN: ActKind.RULED_WIN,
    progress.Ruling.LOSS: ActKind.RULED_LOSS,
    progress.Ruling.DRAW: ActKind.RULED_DRAW,
    progress.Ruling.BOTH_LOSE: ActKind.RULED_BOTH_LOSE,
    progress.Ruling.REPLAY: ActKind.RULED_REPLAY,
}


@dataclass(frozen=True)
class TournamentRequest:
    """Everything that `/tournament create` can ask for. The name and the time are as they were typed."""

    game: str
    options: Options = field(default_factory=dict)
    system: System = System.SWISS
    rounds: int | None = None
    clock: int | None = None
    name: str | None = None
    starts: str | None = None


class Organising:
    def __init__(
        self, database: Database, store: TournamentStore, acts: ActLog, time_source: TimeSource
    ) -> None:
        self._database = database
        self._db = database.reader
        self._store = store
        self._acts = acts
        self._time = time_source

    async def here(self, caller: Caller) -> Tournament:
        caller.server()
        return await self._store.get(await tournaments.at(self._db, caller.place))

    async def numbered(self, caller: Caller, tournament_id: int) -> Tournament:
        tournament = await self._store.get(tournament_id)
        if tournament.guild_id != caller.server():
            raise Refusal(TournamentFault.NONE_HERE)
        return tournament

    async def live(self, caller: Caller, can_see: Callable[[int], bool]) -> list[Tournament]:
        """The newest open tournaments, in the channels that the caller can see."""
        found = await tournaments.open_in(self._db, caller.place.guild_id)
        visible = [tournament_id for tournament_id, channel_id in found if can_see(channel_id)]
        return [await self._store.get(tournament_id) for tournament_id in visible[:_LISTED]]

    async def check_may_organise(self, caller: Caller) -> None:
        await rights.check(self._db, caller, Right.ORGANISE)
        if await self.is_restricted(caller) and await rights.why_not(self._db, caller, Right.MANAGE):
            raise Refusal(TournamentFault.MANAGERS_ONLY)

    async def create(self, caller: Caller, request: TournamentRequest) -> Tournament:
        guild_id, now = caller.server(), self._time.now()
        await self.check_may_organise(caller)
        if 2 not in GAMES[request.game].seat_counts(request.options):
            raise Refusal(TournamentFault.NOT_FOR_TWO)
        if request.rounds and request.system is not System.SWISS:
            raise Refusal(TournamentFault.ROUNDS_ARE_FIXED)
        name = "".join(filter(str.isprintable, " ".join((request.name or "").split())))
        new = Tournament(
            guild_id=guild_id,
            channel_id=caller.place.channel_id,
            organiser=caller.user_id,
            name=name[:LONGEST_NAME].strip() or None,
            game=request.game,
            options=request.options,
            clock=request.clock or (await guilds.settings(self._db, guild_id)).clock or DEFAULT_CLOCK,
            system=request.system,
            rounds=request.rounds,
            is_scheduled=request.starts is not None,
            due_at=now + progress.ENTRIES_LIFE if request.starts is None else read_start(request.starts, now),
        )
        return await self._store.create(new, caller.user_id)

    async def join(self, caller: Caller, tournament: Tournament) -> Tournament:
        async with self._database.transaction() as db:
            await rights.check(db, caller, Right.COMPETE)
            if await tournaments.is_shut_out(db, tournament.id, caller.user_id):
                raise Refusal(TournamentFault.SHUT_OUT)
            if await _has_judged(db, caller, tournament):
                raise Refusal(TournamentFault.HAS_JUDGED)
            newcomer = Entrant(await people.ensure(db, caller.user_id), caller.user_id)
            latest = await self._store.get(tournament.id, db)
            return await self._store.save(db, latest, progress.entered(latest, newcomer, self._time.now()))

    async def leave(self, caller: Caller, tournament: Tournament) -> Tournament:
        return await self._store.change(
            tournament.id,
            lambda latest: progress.departed(latest, leaver(latest, caller), Departure.WITHDREW),
        )

    async def begin(self, caller: Caller, tournament: Tournament) -> Tournament:
        async with self._database.transaction() as db:
            tournament = await self._store.get(tournament.id, db)
            await rights.check(db, caller, Right.RUN, _relation(tournament, caller))
            begun = progress.begun(tournament, await ratings_of(db, tournament), self._time.now())
            return await self._store.save(db, tournament, begun)

    async def check_may_cancel(self, caller: Caller, tournament: Tournament) -> None:
        await self._to_intervene_in(self._db, caller, tournament)

    async def cancel(self, caller: Caller, tournament: Tournament) -> None:
        async with self._database.transaction() as db:
            tournament = await self._to_intervene_in(db, caller, tournament)
            cancelled = progress.called_off(tournament, CalledOff.CANCELLED, self._time.now())
            await self._store.save(db, tournament, cancelled)
            await self._record(db, caller, tournament, ActKind.CANCELLATION)

    async def remove(self, caller: Caller, tournament: Tournament, user_id: int) -> None:
        async with self._database.transaction() as db:
            tournament = await self._to_intervene_in(db, caller, tournament)
            progress.check_open(tournament)
            player = _player(tournament, user_id)
            if tournament.entrant(player).departure is Departure.REMOVED:
                raise Refusal(TournamentFault.THEY_ARE_NOT_IN)
            if tournament.has_begun:
                await tournaments.shut_out(db, tournament.id, user_id)
            await self._record(db, caller, tournament, ActKind.REMOVAL, user_id)
            await self._store.save(db, tournament, progress.departed(tournament, player, Departure.REMOVED))

    async def rule(
        self,
        caller: Caller,
        tournament: Tournament,
        user_id: int,
        round_number: int | None,
        ruling: progress.Ruling,
    ) -> tuple[Tournament, Pairing]:
        """Rule on the player's game in that round, or their latest. Returns the tournament and the game."""
        async with self._database.transaction() as db:
            current = await self._to_intervene_in(db, caller, tournament)
            player = _player(tournament, user_id)
            # The game is the one that was meant when the request came.
            if (index := tournament.last_game(player, round_number)) is None:
                raise Refusal(TournamentFault.NO_GAME_TO_RULE)
            ruled = await self._store.save(db, current, progress.ruled(current, index, player, ruling))
            game = ruled.pairings[index]
            await self._record(db, caller, current, _RULING_ACTS[ruling], user_id, game.round)
        return ruled, game

    async def is_restricted(self, caller: Caller) -> bool:
        return await tournaments.is_restricted(self._db, caller.server())

    async def restrict(self, caller: Caller, *, to_managers: bool) -> None:
        guild_id = caller.server()
        async with self._database.transaction() as db:
            await rights.check(db, caller, Right.MANAGE)
            await tournaments.restrict(db, guild_id, to_managers=to_managers)

    async def _to_intervene_in(self, db: Connection, caller: Caller, tournament: Tournament) -> Tournament:
        """Read the tournament again, and refuse a caller who may not rule, remove or cancel in it now."""
        tournament = await self._store.get(tournament.id, db)
        await rights.check(
            db, caller, Right.JUDGE if tournament.has_begun else Right.RUN, _relation(tournament, caller)
        )
        return tournament

    async def _record(
        self,
        db: Connection,
        caller: Caller,
        tournament: Tournament,
        kind: ActKind,
        user_id: int | None = None,
        round_number: int | None = None,
    ) -> None:
        """Log an act, and have it announced."""
        act = await self._acts.record(
            db,
            replace(caller, place=tournament.place),
            kind,
            number=tournament.id,
            round_number=round_number,
            user_id=user_id,
            is_own=Relation.PLAYS in _relation(tournament, caller),
        )
        await self._store.announce(db, tournament, TournamentTimer.TOURNAMENT_ACT, act.id)


def leaver(tournament: Tournament, caller: Caller) -> int:
    """The caller as a player who has something to leave, or a refusal."""
    progress.check_open(tournament)
    entry = tournament.entry_of(caller.user_id)
    if entry is None or entry.person_id not in tournament.contenders:
        raise Refusal(TournamentFault.NOT_IN)
    if tournament.is_last_round and not tournament.current_game(entry.person_id):
        raise Refusal(TournamentFault.NOTHING_LEFT)
    return entry.person_id


def _relation(tournament: Tournament, caller: Caller) -> Relation:
    """How the caller is involved. One who has left still counts as playing, as their results stand."""
    plays = Relation.PLAYS if tournament.entry_of(caller.user_id) else Relation.NONE
    return plays | (Relation.ORGANISES if caller.user_id == tournament.organiser else Relation.NONE)


async def _has_judged(db: Connection, caller: Caller, tournament: Tournament) -> bool:
    """Whether the caller, being no manager, has made a ruling or a removal in this tournament."""
    if tournament.began_at is None or not await rights.why_not(db, caller, Right.MANAGE):
        return False
    return await moderation.has_judged(
        db, tournament.guild_id, tournament.id, caller.user_id, tournament.began_at
    )


def _player(tournament: Tournament, user_id: int) -> int:
    if (entry := tournament.entry_of(user_id)) is None:
        raise Refusal(TournamentFault.THEY_ARE_NOT_IN)
    return entry.person_id

"""What a game's end, a manager's act or a person's erasure does to a tournament, in that very transaction."""

from dataclasses import replace

from bot.sessions.games.session import Session, Stopped
from bot.sessions.tournaments import progress
from bot.sessions.tournaments.store import TournamentStore
from bot.sessions.tournaments.tournament import Cause, Departure, PairingResult, Tournament
from data import people, tournaments
from data.connection import Connection
from data.moderation import Act, ActKind


class Consequences:
    def __init__(self, store: TournamentStore) -> None:
        self._store = store

    async def of_game(self, db: Connection, _before: Session | None, game: Session) -> None:
        if game.is_finished and (tournament_id := await tournaments.of_game(db, game.id)):
            await self._store.change_within(db, tournament_id, lambda latest: _with_result(latest, game))

    async def of_act(self, db: Connection, act: Act) -> None:
        if act.kind is ActKind.BAR and act.user_id:
            await self._take_out(db, act.user_id, Departure.BARRED, act.guild_id)
        game_id = act.number or 0
        if act.kind is ActKind.VOID and (tournament_id := await tournaments.of_game(db, game_id)):
            await self._store.change_within(
                db, tournament_id, lambda latest: progress.voided(latest, latest.index_of(game_id))
            )

    async def of_erasure(self, db: Connection, user_id: int) -> None:
        await self._take_out(db, user_id, Departure.FORGOTTEN)

    async def _take_out(
        self, db: Connection, user_id: int, why: Departure, guild_id: int | None = None
    ) -> None:
        """In one server, or in all."""

        def without(tournament: Tournament) -> Tournament:
            if why is Departure.FORGOTTEN and tournament.organiser == user_id:
                tournament = replace(tournament, organiser=None)
            entry = tournament.entry_of(user_id)
            return progress.departed(tournament, entry.person_id, why) if entry else tournament

        for tournament_id in await tournaments.involving(db, await people.find(db, user_id), guild_id):
            await self._store.change_within(db, tournament_id, without)


def _with_result(tournament: Tournament, game: Session) -> Tournament:
    index, state = tournament.index_of(game.id), game.state
    if tournament.is_over or index not in tournament.undecided:
        return tournament
    if game.stopped == Stopped.AGREED or (state.outcome and state.outcome.is_draw):
        return progress.decided(tournament, index, PairingResult.DRAW, Cause.PLAY)
    if state.outcome is None:
        return progress.stopped(tournament, index)
    for seat in state.timed_out:
        if not state.turns_taken[seat - 1]:
            return progress.missed(tournament, index, tournament.pairings[index].players[seat - 1])
    result = PairingResult.FIRST_WINS if 1 in state.outcome.winners else PairingResult.SECOND_WINS
    return progress.decided(tournament, index, result, Cause.PLAY)

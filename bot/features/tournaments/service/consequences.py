"""What a game's end, a manager's act or a person's erasure does to a tournament, in that very transaction."""

from dataclasses import replace
from enum import Enum

from bot.features.tournaments.model import progress
from bot.features.tournaments.model.standings import champion
from bot.features.tournaments.model.tournament import Cause, Departure, PairingResult, Tournament
from bot.features.tournaments.service.store import TournamentStore, TournamentTimer
from bot.locale import N_
from bot.sessions.games.session import Session, Stopped
from data import people, tournaments
from data.connection import Connection
from data.moderation import Act, ActKind


class VoidEffect(Enum):
    TITLE = N_("**It decided a tournament, whose title will change hands or go to nobody.**")
    REPLAY = N_("It belongs to a tournament's current round, so it will be played again.")
    NO_POINTS = N_("It belongs to a tournament, in which it will score for neither player.")


class Consequences:
    def __init__(self, store: TournamentStore) -> None:
        self._store = store

    async def of_game(self, db: Connection, before: Session | None, game: Session) -> None:
        if not (before and game.arranged):
            return
        is_first_turn = any(game.state.turns_taken) and not any(before.state.turns_taken)
        if not (is_first_turn or game.is_finished) or not (old := await self._store.of_game(game.id, db)):
            return
        new = await self._store.save(db, old, _following(old, game))
        if _absentees(new) - _absentees(old):
            await self._store.announce(db, new, TournamentTimer.NO_SHOW, game.id)

    async def of_act(self, db: Connection, act: Act) -> None:
        if act.kind is ActKind.BAR and act.user_id:
            await self._take_out(db, act.user_id, Departure.BARRED, act.guild_id)
        game_id = act.number or 0
        if act.kind is ActKind.VOID and (tournament := await self._store.of_game(game_id, db)):
            await self._store.save(db, tournament, progress.voided(tournament, tournament.index_of(game_id)))
            await self._store.announce(db, tournament, TournamentTimer.TOURNAMENT_ACT, act.id)

    async def warn_of_void(self, db: Connection, game_id: int) -> VoidEffect | None:
        if (before := await self._store.of_game(game_id, db)) is None or before.called_off:
            return None
        after = progress.voided(before, before.index_of(game_id))
        if champion(after) != champion(before):
            return VoidEffect.TITLE
        if len(after.pairings) > len(before.pairings):
            return VoidEffect.REPLAY
        return None if after == before else VoidEffect.NO_POINTS

    async def of_erasure(self, db: Connection, user_id: int) -> None:
        await self._take_out(db, user_id, Departure.FORGOTTEN)

    async def _take_out(
        self, db: Connection, user_id: int, why: Departure, guild_id: int | None = None
    ) -> None:
        """Take a user out of their tournaments, in one server or in all."""

        for tournament_id in await tournaments.involving(db, await people.find(db, user_id), guild_id):
            before = after = await self._store.get(tournament_id, db)
            if why is Departure.FORGOTTEN and before.organiser == user_id:
                after = replace(after, organiser=None)
            if entry := before.entry_of(user_id):
                after = progress.departed(after, entry.person_id, why)
            await self._store.save(db, before, after)


def _absentees(tournament: Tournament) -> set[int]:
    return {each.person_id for each in tournament.entrants if each.departure is Departure.ABSENT}


def _following(tournament: Tournament, game: Session) -> Tournament:
    """The tournament after a game's first turn, or its end."""
    index, state = tournament.index_of(game.id), game.state
    if any(state.turns_taken):
        tournament = replace(tournament, has_moves=True)
    if not game.is_finished or tournament.is_over or index not in tournament.undecided:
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

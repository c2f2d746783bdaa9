"""Keeps a tournament going unasked: begins it, pairs its rounds, and opens and ends its games.

Every step looks at what is stored and does what is still to do, so any step can be cut short and repeated.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from bot.features.tournaments.model import progress
from bot.features.tournaments.model.pairing import next_round
from bot.features.tournaments.model.tournament import (
    FEWEST_PLAYERS,
    CalledOff,
    Cause,
    Departure,
    Pairing,
    Tournament,
)
from bot.features.tournaments.service.store import TournamentStore
from bot.rules.contract import Leave
from bot.rules.errors import Refusal
from bot.sessions.faults import ChannelBusy
from bot.sessions.games.seating import full_lobby
from bot.sessions.games.session import Session, Stopped
from bot.sessions.places import Place
from bot.sessions.services import Services
from bot.sessions.standings.ratings import NEWCOMER
from data import standings, tournaments
from data.connection import Connection

_MEMBERSHIP_SECONDS = 30
"""How long a check of membership is trusted, so that pairing a player and opening their game share one."""

OpenThread: TypeAlias = Callable[[Tournament, Session], Awaitable[int | None]]
"""Gives the id of a thread for a game that is not stored yet, or None if there can be none."""


class _NoLongerWanted(Exception):
    """The pairing was decided, or the tournament called off, while its game was being opened."""


class Rounds:
    def __init__(self, store: TournamentStore, services: Services) -> None:
        self._store = store
        self._database = services.database
        self._games = services.store
        self._lobbies = services.lobbies
        self._play = services.play
        self._time = services.time
        self._has_left = services.has_left

    async def advance(self, tournament_id: int, open_thread: OpenThread) -> None:
        """Do whatever the tournament is due for, and set its timer anew."""
        tournament = await self._catch_up(tournament_id)
        for pairing in await self._store.games_to_end(tournament):
            await self._end_game(tournament, pairing)
        if tournament.is_between_rounds and self._is_due(tournament):
            tournament = await self._withdraw_those_gone(tournament, tournament.contenders)
            if tournament.is_between_rounds:
                tournament = await self._pair(tournament)
        for index in tournament.unopened:
            with suppress(_NoLongerWanted):
                await self._open_game(await self._store.get(tournament_id), index, open_thread)
        async with self._database.transaction() as db:
            await self._store.schedule(db, await self._store.get(tournament_id, db))

    async def lose_channel(self, tournament_id: int) -> None:
        with suppress(Refusal):
            await self._store.change(
                tournament_id,
                lambda latest: progress.called_off(latest, CalledOff.CHANNEL_GONE, self._time.now()),
            )

    async def _catch_up(self, tournament_id: int) -> Tournament:
        """Close the entries if it is time, and notice games that ended without telling the tournament."""

        async with self._database.transaction() as db:
            running = await tournaments.running_games(db, tournament_id)
            before = after = await self._store.get(tournament_id, db)
            if before.is_over:
                return before
            for index, pairing in before.undecided.items():
                if pairing.game_id and pairing.game_id not in running:
                    after = progress.stopped(after, index)
            if not before.has_begun and self._is_due(before):
                if before.is_scheduled and len(before.entrants) >= FEWEST_PLAYERS:
                    after = progress.begun(after, await ratings_of(db, before), self._time.now())
                else:
                    why = CalledOff.TOO_FEW if before.is_scheduled else CalledOff.EXPIRED
                    after = progress.called_off(after, why, self._time.now())
            return await self._store.save(db, before, after)

    async def _withdraw_those_gone(self, tournament: Tournament, players: Iterable[int]) -> Tournament:
        """Withdraw whichever of these players have left the server."""
        for entrant in list(map(tournament.entrant, players)):
            if entrant.user_id and await self._has_left(
                tournament.guild_id, entrant.user_id, _MEMBERSHIP_SECONDS
            ):
                withdrawn = partial(progress.departed, player=entrant.person_id, why=Departure.WITHDREW)
                tournament = await self._store.change(tournament.id, withdrawn)
        return tournament

    async def _pair(self, tournament: Tournament) -> Tournament:
        """Pair the next round. If the tournament changes meanwhile, its timer tries again at once."""
        boards = await asyncio.to_thread(next_round, tournament)
        return await self._store.change(
            tournament.id,
            lambda latest: (
                progress.paired(latest, boards, self._time.now())
                if latest.revision == tournament.revision
                else latest
            ),
        )

    async def _open_game(self, tournament: Tournament, index: int, open_thread: OpenThread) -> None:
        async def link(db: Connection, _before: Session | None, game: Session) -> None:
            latest = await self._store.get(tournament.id, db)
            pairing = _unopened(latest, index)._replace(channel_id=game.place.channel_id, game_id=game.id)
            await self._store.save(db, latest, progress.with_pairing(latest, index, pairing))

        tournament = await self._withdraw_those_gone(tournament, _unopened(tournament, index).players)
        users = [tournament.entrant(player).user_id or 0 for player in _unopened(tournament, index).players]
        lobby = full_lobby(tournament.game, tournament.place, users, tournament.clock, tournament.options)
        if thread_id := await open_thread(tournament, lobby):
            with suppress(ChannelBusy):
                await self._lobbies.arrange(replace(lobby, place=Place(tournament.guild_id, thread_id)), link)
                return
        await self._lobbies.arrange(replace(lobby, shares_channel=True), link)

    async def _end_game(self, tournament: Tournament, pairing: Pairing) -> None:
        """End a game that the tournament is done with: by resigning for one who left, or else unrated."""
        game_id = pairing.game_id or 0
        is_barred = any(tournament.entrant(each).departure is Departure.BARRED for each in pairing.players)
        if pairing.cause is Cause.REMOVAL or is_barred:
            await self._play.stop(game_id, Stopped.REMOVAL)
            return
        if pairing.cause is Cause.FORFEIT and pairing.winner:
            with suppress(Refusal):
                async with self._games.locked(game_id) as game:
                    if not game.is_over:
                        await self._play.commit(game, [Leave(2 if pairing.winner == pairing.first else 1)])
        await self._play.stop(game_id, Stopped.TOURNAMENT)

    def _is_due(self, tournament: Tournament) -> bool:
        return tournament.due_at is not None and tournament.due_at <= self._time.now()


async def ratings_of(db: Connection, tournament: Tournament) -> dict[int, float]:
    return {
        player: (await standings.rating(db, tournament.guild_id, tournament.game, player) or NEWCOMER).mu
        for player in tournament.seeds
    }


def _unopened(tournament: Tournament, index: int) -> Pairing:
    if index not in tournament.unopened:
        raise _NoLongerWanted
    return tournament.pairings[index]

"""Turns, and the ways in which a game can end."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.rules.contract import Leave, Move, State, advance, same_turn
from bot.rules.errors import Refusal
from bot.rules.record import Record
from bot.sessions import rights
from bot.sessions.acts import ActKind, ActLog
from bot.sessions.faults import DamagedGame, SessionFault, StakesChanged
from bot.sessions.games.offers import Offers
from bot.sessions.games.session import Session, Stopped, Unrated
from bot.sessions.games.store import Consequence, SessionStore
from bot.sessions.games.timing import with_fresh_deadline
from bot.sessions.places import Caller
from bot.sessions.rights import Right
from bot.sessions.times import TimeSource
from data.connection import Connection
from data.database import Database


class Play:
    def __init__(
        self,
        database: Database,
        store: SessionStore,
        offers: Offers,
        acts: ActLog,
        time_source: TimeSource,
        rng: Random,
    ) -> None:
        self._db = database.reader
        self._store = store
        self._offers = offers
        self._acts = acts
        self._time = time_source
        self._rng = rng

    async def move(self, caller: Caller, game_id: int, seen: int, moves: Sequence[Move]) -> Session:
        """Play all the steps or none. `seen` is the number of the position that they were chosen for."""
        async with self._store.locked(game_id) as session:
            session.check_turn(caller.user_id, seen)
            if any(isinstance(move, Leave) for move in moves):
                raise Refusal(SessionFault.STALE)
            after = self.played(session, *advance(session.state, moves, self._rng))
            if any(player.user_id == caller.user_id for player in session.offering_to_abandon):
                self._offers.note(caller.user_id, session.undecided_on_abandoning)
            return await self._store.save(session, _voting(after, caller, abandon=False), by=caller)

    async def focus(self, caller: Caller, game_id: int, seen: int, focus: str) -> Session:
        async with self._store.locked(game_id) as session:
            session.check_turn(caller.user_id, seen)
            return await self._store.save(session, replace(session, focus=focus), by=caller)

    async def take_back(self, caller: Caller, game_id: int, seen: int) -> Session:
        """Remove the mover's last step from the log. The clock keeps running."""
        async with self._store.locked(game_id) as session:
            session.check_turn(caller.user_id, seen)
            if (index := session.step_to_take_back) is None:
                raise Refusal(SessionFault.NOTHING_TO_UNDO)
            log = session.log[:index] + session.log[index + 1 :]
            state = await asyncio.to_thread(
                Record(session.game, len(session.players), session.options, log).replay
            )
            after = replace(session, position=state, log=log, focus="", taken_back=session.taken_back + 1)
            return await self._store.save(session, after, by=caller)

    async def resign(self, caller: Caller, game_id: int, *, even_if_rated: bool = True) -> Session:
        async with self._store.locked(game_id) as session:
            seat = session.playing_seat(caller.user_id)
            if not even_if_rated and session.resigning_is_rated(seat):
                raise StakesChanged
            return await self.commit(session, [Leave(seat)], by=caller)

    async def offer_to_abandon(self, caller: Caller, game_id: int) -> Session:
        """Record the caller's offer to abandon, and end the game if everyone has now offered."""
        async with self._store.locked(game_id) as session:
            session.playing_seat(caller.user_id)
            after = _voting(session, caller, abandon=True)
            if not session.offering_to_abandon:
                self._offers.check(caller.user_id, after.undecided_on_abandoning)
            if not after.undecided_on_abandoning:
                after = self.ended(after, Stopped.AGREED)
            return await self._store.save(session, after, by=caller)

    async def end(self, caller: Caller, game_id: int) -> Session | None:
        """Stop a game as `stop` does, on a manager's request, or on anyone's if it cannot be read."""

        async def log(db: Connection, _before: Session | None, game: Session) -> None:
            if game.is_finished and caller.place.guild_id:
                is_own = game.seat_of(caller.user_id) is not None
                await self._acts.record(db, caller, ActKind.END, number=game.id, is_own=is_own)

        if await self._store.readable([game_id]):
            await rights.check(self._db, caller, Right.MANAGE)
        return await self.stop(game_id, Stopped.MANAGER, log, by=caller)

    async def stop(
        self, game_id: int, why: Stopped, also: Consequence | None = None, *, by: Caller | None = None
    ) -> Session | None:
        """End a game unrated, or close a lobby. Returns None for one that could not be read, or is gone."""
        async with self._store.lock(game_id):
            try:
                session = await self._store.find(game_id)
            except DamagedGame:
                await self._store.end_damaged(game_id)
                return None
            if session is None or session.is_over:
                return session
            return await self._store.save(session, self.ended(session, why), also, by=by)

    async def commit(self, session: Session, moves: Sequence[Move], *, by: Caller | None = None) -> Session:
        """Draw chance, apply the rules and store the entries. The caller holds the game's lock."""
        return await self._store.save(
            session, self.played(session, *advance(session.state, moves, self._rng)), by=by
        )

    def played(self, session: Session, state: State, entries: Sequence[Move]) -> Session:
        """The session after these log entries, which lead to `state`. Nothing is stored."""
        # Someone else's leaving does not put down what the mover has picked up.
        undisturbed = same_turn(session.state, state) and all(isinstance(move, Leave) for move in entries)
        log = (*session.log, *map(str, entries))
        after = replace(session, position=state, log=log, focus=session.focus if undisturbed else "")
        if state.outcome:
            return self.ended(after)
        if not after.people_playing:
            return self.ended(after, Stopped.ONLY_COMPUTERS)
        if same_turn(session.state, state):
            return after
        return with_fresh_deadline(
            replace(after, put_back=session.put_back and session.is_computers_turn), self._time
        )

    def ended(self, session: Session, stopped: Stopped | None = None) -> Session:
        unrated = session.unrated
        if unrated is None and (stopped or not session.counted_seats):
            unrated = Unrated.STOPPED if stopped else Unrated.OPENING
        return replace(session, stopped=stopped, unrated=unrated, ended_at=self._time.now(), deadline=None)


def _voting(session: Session, caller: Caller, *, abandon: bool) -> Session:
    players = (
        replace(p, would_abandon=abandon) if p.user_id == caller.user_id else p for p in session.players
    )
    return replace(session, players=tuple(players))

"""Turns, and the ways in which a game can end."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.rules.contract import Leave, Move, State, advance
from bot.rules.errors import Refusal
from bot.sessions.clock import Clock
from bot.sessions.faults import DamagedGame, SessionFault
from bot.sessions.games.session import Caller, Session, Stopped, Unrated
from bot.sessions.games.store import SessionStore
from bot.sessions.games.timing import with_fresh_deadline


def same_turn(before: State, after: State) -> bool:
    def turn(state: State) -> object:
        return state.to_move, state.turns_taken, state.has_secrets

    return turn(before) == turn(after)


class Play:
    def __init__(self, store: SessionStore, clock: Clock, rng: Random) -> None:
        self._store = store
        self._clock = clock
        self._rng = rng

    async def move(self, caller: Caller, game_id: int, entries: int, moves: Sequence[Move]) -> Session:
        """Play all the steps or none. `entries` is the length of the log that they were chosen for."""
        async with self._store.locked(game_id) as session:
            session.check_turn(caller.user_id, entries)
            if any(isinstance(move, Leave) for move in moves):
                raise Refusal(SessionFault.STALE)
            return await self.commit(_voting(session, caller, abandon=False), moves, before=session)

    async def focus(self, caller: Caller, game_id: int, entries: int, focus: str) -> Session:
        async with self._store.locked(game_id) as session:
            session.check_turn(caller.user_id, entries)
            return await self._store.save(session, replace(session, focus=focus))

    async def resign(self, caller: Caller, game_id: int) -> Session:
        async with self._store.locked(game_id) as session:
            return await self.commit(session, [Leave(session.playing_seat(caller.user_id))])

    async def offer_to_abandon(self, caller: Caller, game_id: int) -> Session:
        """The game ends once every person in it has offered. An offer lapses when its maker moves."""
        async with self._store.locked(game_id) as session:
            session.playing_seat(caller.user_id)
            after = _voting(session, caller, abandon=True)
            if all(player.would_abandon for player in after.people_playing):
                after = self._ended(after, Stopped.AGREED)
            return await self._store.save(session, after)

    async def end(self, caller: Caller, game_id: int) -> Session | None:
        """For a manager, or for anyone if the game cannot be read. Returns what `stop` does."""
        if not caller.manages_server and await self._store.readable([game_id]):
            raise Refusal(SessionFault.NOT_MANAGER)
        return await self.stop(game_id, Stopped.MANAGER)

    async def stop(self, game_id: int, why: Stopped) -> Session | None:
        """End a game unrated, or delete a lobby. Returns None for one that could not be read."""
        try:
            async with self._store.locked(game_id) as session:
                if session.is_lobby:
                    await self._store.delete_lobby(session)
                elif not session.is_over:
                    return await self._store.save(session, self._ended(session, why))
                return session
        except DamagedGame:
            await self._store.set_aside(game_id)
            return None

    async def commit(self, session: Session, moves: Sequence[Move], before: Session | None = None) -> Session:
        """Draw chance, apply the rules and store the entries. The caller holds the game's lock."""
        state, entries = advance(session.state, moves, self._rng)
        # Someone else's leaving does not put down what the mover has picked up.
        undisturbed = same_turn(session.state, state) and all(isinstance(move, Leave) for move in moves)
        log = (*session.log, *map(str, entries))
        after = replace(session, position=state, log=log, focus=session.focus if undisturbed else "")
        if state.outcome:
            after = self._ended(after)
        elif not after.people_playing:
            after = self._ended(after, Stopped.ONLY_COMPUTERS)
        elif not same_turn(session.state, state):
            after = with_fresh_deadline(after, self._clock)
        return await self._store.save(before or session, after)

    def _ended(self, session: Session, stopped: Stopped | None = None) -> Session:
        unrated = session.unrated
        if unrated is None and (stopped or not session.past_opening):
            unrated = Unrated.STOPPED if stopped else Unrated.OPENING
        now = self._clock.now()
        return replace(session, stopped=stopped, unrated=unrated, ended_at=now, deadline=None, due_at=None)


def _voting(session: Session, caller: Caller, *, abandon: bool) -> Session:
    players = (
        replace(p, would_abandon=abandon) if p.user_id == caller.user_id else p for p in session.players
    )
    return replace(session, players=tuple(players))

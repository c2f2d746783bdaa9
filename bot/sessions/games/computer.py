"""Everything that the computer works out for a session: its own turns, hints and reviews."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from random import Random
from typing import TypeVar

from cachetools import LRUCache

from bot.computer.advice import Hint, PlayedTurn, Review, Verdict
from bot.computer.levels import Level
from bot.computer.players import choose
from bot.computer.workers import Workers, WorkersBusy, WorkersFailed
from bot.rules.contract import Move, State, advance, same_turn
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.play import Play
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.limits import RateLimit
from bot.sessions.places import Caller
from bot.sessions.timers.table import Timer, Timers

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")
_REVIEWS_KEPT = 128


class Computer:
    def __init__(
        self, store: SessionStore, play: Play, timers: Timers, workers: Workers, heavy: RateLimit, rng: Random
    ) -> None:
        self._store = store
        self._play = play
        self._timers = timers
        self._workers = workers
        self._heavy = heavy
        self._rng = rng
        self._reviews = LRUCache[int, Review](_REVIEWS_KEPT)

    async def attend(self, timer: Timer, _now: float) -> None:
        """Play the computer's whole turn, as one change."""
        session = await self._store.find(timer.subject)
        # Not under the lock: people may resign while the computer thinks.
        turn = session and await self._whole_turn(session)
        async with self._store.lock(timer.subject):
            current = await self._store.find(timer.subject)
            if session and turn and current and current.log == session.log and not current.is_over:
                current = await self._store.save(current, self._play.played(current, *turn))
            if not (current and current.mover and current.mover.computer):
                await self._timers.clear(timer)

    async def play_for(self, caller: Caller, session: Session, seen: int) -> Session:
        """Let the computer choose a person's next step. This is allowed only while setting up."""
        session.check_turn(caller.user_id, seen)
        if not session.state.setting_up:
            raise Refusal(SessionFault.STALE)
        moves = await asyncio.to_thread(choose, self._visible(session.state), Level.MEDIUM, self._seed())
        return await self._play.move(caller, session.id, seen, moves)

    async def hint(self, caller: Caller, session: Session) -> Hint:
        session.check_turn(caller.user_id)
        if session.unrated is None:
            raise Refusal(SessionFault.HINT_IN_RATED)
        with self._on_request(caller):
            return await self._workers.hint(self._visible(session.state), self._seed())

    async def review(self, caller: Caller, session: Session) -> Review:
        with self._on_request(caller):
            found = self._reviews[session.id] = await self._workers.review(session.record())
        return found

    def kept_review(self, session: Session) -> Review | None:
        return self._reviews.get(session.id)

    async def reply(self, session: Session, state: State) -> tuple[Move, ...]:
        """The next steps in a variation, at the level that the game was played against, but at most hard."""
        levels = (Level(player.computer) for player in session.players if player.computer)
        level = next((each for each in levels if each is not Level.EXPERT), Level.HARD)
        with _refusing_if_busy():
            return await self._workers.choose_on_request(self._visible(state), level, self._seed())

    async def judge(self, caller: Caller, turns: Sequence[PlayedTurn]) -> list[Verdict]:
        with self._on_request(caller):
            return await self._workers.judge(turns)

    async def work_out(self, caller: Caller, function: Callable[..., _Result], *arguments: object) -> _Result:
        """Run a feature's long search as one of the caller's heavy requests."""
        with self._on_request(caller):
            return await self._workers.run_on_request(function, *arguments)

    def _on_request(self, caller: Caller) -> AbstractContextManager[None]:
        self._heavy.spend(caller.user_id)
        return _refusing_if_busy()

    async def _whole_turn(self, session: Session) -> tuple[State, list[Move]] | None:
        if not (session.mover and session.mover.computer):
            return None
        state, entries = session.state, []
        while same_turn(session.state, state):
            state, new = advance(state, await self._choose(state, Level(session.mover.computer)), self._rng)
            entries += new
        return state, entries

    async def _choose(self, state: State, level: Level) -> tuple[Move, ...]:
        try:
            return await self._workers.choose(self._visible(state), level, self._seed())
        except WorkersFailed:
            log.exception("The worker processes keep failing, so the computer is thinking in a thread.")
            return await asyncio.to_thread(choose, self._visible(state), level, self._seed())

    def _visible(self, state: State) -> State:
        return state.seen_by(state.mover)

    def _seed(self) -> int:
        return self._rng.getrandbits(64)


@contextmanager
def _refusing_if_busy() -> Iterator[None]:
    try:
        yield
    except WorkersBusy:
        raise Refusal(SessionFault.COMPUTER_BUSY) from None

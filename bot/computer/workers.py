"""Runs the computer's thinking in other processes, so that the event loop never waits for it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from enum import IntEnum, auto
from functools import partial
from itertools import count
from queue import LifoQueue, PriorityQueue
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar

from bot.computer import players, review
from bot.computer.advice import Hint, PlayedTurn, Review, Verdict
from bot.computer.levels import Level
from bot.computer.process_pool import ProcessPool
from bot.rules.contract import Move, State
from bot.rules.record import Record

ADVICE_LIMIT = 64
"""Only advice is limited. The timer loop asks for few turns at once, and a game has one puzzle a day."""
PATIENCE = 30.0
ATTEMPTS = 2
_REVIEW_PATIENCE = 4
"""A review is many searches, and on a busy machine it gets only the time that is left over."""

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


class WorkersBusy(Exception):
    """Too many hints, reviews or verdicts are waiting. Ask again later."""


class WorkersFailed(Exception):
    """The job raised an error, or lost its worker at every attempt, or the workers were closed."""


class _Urgency(IntEnum):
    QUICK_TURN = auto()
    SLOW_TURN = auto()
    PUZZLE = auto()
    ADVICE = auto()


class Workers:
    """Turns, hints and reviews each have processes of their own, so that a turn waits only for turns."""

    def __init__(
        self, processes: int = 1, *, advice_limit: int = ADVICE_LIMIT, patience: float = PATIENCE
    ) -> None:
        self._playing = _Queue(processes, advice_limit, patience)
        self._hinting = _Queue(max(1, processes // 2), advice_limit, patience)
        self._reviewing = _Queue(max(1, processes // 2), advice_limit, patience * _REVIEW_PATIENCE)
        self._queues = self._playing, self._hinting, self._reviewing

    async def choose(self, state: State, level: Level, seed: int) -> tuple[Move, ...]:
        urgency = _Urgency.SLOW_TURN if level in (Level.HARD, Level.EXPERT) else _Urgency.QUICK_TURN
        return await self._playing.run(urgency, players.choose, state, level, seed)

    async def choose_on_request(self, state: State, level: Level, seed: int) -> tuple[Move, ...]:
        """For practice. It waits with the hints, so that no real game's turn waits for it."""
        return await self._hinting.run(_Urgency.ADVICE, players.choose, state, level, seed)

    async def hint(self, state: State, seed: int) -> Hint:
        return await self._hinting.run(_Urgency.ADVICE, players.hint, state, seed)

    async def review(self, record: Record) -> Review:
        return await self._reviewing.run(_Urgency.ADVICE, review.review, record)

    async def run_long(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        """Run a feature's long search, such as for a puzzle, ahead of any reviews."""
        return await self._reviewing.run(_Urgency.PUZZLE, function, *arguments)

    async def judge(self, turns: Sequence[PlayedTurn]) -> list[Verdict]:
        return await self._hinting.run(_Urgency.ADVICE, review.judge, turns)

    async def run_on_request(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        """Run a long search that one person has asked for. It waits, and is limited, as a review is."""
        return await self._reviewing.run(_Urgency.ADVICE, function, *arguments)

    def close(self) -> None:
        """Stop every process and thread. Jobs that still wait raise `WorkersFailed`."""
        for queue in self._queues:
            queue.close()


class _Queue:
    """Hands jobs to its workers, the most urgent first."""

    def __init__(self, processes: int, advice_limit: int, patience: float) -> None:
        self._workers = [_Worker(patience) for _ in range(processes)]
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for idle in self._workers:
            self._idle.put(idle)
        self._waiting: PriorityQueue[tuple[_Urgency, int, Callable[[], Any], Future[Any]]] = PriorityQueue()
        self._arrivals = count()
        self._room_for_advice = BoundedSemaphore(advice_limit)
        self._threads = ThreadPoolExecutor(processes, thread_name_prefix="computer")
        self._closed = False

    async def run(self, urgency: _Urgency, function: Callable[..., _Result], *arguments: object) -> _Result:
        if self._closed:
            raise WorkersFailed("The workers are closed.")
        answer = Future[_Result]()
        if urgency is _Urgency.ADVICE:
            if not self._room_for_advice.acquire(blocking=False):
                raise WorkersBusy
            answer.add_done_callback(lambda _answer: self._room_for_advice.release())
        self._waiting.put((urgency, next(self._arrivals), partial(function, *arguments), answer))
        self._threads.submit(self._run_most_urgent)
        return await asyncio.wrap_future(answer)

    def close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker.close()
        self._threads.shutdown()

    def _run_most_urgent(self) -> None:
        _urgency, _arrival, job, answer = self._waiting.get()
        if answer.set_running_or_notify_cancel():
            worker = self._idle.get()
            try:
                answer.set_result(worker.run(job))
            except WorkersFailed as error:
                answer.set_exception(error)
            finally:
                self._idle.put(worker)


class _Worker:
    """One process, started when first needed, and replaced if it dies or is silent for `patience` seconds.

    It has a pool to itself, because a pool that loses a process fails the jobs of all the others too.
    """

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._pool: ProcessPool | None = None
        self._closed = False
        self._lock = Lock()

    def run(self, job: Callable[[], _Result]) -> _Result:
        for _attempt in range(ATTEMPTS):
            try:
                return self._submit(job).result(self._patience)
            except (BrokenExecutor, OSError) as loss:  # A timeout is an OSError too.
                self._kill()
                if not self._closed:
                    log.warning("A computer worker crashed or hung: %r", loss)
            except Exception as error:
                raise WorkersFailed(repr(error)) from error
        raise WorkersFailed(f"The job lost its worker {ATTEMPTS} times.")

    def close(self) -> None:
        self._closed = True
        self._kill()

    def _submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        with self._lock:
            if self._closed:
                raise RuntimeError("The workers are closed.")
            self._pool = self._pool or ProcessPool(1)
            return self._pool.submit(job)

    def _kill(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.kill()
                self._pool = None

"""Runs the computer's thinking in other processes, so that the event loop never waits for it."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from enum import IntEnum, auto
from itertools import count
from queue import LifoQueue, PriorityQueue
from threading import BoundedSemaphore, Lock, Timer
from typing import TypeVar, cast

from bot.computer import players, review, worker
from bot.computer.advice import Hint, PlayedTurn, Review, Slip
from bot.computer.levels import Level
from bot.computer.puzzles import daily
from bot.computer.puzzles.contract import Puzzle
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
        self._playing = _Pool(processes, advice_limit, patience)
        self._hinting = _Pool(max(1, processes // 2), advice_limit, patience)
        self._reviewing = _Pool(max(1, processes // 2), advice_limit, patience * _REVIEW_PATIENCE)
        self._pools = self._playing, self._hinting, self._reviewing

    @property
    def process_ids(self) -> list[int]:
        """Of the workers that have been started."""
        return [process.pid for pool in self._pools for each in pool.workers if (process := each.process)]

    async def choose(self, state: State, level: Level, seed: int) -> tuple[Move, ...]:
        urgency = _Urgency.SLOW_TURN if level is Level.HARD else _Urgency.QUICK_TURN
        return await self._playing.run(urgency, players.choose, state, level, seed)

    async def hint(self, state: State, seed: int) -> Hint:
        return await self._hinting.run(_Urgency.ADVICE, players.hint, state, seed)

    async def review(self, record: Record) -> Review:
        return await self._reviewing.run(_Urgency.ADVICE, review.review, record)

    async def puzzle(self, game: str, day: date) -> Puzzle:
        return await self._reviewing.run(_Urgency.PUZZLE, daily.find, game, day)

    async def judge(self, turns: Sequence[PlayedTurn]) -> list[Slip]:
        return await self._hinting.run(_Urgency.ADVICE, review.judge, turns)

    def close(self) -> None:
        """Stop every process and thread. Jobs that still wait raise `WorkersFailed`."""
        for pool in self._pools:
            pool.close()


class _Pool:
    """Runs jobs, the most urgent first. A worker that is silent for `patience` seconds is replaced."""

    def __init__(self, processes: int, advice_limit: int, patience: float) -> None:
        self.workers = [_Worker(patience) for _ in range(processes)]
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for idle in self.workers:
            self._idle.put(idle)
        self._waiting: PriorityQueue[tuple[_Urgency, int, bytes, Future[object]]] = PriorityQueue()
        self._arrivals = count()
        self._room_for_advice = BoundedSemaphore(advice_limit)
        self._threads = ThreadPoolExecutor(processes, thread_name_prefix="computer")
        self._closed = False

    async def run(self, urgency: _Urgency, function: Callable[..., _Result], *arguments: object) -> _Result:
        if self._closed:
            raise WorkersFailed("The workers are closed.")
        job, answer = pickle.dumps((function, arguments)), Future[object]()
        if urgency is _Urgency.ADVICE:
            if not self._room_for_advice.acquire(blocking=False):
                raise WorkersBusy
            answer.add_done_callback(lambda _answer: self._room_for_advice.release())
        self._waiting.put((urgency, next(self._arrivals), job, answer))
        self._threads.submit(self._do_most_urgent)
        return cast(_Result, await asyncio.wrap_future(answer))

    def close(self) -> None:
        self._closed = True
        for each in self.workers:
            each.retire()
        self._threads.shutdown()
        for each in self.workers:
            each.discard_process()

    def _do_most_urgent(self) -> None:
        _urgency, _arrival, job, answer = self._waiting.get()
        if answer.set_running_or_notify_cancel():
            taken = self._idle.get()
            try:
                answer.set_result(taken.answer(job))
            except Exception as error:
                answer.set_exception(error)
            finally:
                self._idle.put(taken)


class _Worker:
    """One process, started when first needed and replaced when lost.

    It is a fresh interpreter on plain pipes. `multiprocessing` would import the parent's main
    module again, and with it perhaps all of discord.py.
    """

    def __init__(self, patience: float) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._patience = patience
        self._retired = False
        self._lock = Lock()

    def answer(self, job: bytes) -> object:
        for _attempt in range(ATTEMPTS):
            try:
                result, error = self._exchange(job)
            except (OSError, EOFError, pickle.UnpicklingError) as loss:
                self.discard_process()
                if not self._retired:
                    log.warning("A computer worker crashed or hung: %r", loss)
                continue
            if error:
                raise WorkersFailed(error)
            return result
        raise WorkersFailed(f"The job lost its worker {ATTEMPTS} times.")

    def retire(self) -> None:
        """Cut short any job, and take no more. Unlike the other methods, any thread may call this."""
        with self._lock:
            self._retired = True
            if process := self.process:
                process.kill()

    def discard_process(self) -> None:
        process, self.process = self.process, None
        if process:
            # Leaving the block closes the pipes and collects the exit status.
            with suppress(OSError), process:
                process.kill()

    def _exchange(self, job: bytes) -> tuple[object, str | None]:
        process = self._started()
        assert process.stdin
        assert process.stdout
        watchdog = Timer(self._patience, process.kill)
        watchdog.start()
        try:
            process.stdin.write(job)
            process.stdin.flush()
            result, error = pickle.load(process.stdout)
        finally:
            watchdog.cancel()
        return result, error

    def _started(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._retired:
                raise WorkersFailed("The workers are closed.")
            self.process = self.process or _spawn()
            return self.process


def _spawn() -> subprocess.Popen[bytes]:
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    else:
        flags = 0
    return subprocess.Popen(
        # -P and PYTHONPATH: import the same code as this process, whatever the working directory holds.
        [sys.executable, "-P", "-m", worker.__name__],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=flags,
    )

"""The worker processes, and what happens when they fail."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from multiprocessing import active_children

import pytest

from bot.computer import players
from bot.computer.levels import Level
from bot.computer.review import review
from bot.computer.workers import Workers, WorkersBusy, WorkersFailed
from bot.rules.contract import Leave
from bot.rules.record import Record
from bot.rules.tribalance.game import TRIBALANCE

STATE = TRIBALANCE.start(2)
MOVES = players.choose(STATE, Level.EASY, 1)
SCRIPT = """
import asyncio
from bot.computer.workers import Workers
from bot.rules.games import GAMES
print("started", flush=True)
workers = Workers()
asyncio.run(workers.hint(GAMES["tribalance"].start(2), 1))
print("answered", flush=True)
input()
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


class Fatal:
    """Stands in for a position, and makes this call in the worker that unpacks it."""

    def __init__(self, function, *arguments):
        self._call = function, arguments

    def __reduce__(self):
        return self._call


def process_ids():
    return [process.pid for process in active_children()]


@pytest.fixture
def start():
    started = []

    def starting(**settings):
        started.append(Workers(**settings))
        return started[-1]

    yield starting
    for workers in started:
        workers.close()


async def test_workers_give_the_same_answers_from_another_process(start):
    workers = start(processes=2)
    record = Record("tribalance", 2, log=("place 1 D2 6", "resign 2"))
    assert await workers.choose(STATE, Level.EASY, 1) == MOVES
    assert await workers.hint(STATE, 1) == players.hint(STATE, 1)
    assert await workers.review(record) == review(record)
    assert len({os.getpid(), *process_ids()}) == 4


async def test_an_easy_turn_waits_for_no_review_and_for_one_other_job_at_most(start):
    workers, order = start(), []

    async def noting(name, job):
        await job
        order.append(name)

    endless = asyncio.create_task(workers.review(Fatal(time.sleep, 600)))
    levels = Level.HARD, Level.HARD, Level.EASY
    await asyncio.gather(*(noting(level.value, workers.choose(STATE, level, 1)) for level in levels))
    assert not endless.done()
    assert order.index("easy") <= 1
    endless.cancel()


@posix_only
async def test_a_killed_worker_is_replaced_and_the_job_is_done(start):
    workers = start()
    await workers.choose(STATE, Level.EASY, 1)
    (killed,) = process_ids()
    os.kill(killed, signal.SIGKILL)
    assert await workers.choose(STATE, Level.EASY, 1) == MOVES
    assert killed not in process_ids()


async def test_a_job_that_always_crashes_fails_alone(start):
    workers = start()
    with pytest.raises(WorkersFailed, match="lost its worker"):
        await workers.choose(Fatal(os._exit, 1), Level.EASY, 1)
    assert await workers.choose(STATE, Level.EASY, 1) == MOVES


async def test_a_hung_worker_is_given_up(start):
    workers = start(patience=0.3)
    with pytest.raises(WorkersFailed, match="lost its worker"):
        await workers.choose(Fatal(time.sleep, 600), Level.EASY, 1)
    assert process_ids() == []


async def test_an_error_in_a_job_is_reported_and_the_worker_lives_on(start):
    workers = start()
    with pytest.raises(WorkersFailed, match="IllegalMove"):
        await workers.choose(STATE.play(Leave(1)), Level.EASY, 1)
    survivors = process_ids()
    assert await workers.choose(STATE, Level.EASY, 1) == MOVES
    assert process_ids() == survivors


async def test_too_much_advice_is_refused_until_there_is_room_again(start):
    workers = start(advice_limit=2)
    first, second, third = await asyncio.gather(
        *(workers.hint(STATE, 1) for _ in range(3)), return_exceptions=True
    )
    assert first == second == players.hint(STATE, 1)
    assert isinstance(third, WorkersBusy)
    assert await workers.hint(STATE, 1) == first


async def test_a_turn_neither_fails_nor_waits_among_72_hints(start):
    workers = start()
    hints = [asyncio.create_task(workers.hint(Fatal(time.sleep, 600), 1)) for _ in range(72)]
    try:
        with pytest.raises(WorkersBusy):
            await hints[-1]
        assert await workers.choose(STATE, Level.EASY, 1) == MOVES
        assert not hints[0].done()
    finally:
        workers.close()
        await asyncio.gather(*hints, return_exceptions=True)


async def test_closing_fails_running_waiting_and_later_jobs(start):
    workers = start()
    await workers.choose(STATE, Level.EASY, 1)
    jobs = [asyncio.create_task(workers.choose(Fatal(time.sleep, 600), Level.EASY, 1)) for _ in range(2)]
    await asyncio.sleep(0)
    workers.close()
    results = await asyncio.gather(*jobs, workers.hint(STATE, 1), return_exceptions=True)
    assert [type(result) for result in results] == [WorkersFailed] * 3
    assert process_ids() == []


def test_a_worker_does_not_run_its_parents_script_again_and_ends_when_the_parent_is_killed(tmp_path):
    (script := tmp_path / "script.py").write_text(SCRIPT)
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, script], text=True, **pipes) as parent:
        said = [parent.stdout.readline(), parent.stdout.readline()]
        parent.kill()
        # The worker shares the output, which therefore ends only when the worker does.
        rest, _errors = parent.communicate(timeout=20)
    assert [*said, rest] == ["started\n", "answered\n", ""]

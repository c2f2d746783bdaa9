"""An event loop that never waits: with nothing ready, it jumps to its next timer."""

import asyncio
from concurrent.futures import Future
from contextvars import ContextVar

PROCESS = ContextVar("process", default=None)
"""The run of the bot that the current code belongs to, if any."""


class Process:
    """One run of the bot, from its start to its end."""

    def __init__(self):
        self.is_dead = False
        self.tasks = {}
        """In the order of their making, so that a kill goes the same way each time."""
        self.files = []


def in_dead_process():
    return (process := PROCESS.get()) is not None and process.is_dead


def stop_if_dead():
    """A killed bot's tasks must unwind, but nothing that they do on the way may reach the outside."""
    if in_dead_process():
        raise asyncio.CancelledError


class VirtualLoop(asyncio.BaseEventLoop):
    """It has no sockets and starts no threads, so a run depends on nothing but its seed."""

    def __init__(self):
        super().__init__()
        self.thread_seconds = 0.02
        """How long anything given to a thread takes, such as drawing a picture."""
        self._now = 0.0
        self._selector = self
        self._clock_resolution = 1e-6
        self.set_task_factory(_make_task)

    def time(self):
        return self._now

    def skip(self, seconds):
        """Timers move on while nothing runs."""
        self._now += seconds

    def select(self, timeout):
        if timeout is None:
            raise RuntimeError("Every task waits for another, and no timer is set.")
        self._now += timeout
        return ()

    def submit(self, function, /, *arguments, **keywords):
        """In place of `ThreadPoolExecutor.submit`."""
        future = Future()

        def work():
            if not in_dead_process() and future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(*arguments, **keywords))
                except Exception as error:
                    future.set_exception(error)

        self.call_later(self.thread_seconds, work)
        return future

    def run_in_executor(self, _executor, function, *arguments):
        return asyncio.wrap_future(self.submit(function, *arguments), loop=self)

    def _process_events(self, _events):
        pass

    def _write_to_self(self):
        pass


def _make_task(loop, coroutine, context=None):
    task = asyncio.Task(coroutine, loop=loop, context=context)
    if process := PROCESS.get() if context is None else context.get(PROCESS):
        process.tasks[task] = None
        task.add_done_callback(process.tasks.pop)
    return task

"""Background tasks, and logging their failures."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from data.errors import StorageError

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[None, None, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self.adopt(task)
        if self._closed:
            task.cancel()
        return task

    async def wait_at_most(self, seconds: float, work: Coroutine[None, None, T]) -> T | None:
        """Start the work, and give its result, or None if it takes longer. It is never cut short."""
        task = self.spawn(work)
        await asyncio.wait([task], timeout=seconds)
        return task.result() if task.done() else None

    def adopt(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def close(self, grace_seconds: float = 0) -> None:
        """Give what is under way a moment to finish, and cut short the rest."""
        if self._running and grace_seconds:
            await asyncio.wait(self._running, timeout=grace_seconds)
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


@contextmanager
def logging_failure(purpose: str) -> Iterator[None]:
    """Log and swallow any error, for work that will be tried again. A database error gets no traceback."""
    try:
        yield
    except StorageError as error:
        log.error("Could not %s: %s", purpose, error)
    except Exception:
        log.exception("Could not %s.", purpose)

"""What makes every test quicker, and the same on a slow machine."""

import gc
import os
import shutil
import sys
from functools import partial
from pathlib import Path
from threading import Thread

import aiosqlite.core
import pytest

from bot.computer import process_pool
from tests import workers

_MEMORY = Path("/dev/shm")
_ROOM_NEEDED = 2**30


def pytest_configure():
    # Or else each of the hundreds of processes that the tests start would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    # A test that fails leaves its database open, and Python would wait for that connection's thread for ever.
    aiosqlite.core.Thread = partial(Thread, daemon=True)
    # The databases are still real files, but a commit does not wait for a disk.
    if os.access(_MEMORY, os.W_OK) and shutil.disk_usage(_MEMORY).free > _ROOM_NEEDED:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(_MEMORY))


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test in a browser spends much of its time watching pieces move."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """What has been imported stays, so the garbage collector need not keep looking through it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def urgent_workers(monkeypatch):
    monkeypatch.setattr(process_pool, "prepare_worker", workers.prepare_worker)

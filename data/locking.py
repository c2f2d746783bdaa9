"""Lock files beside a database, which keep two bots, or a bot and a restore, from using it at once.

The system frees a lock when its process dies, so a file that a crash has left behind is harmless.
"""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from data.errors import StorageError, Trouble, explained
from data.places import Shards
from data.private_files import create_private, give_same_owner, make_private

_PATIENCE_SECONDS = 1
_PROBE_SECONDS = 0.02
"""`is_held` takes a free lock for an instant, so everyone waits a little before deciding that it is taken."""
_ALONE = "alone"


class RunningShard(NamedTuple):
    id: int
    shard_count: int
    since: float


@contextmanager
def serving(path: Path, shards: Shards) -> Iterator[None]:
    """Lock a bot's shards. Raises `StorageError` if another bot or a restore conflicts with them."""
    with ExitStack() as held:
        for shard in shards.ids:
            held.enter_context(_claiming(path, f"shard-{shard}-of-{shards.count}", Trouble.SHARD_TAKEN))
        # Locking before looking lets at most one of two rivals through.
        if any(other.shard_count != shards.count for other in running_shards(path)):
            raise StorageError(Trouble.OTHER_SHARD_COUNT, path)
        if is_held(_lock_file(path, _ALONE)):
            raise StorageError(Trouble.BEING_RESTORED, path)
        yield


@contextmanager
def alone(path: Path) -> Iterator[None]:
    """Keep bots from starting during a restore. Raises `StorageError` if one is running."""
    with _claiming(path, _ALONE, Trouble.BEING_RESTORED):
        if running_shards(path):
            raise StorageError(Trouble.BOT_RUNNING, path)
        yield


def running_shards(path: Path) -> list[RunningShard]:
    running = []
    with explained(path):
        path = path.resolve()
        for file in path.parent.glob(f"{glob.escape(path.name)}.shard-*.lock"):
            if (name := re.search(r"-(\d+)-of-(\d+)\.lock$", file.name)) and is_held(file):
                with suppress(FileNotFoundError):
                    running.append(RunningShard(int(name[1]), int(name[2]), file.stat().st_mtime))
    return sorted(running)


@contextmanager
def holding(file: Path) -> Iterator[None]:
    """Create and lock a lock file, and delete it afterwards. Raises `Timeout` if it is taken."""
    create_private(file)  # Fails if the folder is missing, where filelock would create it.
    with _lock(file, _PATIENCE_SECONDS):
        try:
            file.touch()  # `status` shows its date as the time at which the bot started.
            make_private([file])
            give_same_owner(file, file.parent)
            yield
        finally:
            with suppress(OSError):
                file.unlink()


def is_held(file: Path) -> bool:
    try:
        if file.exists():
            with _lock(file, _PROBE_SECONDS):
                pass
    except OSError as error:
        return isinstance(error, Timeout)
    return False


@contextmanager
def _claiming(path: Path, name: str, if_taken: Trouble) -> Iterator[None]:
    file = _lock_file(path, name)
    with ExitStack() as held:
        with explained(path):
            file.parent.mkdir(0o700, parents=True, exist_ok=True)
            try:
                held.enter_context(holding(file))
            except Timeout:
                raise StorageError(if_taken, path) from None
        yield


def _lock(file: Path, seconds: float) -> FileLock:
    # filelock's fallback takes the file's existence for the lock, and that would outlast a crash.
    return FileLock(file, seconds, mode=0o600, poll_interval=_PROBE_SECONDS / 2, fallback_to_soft=False)


def _lock_file(path: Path, name: str) -> Path:
    return Path(f"{os.path.realpath(path)}.{name}.lock")

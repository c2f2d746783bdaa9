"""A pool of low-priority processes that can be killed, and that never outlive their parent."""

import ctypes
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from threading import Lock, Thread
from types import ModuleType
from typing import Any

_NICENESS = 10
_THIS_PROCESS, _BELOW_NORMAL_PRIORITY = -1, 0x4000
"""As Windows numbers them."""
_STARTING = Lock()


class ProcessPool(ProcessPoolExecutor):
    def __init__(self, size: int) -> None:
        self._spawner = _Spawner()
        super().__init__(size, self._spawner, prepare_worker)

    def kill(self) -> None:
        """End the processes at once. Their jobs, and any that wait, raise `BrokenExecutor`."""
        for process in self._spawner.processes:
            if process.pid:
                process.kill()
        self.shutdown()


def prepare_worker() -> None:
    # Ctrl+C reaches the whole process group, and it is for the parent to decide what stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(_NICENESS)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


class _Process(SpawnProcess):
    def start(self) -> None:
        """Hide the main module, which the child would run again: it may be a script that starts the bot."""
        with _STARTING:
            main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = main


class _Spawner(SpawnContext):
    """Keeps the processes that it makes, since an executor cannot kill its own before Python 3.14."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802, ANN401
        self.processes.append(_Process(**options))
        return self.processes[-1]

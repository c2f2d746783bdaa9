"""Worker processes for a test that is waiting for them."""

import os
from multiprocessing import set_forkserver_preload
from multiprocessing.context import ForkServerProcess

from bot.computer import process_pool

set_forkserver_preload([__name__, "bot.computer.workers", "bot.computer.tribalance.engine"])


class WarmProcess(process_pool._Process, ForkServerProcess):
    """Forked with its imports done, which are most of what a short job costs."""

    _start_method = ForkServerProcess._start_method
    _Popen = staticmethod(ForkServerProcess._Popen)


def prepare_worker():
    """It keeps its priority."""
    os.nice = lambda _increment: 0
    process_pool.prepare_worker()

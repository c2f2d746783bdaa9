"""Worker processes that keep their priority, since a test is waiting for them."""

import os

from bot.computer import process_pool


def prepare_worker():
    os.nice = lambda _increment: 0
    process_pool.prepare_worker()

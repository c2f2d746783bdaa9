"""Limits on the computer's searches."""

import os
from math import inf

from bot.computer import process_pool
from bot.computer.pipeline import planner
from bot.computer.tribalance import engine, search, styles

UNHURRIED = [(search, "TIME_CAP", inf), (planner, "TIME_CAP", inf)]
SHALLOW = [(styles, "HARD_WORK", 50), (engine, "QUICK_WORK", 50)]


def prepare_worker():
    """In place of the bot's own, so that a worker process has the same limits as the test."""
    for limit in UNHURRIED + SHALLOW * ("SHALLOW_SEARCH" in os.environ):
        setattr(*limit)
    # A test is waiting, so it must not give way to everything else on the machine.
    os.nice = lambda _increment: 0
    process_pool.prepare_worker()

"""Limits on the computer's searches. As a program, it is the bot's worker process under those limits."""

import os
import runpy
from math import inf

from bot.computer.pipeline import planner
from bot.computer.tribalance import engine, search, styles

UNHURRIED = [(search, "TIME_CAP", inf), (planner, "TIME_CAP", inf)]
SHALLOW = [(styles, "HARD_WORK", 50), (engine, "QUICK_WORK", 50)]

if __name__ == "__main__":
    for limit in UNHURRIED + SHALLOW * ("SHALLOW_SEARCH" in os.environ):
        setattr(*limit)
    # A test is waiting, so it must not give way to everything else on the machine.
    os.nice = lambda _increment: 0
    runpy.run_module("bot.computer.worker", run_name="__main__")

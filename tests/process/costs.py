"""Says where the real process has spent its CPU time, when it is sent SIGUSR1."""

import json
import signal
import threading
import time
from collections import Counter
from pathlib import Path

from bot.actions import showing
from bot.web import visit
from data.connection import Connection
from rendering import picture

PARTS = ("drawing", "views", "SQLite", "the rest")

_totals = Counter()


def report_costs_in(path):
    """Seconds for each of `PARTS`, and the counts of `pictures` and of `trips` to SQLite's threads."""
    showing.board_page = _timed(showing.board_page)
    visit.tappable_page = _timed(visit.tappable_page)
    picture.paint = _counted(picture.paint, "pictures")
    Connection.run = _counted(Connection.run, "trips")
    Connection.run_many = _counted(Connection.run_many, "trips")
    signal.signal(signal.SIGUSR1, lambda *_details: _report(Path(path)))


def _report(path):
    costs = Counter(_totals)
    for thread in threading.enumerate():
        if thread is not threading.main_thread():
            part = "SQLite" if "_connection_worker" in thread.name else "drawing"
            costs[part] += time.clock_gettime(time.pthread_getcpuclockid(thread.ident))
    costs["the rest"] = time.thread_time() - costs["views"]
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(costs))
    draft.replace(path)


def _timed(view):
    def timed(*arguments):
        began = time.thread_time()
        page = view(*arguments)
        _totals["views"] += time.thread_time() - began
        return page

    return timed


def _counted(function, name):
    def counted(*arguments):
        _totals[name] += 1
        return function(*arguments)

    return counted

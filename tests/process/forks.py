"""Starts bots cheaply, by forking a parent that has imported the code and drawn the games' pieces.

The parent never opens a database or a socket. It answers each line of its input with one line.
"""

import gc
import json
import os
import signal
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random

from bot.rules.contract import advance
from bot.rules.games import GAMES
from bot.views.games import view_of
from bot.views.table import Table
from bot.views.words import COLOURS
from rendering import render
from tests.process import launcher
from tests.process.stand_in import until
from tests.process.stock import any_step

_PROJECT = Path(__file__).parents[2]
_IMPORTED_LATE = ("bot.app", "bot.cli.run", "networkx")
_PICTURES_OF_A_GAME = 60


class Forks:
    def __enter__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        self._parent = subprocess.Popen([sys.executable, "-m", __name__], cwd=_PROJECT, **pipes)
        return self

    def __exit__(self, *_error):
        self._parent.communicate()

    def launch(self, arguments, folder, environment, log):
        return _Fork(self._ask, self._ask("fork", arguments, str(folder), environment, str(log)))

    def _ask(self, *request):
        print(json.dumps(request), file=self._parent.stdin)
        return json.loads(self._parent.stdout.readline())


class _Fork:
    """As much of `asyncio.subprocess.Process` as a host uses."""

    def __init__(self, ask, pid):
        self.pid = pid
        self._ask = ask
        self._status = None

    @property
    def returncode(self):
        if self._status is None:
            self._status = self._ask("poll", self.pid)
        return self._status

    def send_signal(self, number):
        # Until its status has been collected, the id cannot pass to another process.
        if self._status is None:
            os.kill(self.pid, number)

    async def wait(self):
        await until(lambda: self.returncode is not None)
        return self.returncode


def _serve():
    """Returns only in a child, with its request."""
    children = set()
    try:
        for verb, *details in map(json.loads, sys.stdin):
            if verb == "poll":
                ended, status = os.waitpid(details[0], os.WNOHANG)
                children.discard(ended)
                answer = os.waitstatus_to_exitcode(status) if ended else None
            elif answer := os.fork():
                children.add(answer)
            else:
                children.clear()
                return details
            print(json.dumps(answer), flush=True)
    finally:
        for orphan in children:
            os.kill(orphan, signal.SIGKILL)
    sys.exit()


def _become_a_bot(arguments, folder, environment, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with Path(os.devnull).open("rb") as nothing, Path(log).open("ab") as output:
        for stream, file in enumerate((nothing, output, output)):
            os.dup2(file.fileno(), stream)
    sys.exit(launcher.launch(*arguments))


def _draw_the_pieces():
    """A process's first pictures take ten times as long as the rest."""
    rng = Random(0)
    for name, game in GAMES.items():
        state = game.start(2)
        for _step in range(_PICTURES_OF_A_GAME):
            render(view_of(name).scene(Table(state.seen_by(None), list(COLOURS)[:2])))
            state = game.start(2) if state.outcome else advance(state, [any_step(state, rng)], rng)[0]


if __name__ == "__main__":
    for module in _IMPORTED_LATE:
        import_module(module)
    _draw_the_pieces()
    # Or else each child's first collection would copy every page that it shares.
    gc.freeze()
    _become_a_bot(*_serve())

"""One line for each check, in a form that can be pasted into a bug report."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.failure import FAILED, Failure
from data.errors import StorageError


class Caution(Exception):
    """The bot would run, but perhaps not as its host wants."""


class Report:
    def __init__(self) -> None:
        self.status = 0

    @contextmanager
    def checking(self, name: str) -> Iterator[Callable[[str], None]]:
        """Surround one check. It calls what it is given to pass, or raises to warn or to fail."""

        def show(verdict: str, words: object) -> None:
            print(f"{verdict:6}{name}: {words}", flush=True)

        try:
            yield lambda words: show("ok", words)
        except Caution as caution:
            show("warn", caution)
        except (Failure, StorageError) as error:
            show("FAIL", error)
            self.status = FAILED

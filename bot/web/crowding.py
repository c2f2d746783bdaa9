"""Logs what the web server had to turn away, as counts, in at most one line a minute."""

import asyncio
import logging
from collections import Counter
from enum import StrEnum

log = logging.getLogger(__name__)

QUIET_SECONDS = 60


class Dropped(StrEnum):
    NO_KEY = "connections without a key that made room for others"
    NO_ROOM = "pages for which there was no room"
    FLOOD = "connections that sent too much"


class CrowdingLog:
    def __init__(self) -> None:
        self._counts: Counter[Dropped] = Counter()
        self._quiet: asyncio.TimerHandle | None = None

    def count(self, why: Dropped) -> None:
        self._counts[why] += 1
        if self._quiet is None:
            self._report()

    def close(self) -> None:
        if self._quiet:
            self._quiet.cancel()

    def _report(self) -> None:
        self._quiet = None
        if self._counts:
            counts = "; ".join(f"{why}: {count}" for why, count in self._counts.items())
            log.warning("The tappable board is crowded, and has dropped %s.", counts)
            self._counts.clear()
            self._quiet = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._report)

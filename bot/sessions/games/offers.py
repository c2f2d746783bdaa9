"""Keeps one person from pinging another with invitation after invitation, or offer after offer."""

import math
from collections.abc import Iterable

from cachetools import LRUCache

from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Player
from bot.sessions.times import MINUTE, TimeSource

PAUSE_SECONDS = 10 * MINUTE
MOST_UNANSWERED = 3
_REMEMBERED = 10_000


class Offers:
    def __init__(self, time_source: TimeSource) -> None:
        self._time = time_source
        self._unanswered: LRUCache[tuple[int | None, int | None], tuple[int, float]] = LRUCache(_REMEMBERED)
        """For each (asker, asked): how many offers have come to nothing, and when that is forgotten."""

    def check(self, asker: int, asked: Iterable[Player]) -> None:
        for player in asked:
            count, until = self._tally(asker, player)
            if count >= MOST_UNANSWERED:
                minutes = max(2, math.ceil((until - self._time.now()) / MINUTE))
                raise Refusal(SessionFault.ASKED_TOO_OFTEN, minutes=minutes)

    def note(self, asker: int | None, asked: Iterable[Player], *, is_declined: bool = False) -> None:
        """Count an offer that has come to nothing. One that is declined starts the pause by itself."""
        for player in asked:
            count = MOST_UNANSWERED if is_declined else self._tally(asker, player)[0] + 1
            self._unanswered[asker, player.user_id] = count, self._time.now() + PAUSE_SECONDS

    def _tally(self, asker: int | None, asked: Player) -> tuple[int, float]:
        count, until = self._unanswered.get((asker, asked.user_id)) or (0, 0)
        return count if until > self._time.now() else 0, until

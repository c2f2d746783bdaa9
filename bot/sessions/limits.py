"""How much one person may ask of the bot. docs/commands.md states these limits."""

from collections import deque

from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.times import MINUTE, TimeSource

MAX_OPEN_GAMES = 20
MAX_INVITATIONS = 6
MAX_RATED_A_DAY = 10
HOURS_BETWEEN_CALLS = 4
"""The least time between two calls for players that one person makes, or hears, in one server."""
MAX_CALLED = 20
HEAVY_REQUESTS_A_MINUTE = 6
"""The limit on hints, reviews and animations together."""
REPLAY_STEPS_A_MINUTE = 60
STATS_A_MINUTE = 12
EXPORTS_A_MINUTE = 2
LINKS_A_MINUTE = 12


class RateLimit:
    def __init__(self, per_minute: int, time_source: TimeSource) -> None:
        self._per_minute = per_minute
        self._time = time_source
        self._recent: deque[tuple[float, int]] = deque()

    def spend(self, user_id: int) -> None:
        now = self._time.monotonic()
        while self._recent and self._recent[0][0] <= now - MINUTE:
            self._recent.popleft()
        if sum(user == user_id for _moment, user in self._recent) >= self._per_minute:
            raise Refusal(SessionFault.TOO_FAST, limit=self._per_minute)
        self._recent.append((now, user_id))

"""The source of time, and how long turns, lobbies and tokens last."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

TURN_CLOCKS = {"2 minutes": 2 * MINUTE, "15 minutes": 15 * MINUTE, "1 day": DAY, "3 days": 3 * DAY}
DEFAULT_CLOCK = DAY
NO_CLOCK = 0
REMINDER_SHARE = 0.25
"""The reminder comes when this much of a turn is left."""
LOBBY_LIFE = HOUR
"""How long an unused lobby lasts, or with an invitation to be answered, how long it holds its channel."""
CHALLENGE_LIFE = 7 * DAY
"""How long an unused lobby lasts if it holds no channel: an open challenge, or one where we are a guest."""
IDLE_GAME_LIFE = DAY
"""How long an untouched game with no clock holds its channel."""
GUILD_DATA_LIFE = 30 * DAY
TOKEN_LIFE = 15 * MINUTE
"""How long Discord lets an interaction be used to reach its channel."""


@dataclass(frozen=True)
class TimeSource:
    now: Callable[[], float]
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    monotonic: Callable[[], float] = lambda: asyncio.get_running_loop().time()
    """The time that `sleep` uses. It drifts from `now` when the host sleeps or its clock is set."""
    longest_sleep: float = MINUTE
    pulse: float = 3
    """Seconds between signs of life while someone's time is nearly up."""
    computer_pause: float = 1.0
    """How long a board stays up before the computer answers it, so that people can follow."""

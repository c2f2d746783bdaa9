"""Which leaderboards there are, and who is on them."""

import time
from enum import StrEnum

from bot.computer.levels import Level
from bot.sessions.times import DAY
from data.seasons import League
from data.standings import Listing

ACTIVE_DAYS = 90
"""Someone with no rated game for this long leaves the rating list."""


class Ranking(StrEnum):
    """The kinds of leaderboard. Those named for a level count wins against that computer."""

    RATING = "rating"
    WINS = "wins"
    MONTH = "month"
    RECORDS = "records"
    EASY = Level.EASY.value
    CASUAL = Level.CASUAL.value
    MEDIUM = Level.MEDIUM.value
    HARD = Level.HARD.value
    EXPERT = Level.EXPERT.value

    def listing(self, league: League, moment: float) -> Listing:
        board = month_of(moment) if self is Ranking.MONTH else self.value
        return Listing(*league, board, active_since=moment - ACTIVE_DAYS * DAY)


def month_of(moment: float) -> str:
    """The moment's month in UTC, as YYYY-MM."""
    return time.strftime("%Y-%m", time.gmtime(moment))

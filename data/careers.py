"""One person's results, added up. SQLite does the adding, so a long career costs the event loop little."""

import json
from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from data.connection import Connection
from data.moderation import VOIDED
from data.places import Place
from data.results import OF_PERSON, Fate, whose

MOST_RIVALS = 5


class Finish(StrEnum):
    """How a game ended for one player."""

    PLAYED_OUT = "played out"
    OTHERS_LEFT = "others left"
    RESIGNED = "resigned"
    TIMED_OUT = "timed out"
    ABANDONED = "abandoned"
    REMOVAL = "removal"
    STOPPED = "stopped"


class Rivalry(NamedTuple):
    user_id: int
    ahead: int
    level: int
    behind: int


class Career(NamedTuple):
    """A person's totals in one game. Void games count in `voided` only."""

    voided: int
    fates: Counter[Fate]
    finishes: Counter[Finish]
    beaten: Counter[str]
    """Wins, by level of computer."""
    streak: int
    scores: list[int]
    """Of the games that were played out."""
    totals: Counter[str]
    """The statistics of those same games."""
    ratings: list[int]
    """From before the season's first rated game to now."""
    rivalries: list[Rivalry]
    """Most played first."""


_ALL = f"results AS mine CROSS JOIN games ON games.id = mine.game_id AND {OF_PERSON}"
_VALID = f"{_ALL} AND unrated IS NOT '{VOIDED}'"
_FINISH = f"""CASE
    WHEN mine.has_left THEN iif(
        EXISTS (SELECT * FROM entries WHERE game_id = games.id AND text = 'timeout ' || mine.seat),
        '{Finish.TIMED_OUT}', '{Finish.RESIGNED}')
    WHEN stopped = 'agreed' THEN '{Finish.ABANDONED}'
    WHEN stopped = 'removal' THEN '{Finish.REMOVAL}'
    WHEN stopped IS NOT NULL THEN '{Finish.STOPPED}'
    WHEN EXISTS (SELECT * FROM results WHERE game_id = games.id AND side != mine.side AND NOT has_left)
        THEN '{Finish.PLAYED_OUT}'
    ELSE '{Finish.OTHERS_LEFT}' END"""

_GROUPS = f"""SELECT fate, {_FINISH} AS finish, beaten, count(*), json_group_array(score)
    FROM {_VALID} GROUP BY fate, finish, beaten"""
_TOTALS = f"""SELECT key, sum(value) AS total FROM {_VALID} CROSS JOIN json_each(statistics)
    WHERE {_FINISH} = '{Finish.PLAYED_OUT}' GROUP BY key"""
_STREAK = f"""SELECT count(*) FROM {_VALID} WHERE fate = '{Fate.WON}' AND mine.id > coalesce(
    (SELECT mine.id FROM {_VALID} WHERE fate IN ('{Fate.DRAWN}', '{Fate.LOST}') ORDER BY mine.id DESC), 0)"""
_RATED = f"{_VALID} WHERE season = :season AND rating_after IS NOT NULL ORDER BY mine.id"
_RATINGS = f"""SELECT json_group_array(rating) FROM (
    SELECT * FROM (SELECT rating_before AS rating FROM {_RATED} LIMIT 1)
    UNION ALL SELECT * FROM (SELECT rating_after FROM {_RATED} LIMIT -1))"""
_RIVALRIES = f"""SELECT user_id, sum(mine.place < theirs.place), sum(mine.place = theirs.place),
        sum(mine.place > theirs.place)
    FROM {_VALID} CROSS JOIN results AS theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat
    JOIN people ON people.id = theirs.person_id WHERE mine.fate != '{Fate.NO_RESULT}'
    GROUP BY user_id ORDER BY count(*) DESC, user_id LIMIT {MOST_RIVALS}"""


async def of_person(db: Connection, person_id: int | None, place: Place, game: str, season: int) -> Career:
    """Add up a person's results. It reads them all, so give it a connection that no move waits for."""
    who = whose(person_id, place, game) | {"season": season}
    career = Career(
        voided=await db.value(f"SELECT count(*) FROM {_ALL} WHERE unrated = '{VOIDED}'", who),
        fates=Counter(),
        finishes=Counter(),
        beaten=Counter(),
        streak=await db.value(_STREAK, who),
        scores=[],
        totals=Counter({row["key"]: row["total"] for row in await db.run(_TOTALS, who)}),
        ratings=json.loads(await db.value(_RATINGS, who)),
        rivalries=[Rivalry(*row) for row in await db.run(_RIVALRIES, who)],
    )
    for fate, finish, beaten, count, scores in await db.run(_GROUPS, who):
        career.fates[Fate(fate)] += count
        career.finishes[Finish(finish)] += count
        if beaten:
            career.beaten[beaten] += count
        if finish == Finish.PLAYED_OUT:
            career.scores.extend(json.loads(scores))
    return career

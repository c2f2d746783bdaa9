"""How each seat fared in each finished game."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import Any, NamedTuple

from data.connection import Connection


class Fate(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    NO_RESULT = "no result"


@dataclass(frozen=True, kw_only=True)
class Result:
    """All but the ratings is settled when the game ends, and no later change of rules alters it."""

    game_id: int
    seat: int
    guild_id: int | None
    game: str
    person_id: int | None
    counted: bool
    """In ratings, leaderboards and averages: the game was not stopped, and the seat got past the opening."""
    fate: Fate
    place: int
    score: int
    statistics: Mapping[str, int]
    rating_before: int | None = None
    rating_after: int | None = None


class Rivalry(NamedTuple):
    user_id: int
    ahead: int
    level: int
    behind: int


_NAMES = [field.name for field in fields(Result)]
_COLUMNS = ", ".join(_NAMES)


async def add(db: Connection, results: Sequence[Result]) -> None:
    """Raises `Conflict` if the game already has its results."""
    await db.run_many(
        f"INSERT INTO results ({_COLUMNS}) VALUES (:{', :'.join(_NAMES)})",
        [asdict(result) | {"statistics": json.dumps(result.statistics)} for result in results],
    )


async def of_game(db: Connection, game_id: int) -> list[Result]:
    return await _select(db, "game_id = ? ORDER BY seat", [game_id])


async def of_person(
    db: Connection, person_id: int | None, guild_id: int, game: str, limit: int = -1, offset: int = 0
) -> list[Result]:
    """Newest first."""
    condition = "person_id = ? AND guild_id = ? AND game = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return await _select(db, condition, [person_id, guild_id, game, limit, offset])


async def rivalries(db: Connection, person_id: int | None, guild_id: int, game: str) -> list[Rivalry]:
    """How often the person finished ahead of, level with and behind each other one. Most played first."""
    rows = await db.run(
        """SELECT user_id, sum(mine.place < theirs.place), sum(mine.place = theirs.place),
                  sum(mine.place > theirs.place)
           FROM results AS mine
           JOIN results AS theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat
           JOIN people ON people.id = theirs.person_id
           WHERE mine.person_id = ? AND mine.guild_id = ? AND mine.game = ? AND mine.fate != 'no result'
           GROUP BY user_id ORDER BY count(*) DESC, user_id""",
        [person_id, guild_id, game],
    )
    return [Rivalry(*row) for row in rows]


async def wins_in_lineup(
    db: Connection, guild_id: int | None, game: str, lineup: str
) -> dict[int | str, int]:
    """Games won between these players: people by their person id, and computers by their colour."""
    rows = await db.run(
        """SELECT coalesce(seats.person_id, colour) AS who, count(*) AS wins
           FROM games INDEXED BY games_by_lineup
           CROSS JOIN results ON results.game_id = games.id CROSS JOIN seats USING (game_id, seat)
           WHERE games.guild_id IS ? AND games.game = ? AND lineup = ? AND fate = 'won' GROUP BY who""",
        [guild_id, game, lineup],
    )
    return {row["who"]: row["wins"] for row in rows}


async def leagues(db: Connection) -> list[tuple[int, str]]:
    """Each server and game that has results."""
    rows = await db.run("SELECT DISTINCT guild_id, game FROM results WHERE seat = 1 AND guild_id IS NOT NULL")
    return [tuple(row) for row in rows]


async def games_in_order(db: Connection, guild_id: int, game: str, skip: int) -> list[int]:
    """In the order in which they ended."""
    return await db.column(
        "SELECT game_id FROM results WHERE guild_id = ? AND game = ? AND seat = 1"
        " ORDER BY id LIMIT -1 OFFSET ?",
        [guild_id, game, skip],
    )


async def correct_ratings(db: Connection, results: Sequence[Result]) -> None:
    await db.run_many(
        "UPDATE results SET rating_before = ?, rating_after = ? WHERE game_id = ? AND seat = ?",
        [(result.rating_before, result.rating_after, result.game_id, result.seat) for result in results],
    )


async def _select(db: Connection, condition: str, parameters: Sequence[object]) -> list[Result]:
    rows = await db.run(f"SELECT {_COLUMNS} FROM results WHERE {condition}", parameters)
    return [_decoded(dict(row)) for row in rows]


def _decoded(row: dict[str, Any]) -> Result:
    row.update(fate=Fate(row["fate"]), statistics=json.loads(row["statistics"]))
    return Result(**row)

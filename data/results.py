"""How each seat fared in each finished game."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import NamedTuple

from data.connection import Connection


@dataclass(frozen=True, kw_only=True)
class Result:
    game_id: int
    seat: int
    guild_id: int
    game: str
    person_id: int | None
    counted: bool
    """False if the game was stopped, or ended in its opening."""
    won: bool
    place: int
    score: int
    figures: Mapping[str, int]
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
        [asdict(result) | {"figures": json.dumps(result.figures)} for result in results],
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
           WHERE mine.person_id = ? AND mine.guild_id = ? AND mine.game = ? AND mine.counted
           GROUP BY user_id ORDER BY count(*) DESC, user_id""",
        [person_id, guild_id, game],
    )
    return [Rivalry(*row) for row in rows]


async def wins_in_lineup(db: Connection, guild_id: int, game: str, party: str) -> dict[int | str, int]:
    """Games won between these players, by person id or computer level."""
    rows = await db.run(
        """SELECT coalesce(seats.person_id, computer) AS who, count(DISTINCT games.id) AS wins
           FROM games JOIN results ON results.game_id = games.id JOIN seats USING (game_id, seat)
           WHERE games.guild_id = ? AND games.game = ? AND party = ? AND counted AND won GROUP BY who""",
        [guild_id, game, party],
    )
    return {row["who"]: row["wins"] for row in rows}


async def clear_derived(db: Connection) -> list[int]:
    """Delete everything that follows from the games. Returns them in the order in which they ended."""
    order = await db.column("SELECT game_id FROM results WHERE seat = 1 ORDER BY id")
    for table in ("results", "ratings", "standings"):
        await db.run(f"DELETE FROM {table}")
    return order


async def _select(db: Connection, condition: str, parameters: Sequence[object]) -> list[Result]:
    rows = await db.run(f"SELECT {_COLUMNS} FROM results WHERE {condition}", parameters)
    return [Result(**dict(row) | {"figures": json.loads(row["figures"])}) for row in rows]

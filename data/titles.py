"""Who has won a season or a tournament."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from data.connection import Connection


class Contest(StrEnum):
    SEASON = auto()
    TOURNAMENT = auto()


class Title(NamedTuple):
    guild_id: int
    game: str
    contest: Contest
    number: int
    name: str | None
    """Users' text."""
    won_at: float


_THIS_TITLE = "guild_id = ? AND game = ? AND contest = ? AND number = ?"


async def award(db: Connection, title: Title, person_ids: Iterable[int | None]) -> None:
    """Give the title to these people, in place of whoever held it. Anyone forgotten is left out."""
    await db.run(f"DELETE FROM titles WHERE {_THIS_TITLE}", title[:4])
    await db.run_many(
        "INSERT INTO titles SELECT ?, ?, ?, ?, id, ?, ? FROM people WHERE id = ?",
        [(*title, person_id) for person_id in person_ids],
    )


async def take_back(db: Connection, guild_id: int, contest: Contest, number: int) -> None:
    await db.run(
        "DELETE FROM titles WHERE guild_id = ? AND contest = ? AND number = ?", [guild_id, contest, number]
    )


async def holders(db: Connection, guild_id: int, game: str, contest: Contest, number: int) -> list[int]:
    """List the user ids of a title's holders."""
    return await db.column(
        f"SELECT user_id FROM titles JOIN people ON people.id = person_id WHERE {_THIS_TITLE}",
        [guild_id, game, contest, number],
    )


async def of_person(db: Connection, person_id: int | None, guild_id: int | None, game: str) -> list[Title]:
    """List a person's titles, newest first."""
    rows = await db.run(
        "SELECT guild_id, game, contest, number, name, won_at FROM titles"
        " WHERE person_id = ? AND guild_id = ? AND game = ? ORDER BY won_at DESC, number DESC",
        [person_id, guild_id, game],
    )
    return [Title(*row)._replace(contest=Contest(row["contest"])) for row in rows]

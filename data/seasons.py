"""A server's seasons, counted from 1. Each has ratings and leaderboards of its own."""

from typing import NamedTuple

from data import guilds
from data.connection import Connection

OPEN_SEASON = "(SELECT coalesce(max(number), 0) + 1 FROM seasons WHERE guild_id = :guild_id)"


class League(NamedTuple):
    """The games that are rated together."""

    guild_id: int
    game: str
    season: int


async def current(db: Connection, guild_id: int | None) -> int:
    number: int = await db.value(f"SELECT {OPEN_SEASON}", {"guild_id": guild_id})
    return number


async def closed_at(db: Connection, guild_id: int, number: int) -> float | None:
    moment: float | None = await db.value(
        "SELECT closed_at FROM seasons WHERE guild_id = ? AND number = ?", [guild_id, number]
    )
    return moment


async def close(db: Connection, guild_id: int, number: int, now: float) -> None:
    await guilds.ensure(db, guild_id)
    await db.run("INSERT INTO seasons VALUES (?, ?, ?)", [guild_id, number, now])

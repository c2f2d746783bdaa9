"""Ratings, and the leaderboards."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from data.connection import Connection


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int
    wins: int


class LeaderboardId(NamedTuple):
    guild_id: int
    game: str
    name: str


class Standing(NamedTuple):
    rank: int
    """Equal values share a rank."""
    user_id: int
    value: int
    rating: Rating | None


class Merge(Enum):
    """How a new value meets the one on the board."""

    REPLACE = "excluded.value"
    ADD = "value + excluded.value"
    BEST = "max(value, excluded.value)"

    def apply(self, old: int, new: int) -> int:
        return {Merge.REPLACE: new, Merge.ADD: old + new, Merge.BEST: max(old, new)}[self]


class Posting(NamedTuple):
    board: LeaderboardId
    person_id: int | None
    value: int
    merge: Merge = Merge.REPLACE


_ON_BOARD = "guild_id = ? AND game = ? AND board = ?"
_LINES = """
    SELECT user_id, value, mu, sigma, games, wins FROM ({}) AS line
    JOIN people ON people.id = person_id LEFT JOIN ratings USING (guild_id, game, person_id)
    ORDER BY value DESC, person_id
"""


async def rating(db: Connection, guild_id: int, game: str, person_id: int | None) -> Rating | None:
    rows = await db.run(
        "SELECT mu, sigma, games, wins FROM ratings WHERE guild_id = ? AND game = ? AND person_id = ?",
        [guild_id, game, person_id],
    )
    return Rating(*rows[0]) if rows else None


async def save_ratings(db: Connection, guild_id: int, game: str, new: Mapping[int | None, Rating]) -> None:
    """By person id."""
    await db.run_many(
        "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(guild_id, game, person_id, *rating) for person_id, rating in new.items()],
    )


async def post(db: Connection, postings: Sequence[Posting]) -> None:
    """Put values on the leaderboards, unless the person has been forgotten."""
    for merge in {posting.merge for posting in postings}:
        await db.run_many(
            "INSERT INTO standings SELECT ?, ?, ?, id, ? FROM people WHERE id = ?"
            f" ON CONFLICT DO UPDATE SET value = {merge.value}",
            [(*each.board, each.value, each.person_id) for each in postings if each.merge is merge],
        )


async def clear(db: Connection, guild_id: int, game: str) -> None:
    for table in ("ratings", "standings"):
        await db.run(f"DELETE FROM {table} WHERE guild_id = ? AND game = ?", [guild_id, game])


async def delete_some(db: Connection, guild_id: int, limit: int) -> bool:
    """False once the server's leaderboards are empty."""
    key = "person_id, guild_id, game, board"
    some = f"SELECT {key} FROM standings WHERE guild_id = ? LIMIT ?"
    return bool(
        await db.run(f"DELETE FROM standings WHERE ({key}) IN ({some}) RETURNING 1", [guild_id, limit])
    )


async def page(db: Connection, board: LeaderboardId, offset: int, limit: int) -> list[Standing]:
    lines = f"SELECT * FROM standings WHERE {_ON_BOARD} ORDER BY value DESC, person_id LIMIT ? OFFSET ?"
    return await _ranked(db, board, lines, [limit, offset], offset)


async def place_of(db: Connection, board: LeaderboardId, person_id: int | None) -> Standing | None:
    found = await _ranked(
        db, board, f"SELECT * FROM standings WHERE {_ON_BOARD} AND person_id = ?", [person_id], 0
    )
    return found[0] if found else None


async def _ranked(
    db: Connection, board: LeaderboardId, lines: str, parameters: list[object], offset: int
) -> list[Standing]:
    ranked: list[Standing] = []
    for user_id, value, *rated in await db.run(_LINES.format(lines), [*board, *parameters]):
        if not ranked:
            rank = 1 + await db.value(
                f"SELECT count(*) FROM standings WHERE {_ON_BOARD} AND value > ?", [*board, value]
            )
        elif value != ranked[-1].value:
            rank = 1 + offset + len(ranked)
        ranked.append(Standing(rank, user_id, value, None if rated[0] is None else Rating(*rated)))
    return ranked

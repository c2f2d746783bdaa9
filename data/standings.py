"""Ratings, and the leaderboards."""

import json
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from data import people
from data.connection import Connection
from data.moderation import BARRED_PEOPLE
from data.seasons import OPEN_SEASON, League


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int
    wins: int


class Listing(NamedTuple):
    """A leaderboard as it is shown: without those who are barred, or last played before `active_since`."""

    guild_id: int
    game: str
    season: int
    board: str
    active_since: float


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


class Posting(NamedTuple):
    board: str
    person_id: int
    value: int
    played_at: float | None = None
    """On a list that inactive people drop off."""


_ROWS_AT_ONCE = 1000
_IN_LEAGUE = "guild_id = ? AND game = ? AND season = ?"
_LISTED = f"""
    standings WHERE guild_id = :guild_id AND game = :game AND season = :season AND board = :board
    AND coalesce(played_at > :active_since, TRUE) AND person_id NOT IN {BARRED_PEOPLE}
"""
_LINES = """
    SELECT user_id, value, mu, sigma, games, wins FROM ({}) AS line
    JOIN people ON people.id = person_id LEFT JOIN ratings USING (guild_id, game, season, person_id)
    ORDER BY value DESC, person_id
"""


async def rating(db: Connection, guild_id: int | None, game: str, person_id: int | None) -> Rating | None:
    """Read a person's rating in the open season."""
    rows = await db.run(
        "SELECT mu, sigma, games, wins FROM ratings"
        f" WHERE guild_id = :guild_id AND game = :game AND season = {OPEN_SEASON} AND person_id = :person_id",
        {"guild_id": guild_id, "game": game, "person_id": person_id},
    )
    return Rating(*rows[0]) if rows else None


async def save_ratings(db: Connection, league: League, new: Mapping[int, Rating]) -> None:
    """Store ratings, which are given by person id."""
    for values, parameters in _as_values([(*league, person_id, *each) for person_id, each in new.items()]):
        await db.run(f"REPLACE INTO ratings {values}", parameters)


async def post(db: Connection, league: League, postings: Sequence[Posting], merge: Merge) -> None:
    """Put values on the leaderboards, unless the person has been forgotten."""
    for values, parameters in _as_values(postings):
        await db.run(
            f"""INSERT INTO standings SELECT ?, ?, ?, * FROM ({values})
                WHERE EXISTS (SELECT * FROM people WHERE id = column2)
                ON CONFLICT DO UPDATE SET value = {merge.value}, played_at = excluded.played_at
                WHERE (value, played_at) IS NOT ({merge.value}, excluded.played_at)""",
            [*league, *parameters],
        )


async def replace_league(
    db: Connection, league: League, ratings: Mapping[int, Rating], postings: Sequence[Posting]
) -> None:
    await db.run(f"DELETE FROM ratings WHERE {_IN_LEAGUE}", league)
    await save_ratings(db, league, ratings)
    await db.run(
        f"DELETE FROM standings WHERE {_IN_LEAGUE}"
        " AND board || ' ' || person_id NOT IN (SELECT value FROM json_each(?))",
        [*league, json.dumps([f"{each.board} {each.person_id}" for each in postings])],
    )
    await post(db, league, postings, Merge.REPLACE)


async def delete_some(db: Connection, guild_id: int, limit: int) -> bool:
    """Delete a batch of a server's leaderboard rows. Returns False once there are none."""
    key = "person_id, guild_id, game, season, board"
    some = f"SELECT {key} FROM standings WHERE guild_id = ? LIMIT ?"
    listed = await db.column(
        f"DELETE FROM standings WHERE ({key}) IN ({some}) RETURNING person_id", [guild_id, limit]
    )
    await people.drop_unneeded(db, listed)
    return bool(listed)


async def page(db: Connection, listing: Listing, offset: int, limit: int) -> list[Standing]:
    lines = f"SELECT * FROM {_LISTED} ORDER BY value DESC, person_id LIMIT :limit OFFSET :offset"
    return await _ranked(db, lines, listing._asdict() | {"limit": limit, "offset": offset}, offset)


async def place_of(db: Connection, listing: Listing, person_id: int | None) -> Standing | None:
    line = f"SELECT * FROM {_LISTED} AND person_id = :person_id"
    return next(iter(await _ranked(db, line, listing._asdict() | {"person_id": person_id}, 0)), None)


async def leaders(db: Connection, listing: Listing) -> dict[int, int]:
    """Map the person ids of those who share the first place to their user ids."""
    rows = await db.run(
        f"SELECT id, user_id FROM people WHERE id IN"
        f" (SELECT person_id FROM {_LISTED} AND value = (SELECT max(value) FROM {_LISTED}))",
        listing._asdict(),
    )
    return {row["id"]: row["user_id"] for row in rows}


def _as_values(rows: Sequence[Sequence[object]]) -> Iterator[tuple[str, list[object]]]:
    """`VALUES` clauses and their parameters. `run_many` would wait for the GIL at every row."""
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        marks = f"({', '.join('?' * len(some[0]))})"
        yield f"VALUES {', '.join([marks] * len(some))}", [value for row in some for value in row]


async def _ranked(db: Connection, lines: str, parameters: dict[str, object], offset: int) -> list[Standing]:
    ranked: list[Standing] = []
    for user_id, value, *rated in await db.run(_LINES.format(lines), parameters):
        if not ranked:
            ahead = f"SELECT count(*) FROM {_LISTED} AND value > :value"
            rank = 1 + await db.value(ahead, parameters | {"value": value})
        elif value != ranked[-1].value:
            rank = 1 + offset + len(ranked)
        ranked.append(Standing(rank, user_id, value, None if rated[0] is None else Rating(*rated)))
    return ranked

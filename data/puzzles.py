"""The daily puzzles, people's tries at them, and the servers that have them posted."""

import json
from datetime import date
from typing import NamedTuple

from data import guilds
from data.connection import Connection
from data.moderation import BARRED_PEOPLE

TRIES = 3
LEADERBOARD_DAYS = 30

_STREAK = f"""coalesce(
    max(streak) FILTER (WHERE day >= date(:today, '-1 day'))
    * NOT max(day = :today AND json_array_length(misses) = {TRIES}), 0)"""
"""Over one person's attempts. Yesterday's streak stands until today's puzzle is failed or over."""


class Attempt(NamedTuple):
    """One person's work on one puzzle. A line is a list of entries."""

    line: tuple[str, ...] = ()
    misses: tuple[tuple[str, ...], ...] = ()
    streak: int = 0
    revision: int = 0
    """Counts the changes, so that a control works only on the position that it was made for."""

    @property
    def is_solved(self) -> bool:
        return self.streak > 0

    @property
    def is_over(self) -> bool:
        return self.is_solved or len(self.misses) == TRIES


class Streaks(NamedTuple):
    current: int
    best: int
    solved: int


class Leader(NamedTuple):
    rank: int
    user_id: int
    solved: int
    tries: int
    """At those that were solved."""
    streak: int


class Post(NamedTuple):
    channel_id: int | None = None
    posted_day: date | None = None


async def stored(db: Connection, game: str, day: date) -> str | None:
    record: str | None = await db.value(
        "SELECT record FROM puzzles WHERE game = ? AND day = ?", [game, str(day)]
    )
    return record


async def store(db: Connection, game: str, day: date, record: str) -> None:
    """Store a day's puzzle, unless another process has already done so."""
    await db.run("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", [game, str(day), record])


async def attempt(db: Connection, person_id: int | None, game: str, day: date) -> Attempt:
    rows = await db.run(
        "SELECT line, misses, streak, revision FROM puzzle_attempts"
        " WHERE person_id = ? AND game = ? AND day = ?",
        [person_id, game, str(day)],
    )
    if not rows:
        return Attempt()
    line, misses, streak, revision = rows[0]
    return Attempt(tuple(json.loads(line)), tuple(map(tuple, json.loads(misses))), streak, revision)


async def save_attempt(db: Connection, person_id: int, game: str, day: date, new: Attempt) -> None:
    await db.run(
        "REPLACE INTO puzzle_attempts VALUES (?, ?, ?, ?, ?, ?, ?)",
        [person_id, game, str(day), json.dumps(new.line), json.dumps(new.misses), new.streak, new.revision],
    )


async def streaks(db: Connection, person_id: int | None, game: str, today: date) -> Streaks:
    rows = await db.run(
        f"SELECT {_STREAK}, coalesce(max(streak), 0), count(*) FILTER (WHERE streak)"
        " FROM puzzle_attempts WHERE person_id = :person AND game = :game",
        {"person": person_id, "game": game, "today": str(today)},
    )
    return Streaks(*rows[0])


async def is_unlisted(db: Connection, guild_id: int, person_id: int | None) -> bool:
    """Whether the person has tried a puzzle, but only elsewhere."""
    return bool(
        await db.value(
            "SELECT EXISTS (SELECT * FROM puzzle_attempts WHERE person_id = ?2)"
            " AND NOT EXISTS (SELECT * FROM puzzle_players WHERE guild_id = ?1 AND person_id = ?2)",
            [guild_id, person_id],
        )
    )


async def add_player(db: Connection, guild_id: int, person_id: int) -> None:
    await guilds.ensure(db, guild_id)
    await db.run("INSERT OR IGNORE INTO puzzle_players VALUES (?, ?)", [guild_id, person_id])


async def leaders(db: Connection, guild_id: int, game: str, first_day: date, today: date) -> list[Leader]:
    """Rank the server's players by puzzles solved in these days, and then by fewest tries."""
    rows = await db.run(
        f"""SELECT rank() OVER (ORDER BY solved DESC, tries), * FROM (
                SELECT user_id, count(*) FILTER (WHERE streak) AS solved,
                    sum(json_array_length(misses) + 1) FILTER (WHERE streak) AS tries, {_STREAK}
                FROM puzzle_players JOIN puzzle_attempts USING (person_id)
                JOIN people ON people.id = person_id
                WHERE guild_id = :guild_id AND game = :game AND day BETWEEN :first AND :today
                    AND person_id NOT IN {BARRED_PEOPLE}
                GROUP BY person_id HAVING solved)
            ORDER BY 1, user_id""",
        {"guild_id": guild_id, "game": game, "first": str(first_day), "today": str(today)},
    )
    return [Leader(*row) for row in rows]


async def post(db: Connection, guild_id: int) -> Post:
    rows = await db.run("SELECT channel_id, posted_day FROM puzzle_posts WHERE guild_id = ?", [guild_id])
    if not rows:
        return Post()
    channel_id, posted_day = rows[0]
    return Post(channel_id, posted_day and date.fromisoformat(posted_day))


async def set_post_channel(db: Connection, guild_id: int, channel_id: int | None) -> None:
    await guilds.ensure(db, guild_id)
    await db.run(
        "INSERT INTO puzzle_posts (guild_id, channel_id) VALUES (?1, ?2)"
        " ON CONFLICT (guild_id) DO UPDATE SET channel_id = ?2",
        [guild_id, channel_id],
    )


async def note_posted(db: Connection, guild_id: int, day: date) -> None:
    await db.run("UPDATE puzzle_posts SET posted_day = ? WHERE guild_id = ?", [str(day), guild_id])

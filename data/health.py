"""How much the bot has been doing, and how it is keeping up."""

from typing import NamedTuple

from data.connection import Connection
from data.places import Shards

_DAY_MINUTES = 24 * 60


class Activity(NamedTuple):
    moves: int = 0
    begun: int = 0
    ended: int = 0
    errors: int = 0


class Workload(NamedTuple):
    games_running: int
    boards_behind: int
    computer_queue: int
    """The games in which it is the computer's turn."""


async def count(db: Connection, activity: Activity, now: float) -> None:
    sums = ", ".join(f"{column} = {column} + excluded.{column}" for column in Activity._fields)
    await db.run(
        f"INSERT INTO activity VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET {sums}",
        [_minute(now), *activity],
    )


async def activity_between(db: Connection, start: float, end: float) -> Activity:
    """Add up the activity from the minute of `start` to just before that of `end`."""
    sums = ", ".join(f"coalesce(sum({column}), 0)" for column in Activity._fields)
    [row] = await db.run(
        f"SELECT {sums} FROM activity WHERE minute >= ? AND minute < ?", [_minute(start), _minute(end)]
    )
    return Activity(*row)


async def activity_in_last_day(db: Connection, now: float) -> Activity:
    end = now + 60
    return await activity_between(db, end - _DAY_MINUTES * 60, end)


async def drop_old_activity(db: Connection, now: float) -> None:
    await db.run("DELETE FROM activity WHERE minute < ?", [_minute(now) - _DAY_MINUTES])


async def workload(db: Connection) -> Workload:
    [row] = await db.run(
        """SELECT
           (SELECT count(*) FROM games INDEXED BY games_open WHERE ended_at IS NULL AND began_at IS NOT NULL),
           (SELECT count(*) FROM deliveries WHERE behind_since IS NOT NULL),
           (SELECT count(*) FROM timers JOIN games ON id = subject
            WHERE kind = 'computer' AND ended_at IS NULL)"""
    )
    return Workload(*row)


async def stuck(db: Connection, shards: Shards, since: float) -> tuple[int, int]:
    """Count the boards that have been behind, through no fault of their channel, and the timers overdue."""
    [(boards, timers)] = await db.run(
        f"""SELECT
           (SELECT count(*) FROM timers JOIN deliveries ON game_id = subject
            WHERE kind = 'delivery' AND behind_since < ?1 AND NOT is_blocked AND {shards.condition}),
           (SELECT count(*) FROM timers WHERE kind != 'backup' AND due_at < ?1 AND {shards.condition})""",
        [since],
    )
    return boards, timers


async def heartbeats(db: Connection, shard_count: int) -> dict[int, float]:
    rows = await db.run("SELECT shard_id, alive_at FROM heartbeats WHERE shard_count = ?", [shard_count])
    return dict(map(tuple, rows))


async def note_backup(db: Connection, failure: str | None) -> None:
    await db.run("DELETE FROM backup_failure")
    if failure:
        await db.run("INSERT INTO backup_failure VALUES (?)", [failure])


async def backup_failure(db: Connection) -> str | None:
    reason: str | None = await db.value("SELECT reason FROM backup_failure")
    return reason


def _minute(moment: float) -> int:
    return int(moment // 60)

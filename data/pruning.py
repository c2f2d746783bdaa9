"""Deleting the rows that nothing can use any more."""

from data import people
from data.connection import Connection
from data.puzzles import LEADERBOARD_DAYS

_PEOPLE_AT_ONCE = 500


async def prune_people(db: Connection, after_id: int, now: float) -> int:
    """Prune what belongs to the next few people. Returns the last one's id, or 0 after the last."""
    person_ids = await db.column(
        "SELECT id FROM people WHERE id > ? ORDER BY id LIMIT ?", [after_id, _PEOPLE_AT_ONCE]
    )
    if not person_ids:
        return 0
    spent = {
        "links": "lapses_at <= :now",
        "calls": "NOT listens AND coalesce(called_at, 0) < :now - 86400",
        # A solved puzzle counts for good, towards the best streak and the number solved.
        "puzzle_attempts": "NOT streak AND day < date(:now - :puzzle_days * 86400, 'unixepoch')",
        "puzzle_players": "person_id NOT IN (SELECT person_id FROM puzzle_attempts"
        " WHERE person_id BETWEEN :first AND :last)",
    }
    for table, condition in spent.items():
        await db.run(
            f"DELETE FROM {table} WHERE person_id BETWEEN :first AND :last AND {condition}",
            {"first": person_ids[0], "last": person_ids[-1], "now": now, "puzzle_days": LEADERBOARD_DAYS},
        )
    await people.drop_unneeded(db, person_ids)
    return int(person_ids[-1])


async def prune_deliveries(db: Connection) -> None:
    """Delete what was owed to the channels of games whose ending they have been shown.

    The delivery itself stays, since it says which message holds the result.
    """
    for table in ("pings", "holds"):
        await db.run(
            f"""DELETE FROM {table} WHERE (
                    SELECT ended_at IS NOT NULL AND behind_since IS NULL
                    FROM games JOIN deliveries ON deliveries.game_id = id WHERE id = {table}.game_id)"""
        )

"""What a restored database does to its games, tournaments and puzzles, which people have seen go further."""

from data.connection import Connection

_LEAP = 100_000
"""More changes than any game has. With one more for each second, no two restores land on the same number."""


async def put_back(db: Connection, now: float) -> None:
    """Have every open game posted anew, with a ping for all its players and a whole turn for the mover."""
    # The channel has boards that the backup never knew. Their buttons and marks must fit no later position.
    leap = f"{_LEAP} + max(0, CAST(:now - updated_at AS INTEGER))"
    await db.run(
        f"""UPDATE games SET taken_back = taken_back + {leap}, revision = revision + {leap},
               updated_at = :now, put_back = began_at IS NOT NULL, reminded = FALSE, focus = '',
               deadline = iif(began_at IS NULL OR deadline IS NULL, deadline, :now + clock)
            WHERE ended_at IS NULL""",
        {"now": now},
    )
    await db.run(
        "UPDATE seats SET would_abandon = FALSE WHERE game_id IN (SELECT id FROM games WHERE put_back)"
    )
    for statement in (
        """INSERT INTO deliveries (game_id, channel_id, changes, behind_since)
           SELECT id, channel_id, 1, :now FROM games WHERE ended_at IS NULL
           ON CONFLICT DO UPDATE SET changes = changes + 1, behind_since = :now""",
        """INSERT INTO holds SELECT id, changes, :now, 0 FROM games JOIN deliveries ON game_id = id
           WHERE ended_at IS NULL""",
        """REPLACE INTO pings SELECT id, person_id, revision FROM games JOIN seats ON game_id = id
           WHERE ended_at IS NULL AND put_back AND person_id IS NOT NULL""",
        """REPLACE INTO timers SELECT 'delivery', id, guild_id, channel_id, :now, :now FROM games
           WHERE ended_at IS NULL""",
        # Threads may have been opened that the backup never knew, and that no game will now come to.
        """REPLACE INTO timers SELECT 'unused_threads', parent_id, guild_id, parent_id, :now, :now
           FROM (SELECT guild_id, parent_id FROM threads
                 UNION SELECT guild_id, channel_id FROM tournaments WHERE ended_at IS NULL)""",
    ):
        await db.run(statement, {"now": now})


async def put_back_events(db: Connection, now: float) -> None:
    """Have each tournament's message found and corrected or else posted, and outdate puzzles' controls."""
    for statement in (
        # Those who entered since the backup get an hour in which to enter again.
        """UPDATE tournaments SET revision = revision + 1, shown_stage = -1,
               due_at = iif(began_at IS NULL, max(due_at, :now + 3600), due_at)
           WHERE ended_at IS NULL""",
        """REPLACE INTO timers SELECT 'tournament_message', id, guild_id, channel_id, :now, :now
           FROM tournaments WHERE ended_at IS NULL""",
        f"""UPDATE puzzle_attempts SET revision = {_LEAP} + CAST(:now AS INTEGER) % 86400 * 100
            WHERE day = date(:now, 'unixepoch')""",
    ):
        await db.run(statement, {"now": now})

"""What is due and when, for the servers of one process."""

from collections.abc import Collection
from dataclasses import dataclass

from data.connection import Connection

_NOTICEABLE_SHARE = 0.05


@dataclass(frozen=True)
class Shards:
    """Which servers a process looks after, by Discord's sharding formula."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def hold(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids


def _held_by(shards: Shards) -> str:
    return f"(guild_id >> 22) % {shards.count:d} IN ({', '.join(f'{shard:d}' for shard in shards.ids)})"


async def soonest(
    db: Connection, shards: Shards, limit: int, skip: Collection[int]
) -> list[tuple[int, float]]:
    """Game ids with their due times, earliest first."""
    rows = await db.run(
        f"SELECT id, due_at FROM games WHERE due_at IS NOT NULL AND {_held_by(shards)}"
        " ORDER BY due_at LIMIT ?",
        [limit + len(skip)],
    )
    return [(game_id, due_at) for game_id, due_at in rows if game_id not in skip][:limit]


async def unshown(db: Connection, shards: Shards, since: float) -> list[int]:
    """Games whose last change never reached their channel, unless they ended before `since`."""
    return await db.column(
        f"SELECT id FROM games WHERE shown_revision < revision AND {_held_by(shards)}"
        " AND coalesce(ended_at > ?, TRUE)",
        [since],
    )


async def note_alive(db: Connection, shards: Shards, now: float) -> None:
    await db.run_many(
        "REPLACE INTO heartbeats VALUES (?, ?, ?)", [(shards.count, i, now) for i in shards.ids]
    )


async def give_back_downtime(db: Connection, shards: Shards, now: float) -> None:
    """Move deadlines on by the time since their server was last known to be served.

    A board whose deadline has moved by a noticeable share of a turn counts as not yet shown.
    """
    alive_at = "SELECT max(alive_at) FROM heartbeats WHERE (guild_id >> 22) % shard_count = shard_id"
    downtime = f"max(0, :now - max(updated_at, coalesce(({alive_at}), 0)))"
    await db.run(
        "UPDATE games INDEXED BY games_open"
        f" SET deadline = deadline + {downtime}, due_at = due_at + {downtime},"
        f" shown_revision = iif({downtime} > clock * :noticeable, 0, shown_revision)"
        f" WHERE ended_at IS NULL AND {_held_by(shards)}",
        {"now": now, "noticeable": _NOTICEABLE_SHARE},
    )
    await note_alive(db, shards, now)

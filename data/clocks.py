"""Giving time back to games, and the heartbeats that say how much was lost."""

import json
from collections.abc import AsyncIterator
from typing import NamedTuple

from data.connection import Connection
from data.places import Shards, shard_of


def _deadline_without(since: str) -> str:
    """A deadline if the time from `since` to `:now` does not count. No turn gets more than its clock."""
    later = f"deadline + max(0, :now - coalesce({since}, :now))"
    return f"iif(began_at IS NULL, {later}, min({later}, :now + clock))"


CURRENT_DEADLINE = _deadline_without("behind_since")
"""A clock stands for as long as the channel is behind the game."""

_ALIVE_AT = (
    "coalesce(:alive_at,"
    f" (SELECT max(alive_at) FROM heartbeats WHERE {shard_of('shard_count')} = shard_id), updated_at)"
)
"""Looked up for each game only after the shards have been dealt out anew, since that doubles the work."""

_IN_ORDER = "games INDEXED BY games_open_in_order"


class CaughtUp(NamedTuple):
    deadline: float | None
    changes: int
    """As `Delivery.changes`."""


async def give_back_delay(db: Connection, game_id: int, channel_id: int, now: float) -> CaughtUp | None:
    """For a game that this channel has just been shown. None if it is no longer there."""
    rows = await db.run(
        f"""UPDATE games SET deadline = {CURRENT_DEADLINE} FROM deliveries
            WHERE id = :id AND game_id = :id AND deliveries.channel_id = :channel_id
            RETURNING deadline, (SELECT changes FROM deliveries WHERE game_id = :id)""",
        {"id": game_id, "channel_id": channel_id, "now": now},
    )
    return CaughtUp(*rows[0]) if rows else None


async def batches(db: Connection, size: int) -> AsyncIterator[range]:
    """Ranges of ids that hold every open game, each at most this many."""
    first = 0
    while last := await db.value(
        f"SELECT max(id) FROM (SELECT id FROM {_IN_ORDER} WHERE ended_at IS NULL AND id >= ?"
        " ORDER BY id LIMIT ?)",
        [first, size],
    ):
        yield range(first, last + 1)
        first = last + 1


async def give_back_downtime(
    db: Connection, shards: Shards, ids: range, now: float, share: float
) -> list[int]:
    """Since the last heartbeat. Returns those whose deadline came nearer, or gained this share of a turn."""
    alive_at = await _common_heartbeat(db, shards)
    parameters = {"alive_at": alive_at, "now": now, "share": share, "first": ids[0], "last": ids[-1]}
    timed = f"deadline IS NOT NULL AND {shards.condition}"
    behind = "behind_since IS NOT NULL AND game_id BETWEEN :first AND :last"
    # A clock that was standing already gets its time when its channel catches up.
    await db.write(
        "UPDATE deliveries INDEXED BY deliveries_behind SET behind_since = min(behind_since, coalesce("
        f"(SELECT {_ALIVE_AT} FROM games WHERE id = game_id AND ended_at IS NULL AND {timed}), behind_since))"
        f" WHERE {behind}",
        parameters,
    )
    running = (
        f"ended_at IS NULL AND id BETWEEN :first AND :last AND {timed}"
        f" AND id NOT IN (SELECT game_id FROM deliveries INDEXED BY deliveries_behind WHERE {behind})"
    )
    deadline = _deadline_without(_ALIVE_AT)
    moved = await db.column(
        f"SELECT id FROM {_IN_ORDER} WHERE {running}"
        f" AND {deadline} - deadline NOT BETWEEN -1 AND clock * :share",
        parameters,
    )
    await db.write(f"UPDATE {_IN_ORDER} SET deadline = {deadline} WHERE {running}", parameters)
    return moved


async def note_alive(db: Connection, shards: Shards, now: float) -> None:
    await db.write(
        "REPLACE INTO heartbeats SELECT ?, value, ? FROM json_each(?)",
        [shards.count, now, json.dumps(shards.ids)],
    )


async def _common_heartbeat(db: Connection, shards: Shards) -> float | None:
    """The last one, if it is the same for all these shards and none of another count has come since."""
    alive_at: float | None = await db.value(
        """SELECT alive_at FROM heartbeats
           WHERE shard_count = ?1 AND shard_id IN (SELECT value FROM json_each(?2))
               AND alive_at >= (SELECT coalesce(max(alive_at), 0) FROM heartbeats WHERE shard_count != ?1)
           GROUP BY alive_at HAVING count(*) = json_array_length(?2)""",
        [shards.count, json.dumps(shards.ids)],
    )
    return alive_at

"""Giving time back to games, and the heartbeats that say how much was lost."""

import json
from collections.abc import Sequence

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


async def give_back_delay(db: Connection, game_id: int, now: float) -> float | None:
    """For a game whose channel has just caught up. Returns its deadline."""
    deadline: float | None = await db.value(
        f"UPDATE games SET deadline = {CURRENT_DEADLINE} FROM deliveries WHERE id = :id AND game_id = :id"
        " RETURNING deadline",
        {"id": game_id, "now": now},
    )
    return deadline


async def give_back_downtime(
    db: Connection, shards: Shards, game_ids: Sequence[int], now: float, share: float
) -> list[int]:
    """Since the last heartbeat. Returns those whose deadline came nearer, or gained this share of a turn."""
    among = "IN (SELECT value FROM json_each(:ids))"
    alive_at = await _common_heartbeat(db, shards)
    parameters: dict[str, object] = {"alive_at": alive_at, "now": now, "share": share}
    # A clock that was standing already gets its time when its channel catches up.
    standing = await db.column(
        f"UPDATE deliveries SET behind_since = min(behind_since, coalesce("
        f"(SELECT {_ALIVE_AT} FROM games WHERE id = game_id AND deadline IS NOT NULL), behind_since))"
        f" WHERE game_id {among} AND behind_since IS NOT NULL RETURNING game_id",
        parameters | {"ids": json.dumps(game_ids)},
    )
    running = f"id {among} AND deadline IS NOT NULL"
    parameters["ids"] = json.dumps(sorted({*game_ids} - {*standing}))
    deadline = _deadline_without(_ALIVE_AT)
    moved = await db.column(
        f"SELECT id FROM games WHERE {running} AND {deadline} - deadline NOT BETWEEN -1 AND clock * :share",
        parameters,
    )
    await db.run(f"UPDATE games SET deadline = {deadline} WHERE {running}", parameters)
    return moved


async def note_alive(db: Connection, shards: Shards, now: float) -> None:
    await db.run(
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

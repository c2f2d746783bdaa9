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
    f"coalesce((SELECT max(alive_at) FROM heartbeats WHERE {shard_of('shard_count')} = shard_id), updated_at)"
)


async def give_back_delay(db: Connection, game_id: int, now: float) -> float | None:
    """For a game whose channel has just caught up. Returns its deadline."""
    deadline: float | None = await db.value(
        f"UPDATE games SET deadline = {CURRENT_DEADLINE} FROM deliveries WHERE id = :id AND game_id = :id"
        " RETURNING deadline",
        {"id": game_id, "now": now},
    )
    return deadline


async def give_back_downtime(db: Connection, game_ids: Sequence[int], now: float, share: float) -> list[int]:
    """Since the last heartbeat. Returns those whose deadline came nearer, or gained this share of a turn."""
    among = "id IN (SELECT value FROM json_each(:ids)) AND deadline IS NOT NULL"
    parameters = {"ids": json.dumps(game_ids), "now": now, "share": share}
    # A clock that was standing already gets its time when its channel catches up.
    await db.run(
        f"UPDATE deliveries SET behind_since = min(behind_since, {_ALIVE_AT})"
        f" FROM games WHERE game_id = id AND {among}",
        parameters,
    )
    running = f"{among} AND (SELECT behind_since FROM deliveries WHERE game_id = id) IS NULL"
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

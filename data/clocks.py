"""Giving time back to games: the holds that stop one clock, and the heartbeats that stop them all."""

import json
from collections.abc import AsyncIterator, Collection
from typing import NamedTuple

from data.connection import Connection
from data.places import Shards, shard_of


def _deadline_without(since: str) -> str:
    """Give SQL for a deadline put off by the time from `since` to `:now`, to at most a whole turn."""
    later = f"deadline + max(0, :now - coalesce({since}, :now))"
    return f"iif(began_at IS NULL, {later}, min({later}, :now + clock))"


CURRENT_DEADLINE = _deadline_without(
    "(SELECT min(since) FROM holds WHERE holds.game_id = games.id AND :now - since >= patience)"
)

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


async def hold(db: Connection, game_ids: Collection[int], since: float, patience: float = 0) -> None:
    """Stop these games' clocks until their latest change is shown, if that takes `patience` seconds."""
    await db.run(
        "INSERT INTO holds SELECT game_id, changes, ?, ? FROM deliveries"
        " WHERE game_id IN (SELECT value FROM json_each(?))",
        [since, patience, json.dumps(list(game_ids))],
    )


async def release(db: Connection, game_id: int, channel_id: int, shown: int, now: float) -> CaughtUp | None:
    """Give back the time held, now that the channel has seen change `shown`. None if the game has left it."""
    parameters = {"id": game_id, "channel_id": channel_id, "shown": shown, "now": now}
    rows = await db.run(
        f"""UPDATE games SET deadline = {CURRENT_DEADLINE} FROM deliveries
            WHERE id = :id AND game_id = :id AND deliveries.channel_id = :channel_id
            RETURNING deadline, (SELECT changes FROM deliveries WHERE game_id = :id)""",
        parameters,
    )
    if not rows:
        return None
    await db.run("DELETE FROM holds WHERE game_id = :id AND change <= :shown", parameters)
    await db.run("UPDATE holds SET since = :now WHERE game_id = :id", parameters)
    return CaughtUp(*rows[0])


async def batches(db: Connection, size: int) -> AsyncIterator[range]:
    """Split the open games into ranges of ids, with at most `size` games in each."""
    first = 0
    while last := await db.value(
        f"SELECT max(id) FROM (SELECT id FROM {_IN_ORDER} WHERE ended_at IS NULL AND id >= ?"
        " ORDER BY id LIMIT ?)",
        [first, size],
    ):
        yield range(first, last + 1)
        first = last + 1


async def give_back_downtime(
    db: Connection,
    shards: Shards,
    ids: range,
    alive_at: float | None,
    now: float,
    share: float,
    earlier: float = 0,
) -> list[int]:
    """Give back the time since `alive_at`, or without it since the last stored heartbeat.

    Returns the games whose deadline came nearer, or has gained another `share` of a turn. Small gains add up:
    `earlier` is the seconds that were given back before.
    """
    alive_at = alive_at or await _common_heartbeat(db, shards)
    parameters = {"alive_at": alive_at, "now": now, "first": ids[0], "last": ids[-1]}
    timed = f"ended_at IS NULL AND deadline IS NOT NULL AND {shards.condition}"
    held = "SELECT game_id FROM holds WHERE game_id BETWEEN :first AND :last"
    # A clock that was held already gets its time when its channel catches up.
    await db.run(
        f"INSERT INTO holds SELECT id, changes, {_ALIVE_AT}, 0 FROM deliveries JOIN games ON id = game_id"
        f" WHERE game_id IN ({held}) AND {timed}",
        parameters,
    )
    running = f"id BETWEEN :first AND :last AND {timed} AND id NOT IN ({held})"
    deadline = _deadline_without(_ALIVE_AT)
    moved = await db.column(
        f"SELECT id FROM {_IN_ORDER} WHERE {running}"
        f" AND {deadline} - deadline NOT BETWEEN -1 AND clock * :share - :earlier % (clock * :share)",
        parameters | {"share": share, "earlier": earlier},
    )
    await db.run(f"UPDATE {_IN_ORDER} SET deadline = {deadline} WHERE {running}", parameters)
    return moved


async def note_alive(db: Connection, shards: Shards, now: float) -> None:
    await db.run(
        "REPLACE INTO heartbeats SELECT ?, value, ? FROM json_each(?)",
        [shards.count, now, json.dumps(shards.ids)],
    )


async def _common_heartbeat(db: Connection, shards: Shards) -> float | None:
    """Return the last heartbeat, if these shards all share it and the shard count has not changed since."""
    alive_at: float | None = await db.value(
        """SELECT alive_at FROM heartbeats
           WHERE shard_count = ?1 AND shard_id IN (SELECT value FROM json_each(?2))
               AND alive_at >= (SELECT coalesce(max(alive_at), 0) FROM heartbeats WHERE shard_count != ?1)
           GROUP BY alive_at HAVING count(*) = json_array_length(?2)""",
        [shards.count, json.dumps(shards.ids)],
    )
    return alive_at

"""What each game's channel shows, and who has yet to be notified."""

import json
from collections.abc import Collection
from typing import NamedTuple

from data.connection import Connection
from data.places import Place, Shards


class Delivery(NamedTuple):
    message_id: int | None = None
    changes: int = 0
    """Counts up whenever there is something new to show."""
    behind_since: float | None = None
    held_since: float | None = None
    """Of the oldest unshown change that the clock waits for."""
    pings: tuple[int, ...] = ()
    """The person ids of those for whom there is news."""
    called: tuple[int, ...] = ()
    """The user ids of those among them whom the lobby is calling to come and play."""


async def fall_behind(db: Connection, game_ids: Collection[int], since: float) -> None:
    await db.run(
        """INSERT INTO deliveries (game_id, channel_id, changes, behind_since)
           SELECT id, channel_id, 1, ?1 FROM games
           WHERE id IN (SELECT value FROM json_each(?2)) ON CONFLICT
           DO UPDATE SET changes = changes + 1, behind_since = min(coalesce(behind_since, ?1), ?1)""",
        [since, json.dumps(list(game_ids))],
    )


async def note_shown(db: Connection, game_id: int, shown: Delivery, revision: int, now: float) -> None:
    """Record what the channel was shown. It stays behind if the game has changed again since."""
    if shown.pings:
        await db.run("DELETE FROM pings WHERE game_id = ? AND revision <= ?", [game_id, revision])
    await db.run(
        "UPDATE deliveries SET message_id = ?, behind_since = iif(changes = ?, NULL, ?), is_blocked = FALSE"
        " WHERE game_id = ?",
        [shown.message_id, shown.changes, now, game_id],
    )


async def set_blocked(db: Connection, game_id: int, is_blocked: bool) -> None:
    await db.run("UPDATE deliveries SET is_blocked = ? WHERE game_id = ?", [is_blocked, game_id])


async def places_of(db: Connection, game_ids: Collection[int]) -> dict[int, Place]:
    rows = await db.run(
        "SELECT id, guild_id, channel_id FROM games WHERE id IN (SELECT value FROM json_each(?))",
        [json.dumps(list(game_ids))],
    )
    return {game_id: Place(guild_id, channel_id) for game_id, guild_id, channel_id in rows}


async def move(db: Connection, game_id: int, channel_id: int) -> int | None:
    """Point the delivery at another channel. Returns the id of the message in the old one."""
    left: int | None = await db.value("SELECT message_id FROM deliveries WHERE game_id = ?", [game_id])
    await db.run(
        "UPDATE deliveries SET channel_id = ?, message_id = NULL WHERE game_id = ?", [channel_id, game_id]
    )
    return left


async def is_behind(db: Connection, game_id: int) -> bool:
    return bool(
        await db.value("SELECT behind_since IS NOT NULL FROM deliveries WHERE game_id = ?", [game_id])
    )


async def behind_in(db: Connection, channel_id: int) -> list[int]:
    return await db.column(
        "SELECT game_id FROM deliveries WHERE channel_id = ? AND behind_since IS NOT NULL", [channel_id]
    )


async def behind_in_guild(db: Connection, guild_id: int) -> list[int]:
    return await db.column(
        "SELECT id FROM deliveries INDEXED BY deliveries_behind CROSS JOIN games ON id = game_id"
        " WHERE behind_since IS NOT NULL AND guild_id = ?",
        [guild_id],
    )


async def all_behind(db: Connection, shards: Shards) -> list[int]:
    return await db.column(
        "SELECT id FROM deliveries INDEXED BY deliveries_behind CROSS JOIN games ON id = game_id"
        f" WHERE behind_since IS NOT NULL AND {shards.condition}"
    )


async def owe_pings(db: Connection, game_id: int, user_ids: Collection[int], revision: int) -> None:
    await db.run(
        "REPLACE INTO pings SELECT ?, id, ? FROM people WHERE user_id IN (SELECT value FROM json_each(?))",
        [game_id, revision, json.dumps(list(user_ids))],
    )


async def drop_ping(db: Connection, game_id: int, person_id: int | None) -> None:
    await db.run("DELETE FROM pings WHERE game_id = ? AND person_id = ?", [game_id, person_id])

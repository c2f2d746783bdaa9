"""Who wants to hear calls for players in a server, and when they last heard one or made one."""

import json

from data import guilds, people
from data.connection import Connection


async def listens(db: Connection, guild_id: int | None, user_id: int) -> bool:
    return bool(await _own(db, "listens", guild_id, user_id))


async def last_made(db: Connection, guild_id: int, user_id: int) -> float | None:
    return await _own(db, "called_at", guild_id, user_id)


async def set_listening(db: Connection, guild_id: int, user_id: int, listens: bool) -> None:
    await _set(db, "listens", guild_id, user_id, listens)


async def listeners(db: Connection, guild_id: int) -> dict[int, float]:
    """Map each listener to when they last heard a call, or 0, with the longest waiting first."""
    rows = await db.run(
        "SELECT user_id, coalesce(heard_at, 0) FROM calls JOIN people ON id = person_id"
        " WHERE guild_id = ? AND listens ORDER BY heard_at, person_id",
        [guild_id],
    )
    return dict(map(tuple, rows))


async def note_call(db: Connection, guild_id: int, caller_id: int, user_ids: list[int], now: float) -> None:
    await _set(db, "called_at", guild_id, caller_id, now)
    await db.run(
        "UPDATE calls SET heard_at = ? WHERE guild_id = ? AND person_id IN"
        " (SELECT id FROM people WHERE user_id IN (SELECT value FROM json_each(?)))",
        [now, guild_id, json.dumps(user_ids)],
    )


async def drop_idle(db: Connection, guild_id: int, before: float) -> None:
    """Delete the rows of those who do not listen, once the limit on calling no longer needs them."""
    dropped = await db.column(
        "DELETE FROM calls WHERE guild_id = ? AND NOT listens AND coalesce(called_at, 0) < ?"
        " RETURNING person_id",
        [guild_id, before],
    )
    await people.drop_unneeded(db, dropped)


async def _own(db: Connection, column: str, guild_id: int | None, user_id: int) -> float | None:
    value: float | None = await db.value(
        f"SELECT {column} FROM calls JOIN people ON id = person_id WHERE guild_id = ? AND user_id = ?",
        [guild_id, user_id],
    )
    return value


async def _set(db: Connection, column: str, guild_id: int, user_id: int, value: float) -> None:
    await guilds.ensure(db, guild_id)
    await db.run(
        f"INSERT INTO calls (guild_id, person_id, {column}) VALUES (?1, ?2, ?3)"
        f" ON CONFLICT DO UPDATE SET {column} = ?3",
        [guild_id, await people.ensure(db, user_id), value],
    )

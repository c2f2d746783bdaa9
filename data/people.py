"""The link from Discord users to the anonymous numbers that the other tables use."""

import json
from collections.abc import Sequence
from typing import Any

from data.connection import Connection


async def find(db: Connection, user_id: int) -> int | None:
    person_id: int | None = await db.value("SELECT id FROM people WHERE user_id = ?", [user_id])
    return person_id


async def ensure(db: Connection, user_id: int) -> int:
    person_id: int = await find(db, user_id) or await db.value(
        "INSERT INTO people (user_id) VALUES (?) RETURNING id", [user_id]
    )
    return person_id


async def wants_pings(db: Connection, user_id: int) -> bool:
    return bool(await db.value("SELECT pings FROM people WHERE user_id = ?", [user_id]) != 0)


async def set_pings(db: Connection, user_id: int, pings: bool) -> None:
    person_id = await ensure(db, user_id)
    await db.run("UPDATE people SET pings = ? WHERE id = ?", [pings, person_id])
    await drop_unneeded(db, [person_id])


async def drop_unneeded(db: Connection, person_ids: Sequence[int | None]) -> None:
    """Keep nobody who has neither a seat nor a setting, such as an invited person who never came."""
    await db.run(
        "DELETE FROM people WHERE id IN (SELECT value FROM json_each(?)) AND pings"
        " AND NOT EXISTS (SELECT * FROM seats WHERE person_id = people.id)",
        [json.dumps(person_ids)],
    )


async def forget(db: Connection, user_id: int) -> None:
    await db.run("DELETE FROM standings WHERE person_id = ?", [await find(db, user_id)])
    # Pages keep stray copies of rows that have moved, which deleting one row would leave behind.
    # Emptying the table makes secure_delete zero every page of it.
    others = await db.run("SELECT * FROM people WHERE user_id != ?", [user_id])
    await db.run("DELETE FROM people")
    await db.run_many("INSERT INTO people VALUES (?, ?, ?)", map(tuple, others))


async def games_after(db: Connection, user_id: int, game_id: int, limit: int) -> list[dict[str, Any]]:
    """The user's next games as they are stored, with nothing about anyone else but their colours."""
    rows = await db.run(
        """SELECT games.id, games.game, games.guild_id, channel_id, options, began_at, ended_at, seat,
               fate, score, rating_after,
               (SELECT json_group_array(colour)
                FROM (SELECT colour FROM seats WHERE game_id = games.id ORDER BY seat)) AS colours,
               (SELECT json_group_array(text)
                FROM (SELECT text FROM entries WHERE game_id = games.id ORDER BY number)) AS log
           FROM people JOIN seats ON seats.person_id = people.id JOIN games ON games.id = seats.game_id
           LEFT JOIN results USING (game_id, seat)
           WHERE user_id = ? AND seats.game_id > ? ORDER BY seats.game_id LIMIT ?""",
        [user_id, game_id, limit],
    )
    return [dict(row) for row in rows]

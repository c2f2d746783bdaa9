"""The link from Discord users to the anonymous numbers that the other tables use."""

import json
from collections.abc import Sequence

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

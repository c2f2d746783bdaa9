import asyncio

import aiosqlite

from data.connection import Connection


async def test_a_late_collected_cursor_does_not_disturb_the_next_write(tmp_path, monkeypatch):
    execute, garbage = aiosqlite.Connection.executemany, []

    async def leaving_garbage(*arguments):
        garbage.append(await execute(*arguments))
        return garbage[-1]

    monkeypatch.setattr(aiosqlite.Connection, "executemany", leaving_garbage)
    db = await Connection.open(tmp_path / "numbers.db")
    try:
        async with db.transaction():
            await db.run("CREATE TABLE numbers (value)")
            for _round in range(200):
                await db.run_many("INSERT INTO numbers VALUES (?)", [(0,)])
                writing = asyncio.create_task(db.run_many("INSERT INTO numbers VALUES (?)", [(1,)] * 2000))
                await asyncio.sleep(0.0005)
                garbage.clear()
                await writing
        assert await db.value("SELECT count(*) FROM numbers") == 200 * 2001
    finally:
        await db.close()

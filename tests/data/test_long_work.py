"""Long work leaves the database free between its steps."""

import asyncio

from bot.sessions.people.accounts import Preferences
from bot.sessions.timers.table import TimerKind
from bot.sessions.times import GUILD_DATA_LIFE
from data.timers import Timer
from tests.data.files import multiply, query
from tests.process.stock import open_services


async def purging(services, path):
    [(guild_id,)] = query(path, "UPDATE guilds SET removed_at = 0 RETURNING id")
    timer = Timer(TimerKind.REMOVAL, guild_id, guild_id, 0, 0, 0)
    return guild_id, asyncio.create_task(services.servers.attend(timer, GUILD_DATA_LIFE))


async def test_other_writes_get_in_all_through_a_purge(path):
    multiply(path, 500)
    left = set()
    async with open_services(path) as services:
        _guild_id, purge = await purging(services, path)
        while not purge.done():
            await services.accounts.save_preferences(1, Preferences())
            left |= set(query(path, "SELECT count(*) FROM games"))
        await purge
    assert len(left) > 10
    assert [
        query(path, f"SELECT * FROM {table}") for table in ("guilds", "entries", "people", "ratings")
    ] == [[]] * 4


async def test_a_purge_stops_if_the_server_comes_back(path):
    multiply(path, 500)
    async with open_services(path) as services:
        guild_id, purge = await purging(services, path)
        while query(path, "SELECT count(*) FROM games") == [(500,)]:
            await services.accounts.save_preferences(1, Preferences())
        await services.servers.joined(guild_id)
        await purge
    assert query(path, "SELECT count(*) > 0 FROM games") == [(1,)]
    assert len(query(path, "SELECT * FROM ratings")) == 2

"""The daily pruning, in steps short enough that nobody's move waits for them."""

import asyncio

from bot.features.upkeep.timers import Chore
from bot.sessions.people.erasing import BREATH_SECONDS
from bot.sessions.timers.table import Timer, Timers
from bot.sessions.times import DAY
from data import pruning
from data.database import Database


async def prune(database: Database, timers: Timers, _timer: Timer, now: float) -> None:
    last_id = 0
    while True:
        async with database.transaction() as db:
            if not (last_id := await pruning.prune_people(db, last_id, now)):
                await pruning.prune_deliveries(db)
                await timers.set_global(db, Chore.PRUNING, after=DAY)
                return
        await asyncio.sleep(BREATH_SECONDS)

"""The journal, pruning and backups, put on the timers. Of several processes, shard 0's does them for all."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.sessions.clock import HOUR
from bot.sessions.services import Services
from bot.sessions.timers.loop import Handler, TimerLoop
from bot.sessions.timers.table import Kind
from bot.features.upkeep.backups import Backups
from bot.features.upkeep.journal import Journal
from bot.features.upkeep.pruning import prune
from data.daily_backups import DailyBackups
from data.database import Database


class Chores:
    def __init__(self, database: Database, services: Services, backups: DailyBackups | None) -> None:
        self._database = database
        self._services = services
        self._journal = Journal(database, services.timers, services.clock)
        services.store.follow_with(self._journal.note_change)
        self.handlers: dict[Kind, Handler] = {
            Kind.SUMMARY: self._journal.sum_up,
            Kind.PRUNING: partial(prune, database, services.timers),
        }
        if backups and backups.keep:
            self.handlers[Kind.BACKUP] = Backups(database, services.timers, services.clock, backups).attend

    @asynccontextmanager
    async def running(self, loop: TimerLoop) -> AsyncIterator[None]:
        if self._services.shards.hold(None):
            async with self._database.transaction() as db:
                await self._services.timers.set_global(db, Kind.SUMMARY, after=HOUR)
                await self._services.timers.set_global(db, Kind.PRUNING, after=HOUR)
                # At once, since the host may have restarted the bot to mend a backup that failed.
                if Kind.BACKUP in self.handlers:
                    await self._services.timers.set_global(db, Kind.BACKUP, after=0)
        loop.uptime.follow_with(self._journal.note_errors)
        with self._journal.counting_errors():
            yield

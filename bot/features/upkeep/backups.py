"""The daily backup."""

import asyncio
import logging

from bot.features.upkeep.timers import Chore
from bot.sessions.timers.table import Timer, Timers
from bot.sessions.times import DAY, HOUR, TimeSource
from data import health
from data.daily_backups import BackupFailed, DailyBackups
from data.database import Database

log = logging.getLogger(__name__)


class Backups:
    def __init__(
        self, database: Database, timers: Timers, time_source: TimeSource, folder: DailyBackups
    ) -> None:
        self._database = database
        self._timers = timers
        self._time = time_source
        self._folder = folder

    async def attend(self, _timer: Timer, now: float) -> None:
        """Back up if the folder shows that one is due, so that a restart neither skips nor adds one."""
        failure = None
        try:
            due_at = await asyncio.to_thread(self._back_up_if_due, now)
        except BackupFailed as error:
            log.error("The daily backup failed, and will be tried again in an hour. %s", error)
            failure, due_at = str(error), now + HOUR
        async with self._database.transaction() as db:
            await health.note_backup(db, failure)
            await self._timers.set_global(db, Chore.BACKUP, after=due_at - self._time.now())

    def _back_up_if_due(self, now: float) -> float:
        """Make a backup if the latest is a day old, and return when the next one is due."""
        latest = self._folder.latest(now)
        if latest and now < latest.made_at + DAY:
            return latest.made_at + DAY
        log.info("Saved and checked the daily backup, %s", self._folder.make(now))
        return now + DAY

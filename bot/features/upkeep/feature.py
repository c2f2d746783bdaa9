"""The journal, pruning and backups, put on the timers."""

from functools import partial

from bot.cogs.feature import Core, Feature
from bot.features.upkeep.backups import Backups
from bot.features.upkeep.journal import Journal
from bot.features.upkeep.pruning import prune
from bot.features.upkeep.timers import Chore
from bot.sessions.services import Services
from bot.sessions.times import HOUR


class UpkeepFeature(Feature):
    def __init__(self, services: Services) -> None:
        self._journal = Journal(services.database, services.timers, services.time)

    async def install(self, core: Core) -> None:
        database, timers, clock = core.services.database, core.services.timers, core.services.time
        core.services.store.follow_with(self._journal.note_change)
        core.uptime.follow_with(self._journal.note_errors)
        core.resources.enter_context(self._journal.counting_errors())
        timers.handle(Chore.SUMMARY, self._journal.sum_up)
        timers.handle(Chore.PRUNING, partial(prune, database, timers))
        first_due = {Chore.SUMMARY: HOUR, Chore.PRUNING: HOUR}
        if core.backups and core.backups.keep:
            timers.handle(Chore.BACKUP, Backups(database, timers, clock, core.backups).attend)
            # At once, since the host may have restarted the bot to mend a backup that failed.
            first_due[Chore.BACKUP] = 0
        if core.services.shards.hold(None):
            async with database.transaction() as db:
                for chore, seconds in first_due.items():
                    await timers.set_global(db, chore, after=seconds)

"""The journal, pruning and backups, put on the timers."""

from functools import partial

from bot.cogs.feature import Feature, Host
from bot.features.upkeep.backups import Backups
from bot.features.upkeep.journal import Journal
from bot.features.upkeep.pruning import prune
from bot.features.upkeep.timers import Chore
from bot.sessions.clock import HOUR
from bot.sessions.services import Services


class UpkeepFeature(Feature):
    def __init__(self, services: Services) -> None:
        self._journal = Journal(services.database, services.timers, services.clock)

    async def install(self, host: Host) -> None:
        database, timers, clock = host.services.database, host.services.timers, host.services.clock
        host.services.store.follow_with(self._journal.note_change)
        host.uptime.follow_with(self._journal.note_errors)
        host.resources.enter_context(self._journal.counting_errors())
        timers.handle(Chore.SUMMARY, self._journal.sum_up)
        timers.handle(Chore.PRUNING, partial(prune, database, timers))
        first_due = {Chore.SUMMARY: HOUR, Chore.PRUNING: HOUR}
        if host.backups and host.backups.keep:
            timers.handle(Chore.BACKUP, Backups(database, timers, clock, host.backups).attend)
            # At once, since the host may have restarted the bot to mend a backup that failed.
            first_due[Chore.BACKUP] = 0
        if host.services.shards.hold(None):
            async with database.transaction() as db:
                for chore, seconds in first_due.items():
                    await timers.set_global(db, chore, after=seconds)

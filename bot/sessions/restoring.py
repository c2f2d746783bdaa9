"""Restores a backup, without bringing back used game numbers, old links, or people who were deleted."""

from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple, TypeAlias

from bot.computer.workers import Workers
from bot.sessions.places import Caller, Place, Shards
from bot.sessions.services import Services
from bot.sessions.times import TimeSource
from data import guilds
from data.backup import name_for_copy
from data.database import Database
from data.errors import StorageError, Trouble
from data.ledger import Ledger, read_ledger
from data.restore import inherit_erasures, replacing, retire_numbers_and_links
from data.restored_games import put_back, put_back_events

Connect: TypeAlias = Callable[[Services], object]
"""Connects the features to the services, so that repeated deletions and acts have their consequences."""


class Restored(NamedTuple):
    kept: Path | None
    """The new name of the database that was there."""
    repeated: Counter[str] | None
    """How many of each thing were done again. None if nothing could be."""


async def restore(
    backup: Path, path: Path, time_source: TimeSource, connect: Connect, *, upgrade: bool = True
) -> Restored:
    """Replace the database. Without `upgrade`, the copy stays fit for the release that wrote it."""
    kept, repeated = name_for_copy(path, "replaced"), None
    with replacing(path, backup, kept) as draft:
        if (saved := read_ledger(draft)) is None:
            raise StorageError(Trouble.CORRUPT, backup)
        replaced = read_ledger(path)
        if replaced and not replaced.follows(saved):
            replaced = None
        retire_numbers_and_links(draft, saved, replaced, time_source.now())
        if upgrade:
            repeated = await _bring_up_to_date(draft, saved, replaced, time_source, connect)
    return Restored(kept if kept.exists() else None, repeated)


async def _bring_up_to_date(
    draft: Path, saved: Ledger, replaced: Ledger | None, time_source: TimeSource, connect: Connect
) -> Counter[str] | None:
    async with AsyncExitStack() as resources:
        database, workers = await Database.open(draft), Workers()
        resources.push_async_callback(database.close)
        resources.callback(workers.close)
        services = Services(database, time_source, SystemRandom(), Shards(), workers)
        connect(services)
        repeated = await _repeat(database, services, saved, replaced) if replaced else None
        async with database.transaction() as db:
            await put_back(db, time_source.now())
            await put_back_events(db, time_source.now())
    return repeated


async def _repeat(database: Database, services: Services, saved: Ledger, replaced: Ledger) -> Counter[str]:
    """Do again, as the bot itself does them, the deletions and managers' acts that the backup lacks."""
    done: Counter[str] = Counter()
    async with database.transaction() as db:
        await inherit_erasures(db, replaced)
    for guild_id, removed_at in replaced.guilds_erased_since(saved).items():
        async with database.transaction() as db:
            await guilds.set_removed(db, guild_id, removed_at)
        await services.eraser.erase_server(guild_id, removed_at)
        done["servers deleted"] += 1
    for repeat in services.after_restore:
        done += await repeat(saved, replaced)
    # The record of an act stores the person whom it concerns, who may have been deleted since.
    concerned = (*replaced.bars_set_since(saved), *replaced.bars_lifted_since(saved))
    stored_again = {member.user_id for member in concerned} - set(replaced.user_ids.values())
    for user_id in sorted(replaced.people_erased_since(saved) | stored_again):
        await services.accounts.forget(Caller(user_id, Place(None, 0)))
        done["people deleted"] += 1
    return done

"""After a restore, repeats the voids and bars that managers have made or lifted since the backup."""

from collections import Counter
from contextlib import suppress

from bot.features.moderation.service import Moderation
from bot.rules.errors import Refusal
from bot.sessions.places import Caller, Place
from data.ledger import Ledger

_NOBODY = 0
"""The user id of a manager who is no longer known."""


async def repeat_acts(moderation: Moderation, saved: Ledger, replaced: Ledger) -> Counter[str]:
    done: Counter[str] = Counter()
    for game_id, (guild_id, manager) in replaced.voids.items():
        # It may be void already, or not yet over.
        with suppress(Refusal):
            await moderation.void(_manager(guild_id, manager), game_id)
            done["games voided"] += 1
    for member in replaced.bars_set_since(saved):
        await moderation.bar(_manager(member.guild_id, replaced.barred_by.get(member)), member.user_id)
        done["bars set"] += 1
    for member in replaced.bars_lifted_since(saved):
        with suppress(Refusal):
            await moderation.unbar(_manager(member.guild_id), member.user_id)
            done["bars lifted"] += 1
    return done


def _manager(guild_id: int, user_id: int | None = None) -> Caller:
    return Caller(user_id or _NOBODY, Place(guild_id, 0), manages_server=True)

"""After a restore, repeats what managers have done to the standings since the backup."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.features.moderation.service import Moderation
from bot.rules.errors import Refusal
from bot.sessions.places import Caller, Place
from data.ledger import Ledger

_NOBODY = 0
"""The user id of a manager who is no longer known."""


class _Repeat(NamedTuple):
    at: float
    counted_as: str
    do: Callable[[], Awaitable[None]]


async def repeat_acts(moderation: Moderation, saved: Ledger, replaced: Ledger) -> Counter[str]:
    done: Counter[str] = Counter()
    # In the order that they were made, since a bar keeps someone from the titles of later seasons only.
    for repeat in sorted(_repeats(moderation, saved, replaced), key=lambda each: each.at):
        # The backup may have the act already, or lack the game's result.
        with suppress(Refusal):
            await repeat.do()
            done[repeat.counted_as] += 1
    return done


def _repeats(moderation: Moderation, saved: Ledger, replaced: Ledger) -> Iterator[_Repeat]:
    for game_id, (guild_id, manager) in replaced.voids.items():
        # First of all, so that no season is closed on a title that a void then moves.
        yield _Repeat(0, "games voided", partial(moderation.void, _manager(guild_id, manager), game_id))
    for member in replaced.bars_set_since(saved):
        caller = _manager(member.guild_id, replaced.barred_by.get(member))
        yield _Repeat(replaced.bars[member], "bars set", partial(moderation.bar, caller, member.user_id))
    for member in replaced.bars_lifted_since(saved):
        unbar = partial(moderation.unbar, _manager(member.guild_id), member.user_id)
        yield _Repeat(replaced.unbarred_at.get(member, 0), "bars lifted", unbar)
    for season in replaced.closed_seasons:
        caller = _manager(season.guild_id, season.manager, season.channel_id)
        close = partial(moderation.close_season_again, caller, season.number, season.closed_at)
        yield _Repeat(season.closed_at, "seasons closed", close)


def _manager(guild_id: int, user_id: int | None = None, channel_id: int | None = None) -> Caller:
    return Caller(user_id or _NOBODY, Place(guild_id, channel_id or 0), manages_server=True)

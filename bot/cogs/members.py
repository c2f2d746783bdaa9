"""Who is still in a server. Discord tells a bot of people leaving only with a privileged intent."""

from contextlib import suppress

import discord
from cachetools import LRUCache

from bot.cogs.access import Directory
from bot.cogs.requests import DISCORD_ERRORS
from bot.sessions.times import MINUTE, TimeSource

_REMEMBERED = 10_000
_LOOKUP_SECONDS = 1
_ROLES_TRUSTED_SECONDS = 10 * MINUTE
_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013


class Members:
    def __init__(self, directory: Directory, time_source: TimeSource) -> None:
        self._directory = directory
        self._time = time_source
        self._confirmed: LRUCache[tuple[int | None, int], tuple[float, discord.Member]] = LRUCache(
            _REMEMBERED
        )

    async def has_left(self, guild_id: int | None, user_id: int, max_age: float = 0) -> bool:
        """Whether the user has left the server. Discord is asked at most once in `max_age` seconds.

        It is True only on Discord's word, so that an outage takes nothing from anybody.
        """
        if (guild := self._directory.guild(guild_id)) is None:
            return False
        if self.lately_confirmed(guild.id, user_id, max_age):
            return False
        return bool(await self._directory.tasks.wait_at_most(_LOOKUP_SECONDS, self._ask(guild, user_id)))

    def lately_confirmed(
        self, guild_id: int | None, user_id: int, max_age: float = _ROLES_TRUSTED_SECONDS
    ) -> discord.Member | None:
        """The member as `has_left` last found them, unless that was too long ago."""
        confirmed_at, member = self._confirmed.get((guild_id, user_id)) or (0, None)
        return member if 0 <= self._time.now() - confirmed_at < max_age else None

    async def _ask(self, guild: discord.Guild, user_id: int) -> bool:
        with suppress(*DISCORD_ERRORS):
            try:
                member = await guild.fetch_member(user_id)
            except discord.NotFound as error:
                return error.code in (_UNKNOWN_MEMBER, _UNKNOWN_USER)
            self._confirmed[guild.id, user_id] = self._time.now(), member
        return False

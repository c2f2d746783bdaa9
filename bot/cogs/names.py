"""People's names, kept only in memory.

A client shows a mention that does not ping as an unknown user, unless it happens to have met them.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

import discord

from bot.cogs.access import Directory
from bot.cogs.outlets import DISCORD_ERRORS
from bot.sessions.clock import DAY, Clock
from bot.views.page import Page

_MENTION = re.compile(r"<@(\d+)>")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:#]")
_REMEMBERED = 10_000
_LOOKUP_SECONDS = 1


class Names:
    def __init__(self, directory: Directory, clock: Clock) -> None:
        self._directory = directory
        self._clock = clock
        self._known: OrderedDict[tuple[int | None, int], tuple[float, str | None]] = OrderedDict()

    def learn(self, guild_id: int | None, user: discord.abc.User) -> None:
        self._remember(guild_id, user.id, "".join(filter(str.isprintable, user.display_name)))

    async def written_out(self, page: Page, guild_id: int | None) -> Page:
        """A mention stays one if it pings, or if Discord will not tell us the name in time."""
        unpinged = set(map(int, _MENTION.findall(page.lead + page.text))).difference(page.pings)
        known = await self._of(guild_id, unpinged)

        def name(mention: re.Match[str]) -> str:
            return _as_text(known[user_id]) if (user_id := int(mention[1])) in known else mention[0]

        return replace(page, lead=_MENTION.sub(name, page.lead), text=_MENTION.sub(name, page.text))

    async def plain(self, guild_id: int | None, user_ids: Collection[int]) -> list[str]:
        """For where there is no markup. A name that cannot be had in time is left out."""
        return list((await self._of(guild_id, user_ids)).values())

    async def _of(self, guild_id: int | None, user_ids: Collection[int]) -> dict[int, str]:
        def entry(user_id: int) -> tuple[float, str | None]:
            return self._known.get((guild_id, user_id), (0, None))

        oldest = self._clock.now() - DAY
        if unknown := [each for each in user_ids if entry(each)[0] <= oldest]:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOKUP_SECONDS):
                    await asyncio.gather(*(self._look_up(guild_id, user_id) for user_id in unknown))
        return {each: name for each in user_ids if (name := entry(each)[1]) is not None}

    async def _look_up(self, guild_id: int | None, user_id: int) -> None:
        with suppress(*DISCORD_ERRORS):
            if guild := self._directory.guild(guild_id):
                with suppress(discord.NotFound):
                    return self.learn(guild_id, await guild.fetch_member(user_id))
            try:
                return self.learn(guild_id, await self._directory.client.fetch_user(user_id))
            except discord.NotFound:
                self._remember(guild_id, user_id, None)
        return None

    def _remember(self, guild_id: int | None, user_id: int, name: str | None) -> None:
        self._known[guild_id, user_id] = self._clock.now(), name
        self._known.move_to_end((guild_id, user_id))
        if len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)


def _as_text(name: str) -> str:
    """With an @, as Discord shows a mention, so that nobody can pass for the computer."""
    return discord.utils.escape_mentions("@" + _MARKUP.sub(r"\\\g<0>", name))

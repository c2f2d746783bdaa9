"""People's names, kept only in memory.

A client shows a mention that does not ping as an unknown user, unless it happens to have met them.
"""

import asyncio
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

import discord
from cachetools import LRUCache

from bot.cogs.access import Directory
from bot.cogs.requests import DISCORD_ERRORS
from bot.sessions.times import DAY, TimeSource
from bot.views.escaping import as_text
from bot.views.page import Image, Page
from rendering.scene import PeopleScene

_MENTION = re.compile(r"<@(\d+)>")
_REMEMBERED = 10_000
LOOKUP_SECONDS = 1


class Names:
    def __init__(self, directory: Directory, time_source: TimeSource) -> None:
        self._directory = directory
        self._time = time_source
        self._known: LRUCache[tuple[int | None, int], tuple[float, tuple[str, ...]]] = LRUCache(_REMEMBERED)
        """When each user was learnt, with their display name and username, if Discord knows them."""

    def learn(self, guild_id: int | None, user: discord.abc.User) -> None:
        self._remember(guild_id, user.id, ("".join(filter(str.isprintable, user.display_name)), user.name))

    async def written_out(self, page: Page, guild_id: int | None, seconds: float = LOOKUP_SECONDS) -> Page:
        """Replace the page's mentions with names, except those that ping or cannot be looked up in time."""
        note = page.notification
        mentioned = _MENTION.findall(page.lead + page.text + (note.text if note else ""))
        unpinged = set(map(int, mentioned)).difference(page.pings)
        scenes = (image.scene for image in page.images if isinstance(image.scene, PeopleScene))
        pictured = {user_id for scene in scenes for user_id in scene.people if user_id}
        known = await self._of(guild_id, unpinged | pictured, seconds)

        def name(mention: re.Match[str]) -> str:
            user_id = int(mention[1])
            return _as_mention(known[user_id][0]) if user_id in known and user_id in unpinged else mention[0]

        def named(image: Image) -> Image:
            if not isinstance(scene := image.scene, PeopleScene):
                return image
            pairs = zip(scene.people, scene.names, strict=True)
            names = tuple(known.get(user_id or 0, ()) + fallback for user_id, fallback in pairs)
            return image._replace(scene=replace(scene, names=names))

        lead, text = (_MENTION.sub(name, words) for words in (page.lead, page.text))
        note = note and replace(note, text=_MENTION.sub(name, note.text))
        return replace(page, lead=lead, text=text, images=list(map(named, page.images)), notification=note)

    async def plain(self, guild_id: int | None, user_ids: Collection[int]) -> list[str]:
        """The users' names as plain text, leaving out any that cannot be looked up in time."""
        return [names[0] for names in (await self._of(guild_id, user_ids, LOOKUP_SECONDS)).values()]

    async def _of(
        self, guild_id: int | None, user_ids: Collection[int], seconds: float
    ) -> dict[int, tuple[str, ...]]:
        def entry(user_id: int) -> tuple[float, tuple[str, ...]]:
            return self._known.get((guild_id, user_id)) or (0, ())

        oldest = self._time.now() - DAY
        if unknown := [each for each in user_ids if entry(each)[0] <= oldest]:
            wait = self._directory.tasks.wait_at_most
            await asyncio.gather(*(wait(seconds, self._ask_discord(guild_id, each)) for each in unknown))
        return {each: names for each in user_ids if (names := entry(each)[1])}

    async def _ask_discord(self, guild_id: int | None, user_id: int) -> None:
        with suppress(*DISCORD_ERRORS):
            if guild := self._directory.guild(guild_id):
                with suppress(discord.NotFound):
                    return self.learn(guild_id, await guild.fetch_member(user_id))
            try:
                return self.learn(guild_id, await self._directory.client.fetch_user(user_id))
            except discord.NotFound:
                self._remember(guild_id, user_id, ())
        return None

    def _remember(self, guild_id: int | None, user_id: int, names: tuple[str, ...]) -> None:
        self._known[guild_id, user_id] = self._time.now(), names


def _as_mention(name: str) -> str:
    """Write a name with an @, as Discord shows a mention, so that nobody can pass for the computer."""
    return discord.utils.escape_mentions("@" + as_text(name))

"""An action's pages, as answers to an interaction."""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import Final

import discord

from bot.actions.context import Origin
from bot.cogs.access import Directory
from bot.cogs.names import Names
from bot.cogs.outlets import DISCORD_ERRORS, OutOfReach, is_refusal
from bot.cogs.payload import Payload
from bot.cogs.reply import Reply
from bot.locale import language_of
from bot.sessions.places import Place, PlaceKind
from bot.views.page import Page

log = logging.getLogger(__name__)

_EDITIONS = 9973
_A_WEEK_IN_MINUTES: Final = 10080
"""The longest before a thread is archived, since a turn can take days."""


class DiscordConversation:
    def __init__(self, reply: Reply, directory: Directory, names: Names) -> None:
        self._reply = reply
        self._names = names
        self._interaction = interaction = reply.interaction
        self._place = directory.place_of(interaction)
        self.origin = Origin.COMMAND
        if reply.clicked:
            self.origin = Origin.PRIVATE_CONTROL if reply.clicked.flags.ephemeral else Origin.PUBLIC_CONTROL
        self.obstacle = reply.access.obstacle
        self.can_attach = reply.access.can_attach
        self.max_upload_bytes = interaction.filesize_limit
        self.own_language = language_of(interaction.locale.value)
        self.local_language = directory.language(self._place, None)
        self.is_in_thread = isinstance(interaction.channel, discord.Thread)
        self.can_open_thread = self._home_for_threads() is not None

    async def tell(self, page: Page | str) -> None:
        for part in (await self._adapted(page)).parts():
            await self._reply.tell(await Payload.of(part))

    async def turn_to(self, page: Page | str) -> None:
        first, *others = (await self._adapted(page)).parts()
        if (clicked := self._reply.clicked) and self.origin is Origin.PRIVATE_CONTROL and not others:
            # A message never goes back from Components V2.
            payload = await Payload.of(replace(first, is_board=first.is_board or clicked.flags.components_v2))
            try:
                await self._reply.edit(clicked.id, replace(payload, edition=self._interaction.id % _EDITIONS))
            except (OutOfReach, discord.HTTPException) as error:
                # The message may be gone, or a click just before this one may have changed its layout.
                if not (isinstance(error, OutOfReach) or is_refusal(error)):
                    raise
            else:
                return
        await self.tell(page)

    async def publish(self, page: Page) -> None:
        await self._reply.post(await Payload.of(await self._adapted(page)))

    async def dismiss(self) -> None:
        if self._reply.clicked and self.origin is Origin.PRIVATE_CONTROL:
            await self._reply.delete(self._reply.clicked.id)

    async def please_wait(self) -> None:
        await self._reply.acknowledge(spinner=True)

    async def open_thread(self, name: str) -> Place | None:
        if (home := self._home_for_threads()) is None:
            return None
        try:
            thread = await home.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=_A_WEEK_IN_MINUTES
            )
        except DISCORD_ERRORS as error:
            log.warning("Could not open a thread: %s", error)
            return None
        with suppress(*DISCORD_ERRORS):
            await thread.add_user(self._interaction.user)
        return replace(self._place, channel_id=thread.id)

    async def _adapted(self, page: Page | str) -> Page:
        page = await self._names.written_out(
            Page(page) if isinstance(page, str) else page, self._place.guild_id
        )
        return page if self.can_attach else page.in_words()

    def _home_for_threads(self) -> discord.TextChannel | None:
        channel, permissions = self._interaction.channel, self._interaction.app_permissions
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        allowed = permissions.create_public_threads and permissions.send_messages_in_threads
        is_member = self._place.kind is PlaceKind.SERVER and permissions.view_channel
        return home if allowed and is_member and isinstance(home, discord.TextChannel) else None

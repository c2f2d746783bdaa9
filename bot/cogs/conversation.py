"""An action's pages, as answers to an interaction."""

from dataclasses import replace

import discord

from bot.actions.context import Origin
from bot.cogs.access import Directory
from bot.cogs.delivery.outlets import OutOfReach
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.modal import modal_of
from bot.cogs.names import Names
from bot.cogs.payload import Payload
from bot.cogs.reply import Reply
from bot.cogs.requests import is_refusal
from bot.cogs.threads import Threads
from bot.locale import Phrase, _, language_of
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.views.page import Page

_EDITIONS = 9973


class DiscordConversation:
    can_tap = False

    def __init__(self, reply: Reply, directory: Directory, names: Names, threads: Threads) -> None:
        self._reply = reply
        self._directory = directory
        self._names = names
        self._threads = threads
        self._interaction = interaction = reply.interaction
        self._place = directory.place_of(interaction)
        self.origin = Origin.COMMAND
        if reply.clicked:
            # A game's own message is the game's even where Discord has made it private.
            is_private = reply.clicked.flags.ephemeral and not Stamp.on(reply.clicked)
            self.origin = Origin.PRIVATE_CONTROL if is_private else Origin.PUBLIC_CONTROL
        self.obstacle = reply.access.obstacle
        self.can_attach = reply.access.can_attach
        self.max_upload_bytes = interaction.filesize_limit
        self.own_language = language_of(interaction.locale.value)
        self.local_language = directory.language(self._place, None)
        self.is_in_thread = isinstance(channel := interaction.channel, discord.Thread)
        self.is_in_text_channel = channel is not None and channel.type is discord.ChannelType.text
        self.is_in_private_thread = isinstance(channel, discord.Thread) and channel.is_private()
        self.can_open_thread = threads.home_for(self._place) is not None

    async def tell(self, page: Page | str) -> None:
        if isinstance(page, Page) and page.form:
            if await self._reply.open_modal(modal_of(page.form)):
                return
            page = _("I was too slow to open the form. Please press the button again.")
        for part in (await self._adapted(page)).parts():
            await self._reply.tell(await Payload.of(part))

    async def turn_to(self, page: Page | str) -> None:
        first, *others = (await self._adapted(page)).parts()
        if (
            (clicked := self._reply.clicked)
            and self.origin is Origin.PRIVATE_CONTROL
            and not (others or first.form)
        ):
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

    async def open_thread(self, session: Session) -> GameThread | None:
        return await self._threads.open(session)

    def can_see(self, channel_id: int) -> bool:
        place = replace(self._place, channel_id=channel_id)
        return place == self._place or self._directory.can_see(self._interaction.user, place)

    async def ask_if_can_see(self, channel_id: int) -> bool:
        place = replace(self._place, channel_id=channel_id)
        return place == self._place or await self._directory.ask_if_can_see(self._interaction.user, place)

    def can_play_in(self, channel_id: int) -> bool:
        place = replace(self._place, channel_id=channel_id)
        return self.can_see(channel_id) and self._directory.can_post_in(place)

    def missing_permissions(self, channel_id: int) -> list[Phrase]:
        return self._directory.missing_permissions(replace(self._place, channel_id=channel_id))

    async def _adapted(self, page: Page | str) -> Page:
        page = await self._names.written_out(
            Page(page) if isinstance(page, str) else page, self._place.guild_id
        )
        return page if self.can_attach else page.in_words()

"""An action's pages, as answers to an interaction."""

from dataclasses import replace

import discord

from bot.actions.context import Origin
from bot.cogs.access import Directory
from bot.cogs.names import Names
from bot.cogs.outlets import OutOfReach, is_refusal
from bot.cogs.payload import Payload
from bot.cogs.reply import Reply
from bot.cogs.threads import Threads
from bot.locale import language_of
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.sessions.places import PlaceKind
from bot.views.page import Page

_EDITIONS = 9973


class DiscordConversation:
    can_tap = False

    def __init__(self, reply: Reply, directory: Directory, names: Names, threads: Threads) -> None:
        self._reply = reply
        self._names = names
        self._threads = threads
        self._interaction = interaction = reply.interaction
        self._place = directory.place_of(interaction)
        self.origin = Origin.COMMAND
        if reply.clicked:
            self.origin = Origin.PRIVATE_CONTROL if reply.clicked.flags.ephemeral else Origin.PUBLIC_CONTROL
        self.obstacle = reply.access.obstacle
        self.can_attach = reply.access.can_attach
        self.max_upload_bytes = interaction.filesize_limit
        self.own_language = language_of(interaction.locale.value)
        is_server = self._place.kind is PlaceKind.SERVER
        self.local_language = directory.language(self._place, None if is_server else self.own_language)
        self.is_in_thread = isinstance(interaction.channel, discord.Thread)
        self.can_open_thread = threads.home_for(self._place) is not None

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

    async def open_thread(self, session: Session) -> GameThread | None:
        return await self._threads.open(session) if self.can_open_thread else None

    async def _adapted(self, page: Page | str) -> Page:
        page = await self._names.written_out(
            Page(page) if isinstance(page, str) else page, self._place.guild_id
        )
        return page if self.can_attach else page.in_words()

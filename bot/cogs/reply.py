"""Answers an interaction: in time, and with exactly one acknowledgement."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import discord

from bot.cogs.payload import Payload
from bot.views.page import Page

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""Discord allows 3. Work that takes longer than this is acknowledged first and answered afterwards."""

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Unanswerable(Exception):
    """Discord would not take our acknowledgement, so the interaction is lost."""


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._speaking = asyncio.Lock()
        self._acknowledged = False
        self._thinking = False
        self._lost = False

    @property
    def clicked(self) -> discord.Message | None:
        return self.interaction.message

    @property
    def is_click_in_private(self) -> bool:
        return self.clicked is not None and self.clicked.flags.ephemeral

    @property
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    @property
    def can_post(self) -> bool:
        """Whether a public message can be the answer itself, which needs no permission and can still ping."""
        return self.clicked is None and not self._acknowledged

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Whatever the block does or fails to do, nobody is left looking at a spinner."""
        watchdog = asyncio.create_task(self._acknowledge_soon())
        try:
            yield
        finally:
            async with self._speaking:
                watchdog.cancel()
            with suppress(Unanswerable, *DELIVERY_ERRORS):
                await self.acknowledge()
                if self._thinking:
                    await self.interaction.delete_original_response()

    async def acknowledge(self, *, spinner: bool = False) -> None:
        """A command always gets a spinner. Give a click one only if its answer will be a new message."""
        async with self._turn() as is_first:
            if is_first:
                # Private, because the answer may turn out to be a refusal or to concern a secret.
                await self.interaction.response.defer(ephemeral=True, thinking=spinner)
                self._thinking = spinner or self.clicked is None

    async def tell(self, page: Page | str) -> None:
        """Answer privately, in a new message."""
        for part in self._adapted(page).parts():
            await self._send(await Payload.of(part), private=True)

    async def turn_to(self, page: Page | str) -> None:
        """Answer privately, in place of the private message that was clicked if there is one."""
        first, *others = self._adapted(page).parts()
        if self.is_click_in_private and not others:
            await self.edit_clicked(await Payload.of(first))
        else:
            await self.tell(page)

    async def publish(self, page: Page) -> None:
        await self.post(await Payload.of(self._adapted(page)))

    async def post(self, payload: Payload) -> int:
        """Answer for all to see. Returns the message's id."""
        return await self._send(payload, private=False)

    async def edit_clicked(self, payload: Payload) -> None:
        async with self._turn() as is_first:
            if is_first:
                await self.interaction.response.edit_message(**payload.to_edit())
            else:
                await self.interaction.edit_original_response(**payload.to_edit())

    async def delete_clicked(self) -> None:
        await self.acknowledge()
        await self.interaction.delete_original_response()

    async def _send(self, payload: Payload, *, private: bool) -> int:
        async with self._turn() as is_first:
            if is_first:
                answer = await self.interaction.response.send_message(ephemeral=private, **payload.to_send())
                return answer.message_id or (await self.interaction.original_response()).id
            if self._thinking and private:
                self._thinking = False
                return (await self.interaction.edit_original_response(**payload.to_edit())).id
            if self._thinking:
                # A follow-up would take the private spinner's place, and be private too.
                await self.interaction.edit_original_response(content="…")
            return (
                await self.interaction.followup.send(ephemeral=private, wait=True, **payload.to_send())
            ).id

    def _adapted(self, page: Page | str) -> Page:
        page = Page(page) if isinstance(page, str) else page
        return page if self.may_attach else page.in_words()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[bool]:
        """One speaker at a time, who is told whether theirs must be the acknowledgement."""
        async with self._speaking:
            if self._lost:
                raise Unanswerable
            is_first = not self._acknowledged
            try:
                yield is_first
            except DELIVERY_ERRORS as error:
                # After a payload that was turned down, the interaction still waits for another.
                if not is_first or (
                    isinstance(error, discord.HTTPException) and error.status in (400, 403, 413)
                ):
                    raise
                log.warning("Discord did not take an acknowledgement: %s", error)
                self._lost = True
                raise Unanswerable from error
            self._acknowledged = True

    async def _acknowledge_soon(self) -> None:
        await asyncio.sleep(PATIENCE_SECONDS)
        with suppress(Unanswerable, *DELIVERY_ERRORS):
            await self.acknowledge()

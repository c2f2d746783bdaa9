"""Answers an interaction: in time, and with exactly one acknowledgement."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress

import discord
from discord.interactions import InteractionCallbackResponse

from bot.cogs.access import Access
from bot.cogs.delivery.outlets import OutOfReach
from bot.cogs.payload import Payload
from bot.cogs.requests import DISCORD_ERRORS, is_refusal
from bot.sessions.places import Obstacle
from bot.sessions.times import TimeSource

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""How long work may take before it is acknowledged first and answered later. Discord allows 3 seconds."""
_UPLOAD_PATIENCE_SECONDS = 0.5
"""The same limit for an answer with files, whose upload counts towards the 3 seconds."""
_QUICK_UPLOAD_BYTES = 500_000
_ALLOWED_SECONDS = 3
_REQUEST_SECONDS = 45
"""When a request with an interaction's token is cancelled. Unlike the bot's own, that blocks no other."""
_FOLLOW_UPS_OF_A_GUEST = 5
_ALREADY_ACKNOWLEDGED = 40060
_UNKNOWN_INTERACTION = 10062


class Unanswerable(OutOfReach):
    """Discord would not take our acknowledgement, so the interaction is lost."""


class Reply:
    """The answers to one interaction. It is also an `Outlet` to the channel, unless the command is secret."""

    def __init__(
        self,
        interaction: discord.Interaction,
        access: Access,
        time_source: TimeSource,
        *,
        is_secret: bool = False,
    ) -> None:
        self.interaction = interaction
        self.access = access
        self.has_failed = False
        """Whether a request has failed, so that what it sent may not have arrived, or arrived twice."""
        self.has_followed_up = False
        self.is_muted = False
        """Whether Discord has made a public answer private, as where the user may not use their own apps."""
        is_users_own = access.obstacle is Obstacle.NOT_A_MEMBER and not interaction.is_guild_integration()
        self._follow_ups_left = _FOLLOW_UPS_OF_A_GUEST if is_users_own else math.inf
        # Discord shows everyone the options of a command that is answered in public.
        self._is_secret = is_secret
        self._time = time_source
        # A longer delay than Discord allows means that our clock is wrong.
        delay = time_source.now() - interaction.created_at.timestamp()
        self._delay = delay if 0 < delay < _ALLOWED_SECONDS else 0
        self.began = time_source.now() - self._delay
        self._speaking = asyncio.Lock()
        self._acknowledged = False
        self._thinking = False
        self._lost = False
        self._original = self.clicked and self.clicked.id
        """The message that the token calls its original, where that is known."""
        self._follow_ups: set[int] = set()

    @property
    def clicked(self) -> discord.Message | None:
        return self.interaction.message

    def can_answer_with(self, payload: Payload) -> bool:
        """Whether a public message can be the answer itself, which needs no permission and can still ping."""
        is_open = not (self._acknowledged or self._lost or self._is_secret)
        return self.clicked is None and is_open and not self._is_too_late_for(payload)

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Make sure that the interaction is acknowledged in time, and that no spinner outlives the block."""
        watchdog = asyncio.create_task(self._acknowledge_soon())
        try:
            yield
        finally:
            async with self._speaking:
                watchdog.cancel()
            with suppress(Unanswerable, *DISCORD_ERRORS):
                await self.acknowledge()
                if self._thinking:
                    self._thinking = False
                    await self.interaction.delete_original_response()

    async def acknowledge(self, *, spinner: bool = False) -> None:
        """Defer the answer. A command always gets a spinner; give a click one only before a new message."""
        async with self._exclusively():
            await self._defer(spinner=spinner)

    async def tell(self, payload: Payload) -> None:
        """Send a new message that only the caller sees."""
        async with self._exclusively():
            # A click's token reaches the clicked board only while nothing else has become its original.
            if self._is_too_late_for(payload) or (self.clicked and self.access.obstacle):
                await self._defer()
            if not self._acknowledged:
                self._original = None
                await self._respond(
                    self.interaction.response.send_message(ephemeral=True, **payload.to_send())
                )
            elif self._thinking:
                await self.interaction.edit_original_response(**payload.to_edit())
                self._thinking = False
            else:
                self._spend_follow_up()
                await self.interaction.followup.send(ephemeral=True, **payload.to_send())

    async def open_modal(self, modal: discord.ui.Modal) -> bool:
        """Answer with a modal. False if it is too late, since only a first answer can be one."""
        async with self._exclusively():
            if self._acknowledged:
                return False
            await self._respond(self.interaction.response.send_modal(modal))
            # The token has no message to edit or to follow up.
            self._original, self._follow_ups_left = None, 0
            return True

    async def post(self, payload: Payload) -> int:
        async with self._exclusively():
            if self._is_secret or self.is_muted:
                raise OutOfReach
            if self.clicked or self._is_too_late_for(payload):
                await self._defer()
            if not self._acknowledged:
                answer = await self._respond(self.interaction.response.send_message(**payload.to_send()))
                self.is_muted = bool(answer and answer.is_ephemeral())
                self._original = (answer and answer.message_id) or (
                    await self.interaction.original_response()
                ).id
                return self._original
            self._spend_follow_up()
            if self._thinking:
                # A follow-up would take the private spinner's place, and be private too.
                await self.interaction.edit_original_response(content="…")
            self.has_followed_up = True
            message = await self.interaction.followup.send(wait=True, **payload.to_send())
            self._follow_ups.add(message.id)
            self.is_muted = message.flags.ephemeral
            return int(message.id)

    async def edit(self, message_id: int, payload: Payload) -> None:
        async with self._exclusively():
            if message_id in self._follow_ups:
                await self.interaction.followup.edit_message(message_id, **payload.to_edit())
                return
            self._check_original(message_id)
            if self._is_too_late_for(payload):
                await self._defer()
            if self._acknowledged:
                await self.interaction.edit_original_response(**payload.to_edit())
            else:
                await self._respond(self.interaction.response.edit_message(**payload.to_edit()))

    async def delete(self, message_id: int) -> None:
        async with self._exclusively():
            if message_id in self._follow_ups:
                await self.interaction.followup.delete_message(message_id)
                return
            self._check_original(message_id)
            await self._defer()
            await self.interaction.delete_original_response()

    def _spend_follow_up(self) -> None:
        if not self._follow_ups_left:
            raise OutOfReach
        self._follow_ups_left -= 1

    def _check_original(self, message_id: int) -> None:
        if message_id != self._original:
            raise OutOfReach

    def _is_too_late_for(self, payload: Payload) -> bool:
        size = sum(len(upload.data) for upload in payload.uploads)
        is_late = self._time.now() - self.began > _UPLOAD_PATIENCE_SECONDS
        return size > (0 if is_late else _QUICK_UPLOAD_BYTES)

    async def _defer(self, *, spinner: bool = False) -> None:
        if not self._acknowledged:
            # Private, because the answer may turn out to be a refusal or to concern a secret.
            await self._respond(self.interaction.response.defer(ephemeral=True, thinking=spinner))
            if spinner or self.clicked is None:
                self._thinking, self._original = True, None

    async def _respond(
        self, answering: Awaitable[InteractionCallbackResponse[discord.Client] | None]
    ) -> InteractionCallbackResponse[discord.Client] | None:
        try:
            answer = await answering
        except asyncio.CancelledError:
            # It may have arrived, and a later answer would take its 40060 for its own.
            self._lost = True
            raise
        except DISCORD_ERRORS as error:
            code = error.code if isinstance(error, discord.HTTPException) else None
            if code != _ALREADY_ACKNOWLEDGED:
                # After a payload that was turned down, the interaction still waits for another.
                if is_refusal(error) and code != _UNKNOWN_INTERACTION:
                    raise
                log.warning("Discord did not take an acknowledgement: %s", error)
                self._lost = self.has_failed = True
                raise Unanswerable from error
            # It arrived, its answer was lost, and discord.py sent it again.
            answer = None
        self._acknowledged = True
        return answer

    @asynccontextmanager
    async def _exclusively(self) -> AsyncIterator[None]:
        """Let one request use the interaction at a time, under a timeout, and note whether it failed."""
        async with self._speaking:
            if self._lost:
                raise Unanswerable
            try:
                async with asyncio.timeout(_REQUEST_SECONDS):
                    yield
            except DISCORD_ERRORS as error:
                self.has_failed |= not is_refusal(error)
                raise

    async def _acknowledge_soon(self) -> None:
        await asyncio.sleep(PATIENCE_SECONDS - self._delay)
        with suppress(Unanswerable, *DISCORD_ERRORS):
            await self.acknowledge()

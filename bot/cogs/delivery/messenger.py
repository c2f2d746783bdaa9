"""Posts a piece of news once. A timer stands for it from the commit until the channel has it."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from bot.cogs.access import Directory
from bot.cogs.names import Names
from bot.cogs.delivery.outlets import Outlets, OutOfReach
from bot.cogs.payload import Payload
from bot.cogs.delivery.stamps import has_posted, language_at
from bot.cogs.requests import DISCORD_ERRORS, reason
from bot.locale import speaking
from bot.sessions.games.deliveries import GIVE_UP_SECONDS, retry_delay
from bot.sessions.services import Services
from bot.sessions.timers.loop import Handler
from bot.sessions.timers.table import Timer
from bot.views.page import Page

log = logging.getLogger(__name__)

Writer: TypeAlias = Callable[[Services, int], Awaitable[Page | None]]
"""Given a timer's subject, it gives a page that ends with a button, or None if there is nothing to say."""


class Announcements:
    def __init__(self, directory: Directory, names: Names, ways: Outlets, services: Services) -> None:
        self._directory = directory
        self._names = names
        self._outlets = ways
        self._services = services

    def handler(self, write: Writer) -> Handler:
        async def attend(timer: Timer, now: float) -> None:
            timers, age, is_done = self._services.timers, now - timer.set_at, False
            try:
                is_done = await self._post(timer, write)
            except DISCORD_ERRORS as error:
                log.warning("Could not make an announcement: %s", reason(error))
            if is_done or age > GIVE_UP_SECONDS:
                await timers.clear(timer)
            else:
                await timers.postpone(timer, retry_delay(age, is_shut=True))

        return attend

    async def _post(self, timer: Timer, write: Writer) -> bool:
        """False if the channel cannot be reached just now."""
        place, mark = timer.place, f"~{timer.kind}~{timer.subject}"
        access = await self._directory.access_to(place)
        if not access.is_playable:
            return access.is_gone
        with speaking(await language_at(place, self._directory, self._services)):
            page = await write(self._services, timer.subject)
        if page is None or (
            access.can_edit
            and await has_posted(self._directory, place, timer.set_at, lambda control: control.endswith(mark))
        ):
            return True
        payload = await Payload.of(await self._names.written_out(page, place.guild_id))
        for outlet in self._outlets.to(place, access):
            with suppress(OutOfReach):
                await outlet.post(replace(payload, stamp=mark))
                return True
        return False

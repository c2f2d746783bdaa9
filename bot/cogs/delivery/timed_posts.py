"""Messages that the bot posts unasked. Each has a timer, which stays set until it is delivered."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from bot.cogs.access import Access, Directory
from bot.cogs.delivery.messenger import Messenger, Update
from bot.cogs.delivery.outlets import Outlets
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.requests import DISCORD_ERRORS, reason
from bot.locale import speaking
from bot.sessions.games.deliveries import GIVE_UP_SECONDS, retry_delay
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer
from bot.views.page import Page

log = logging.getLogger(__name__)

_NAME_SECONDS = 15
"""How long to wait for people's names. Nobody is waiting, and a large tournament takes many requests."""


class Owed(NamedTuple):
    update: Update
    record: Callable[[int], Awaitable[None]]
    """Takes the sent message's id, stores it, and clears the timer or sets it anew."""


FindOwed: TypeAlias = Callable[[Timer, Access], Awaitable[Owed | None]]
"""Works out what a due timer should post. If nothing, it clears the timer or sets it anew."""


class TimedPosts:
    def __init__(self, directory: Directory, ways: Outlets, messenger: Messenger, services: Services) -> None:
        self._directory = directory
        self._outlets = ways
        self._messenger = messenger
        self._services = services
        self._timers = services.timers

    def keep(self, kind: str, find: FindOwed, on_channel_gone: Callable[[Timer], Awaitable[None]]) -> None:
        """Deliver what is owed whenever a timer of this kind is due."""

        async def attend(timer: Timer, now: float) -> None:
            try:
                access = await self._directory.access_to(timer.place)
                if access.is_gone:
                    await on_channel_gone(timer)
                    await self._timers.clear(timer)
                if access.is_gone or await self._deliver(timer, access, find):
                    return
            except DISCORD_ERRORS as error:
                log.warning("Could not post for the %s timer of %d: %s", kind, timer.subject, reason(error))
            is_shut = self._directory.is_shut(timer.place)
            await self._timers.postpone(timer, retry_delay(now - timer.set_at, is_shut=is_shut))

        self._timers.handle(kind, attend, waits_for_channel=True)

    def announce(self, kind: str, write: Callable[[int], Awaitable[Page | None]]) -> None:
        """Post the page that `write` makes for each due timer of this kind, once. None posts nothing."""

        async def find(timer: Timer, _access: Access) -> Owed | None:
            is_fresh = self._services.time.now() - timer.set_at < GIVE_UP_SECONDS
            if not (is_fresh and (page := await write(timer.subject))):
                await self._timers.clear(timer)
                return None
            update = Update(timer.place, page, Stamp(f"{kind}{timer.subject}"), owed_since=timer.set_at)
            return Owed(update, lambda _message_id: self._timers.clear(timer))

        self.keep(kind, find, self._timers.clear)

    async def _deliver(self, timer: Timer, access: Access, find: FindOwed) -> bool:
        settings = await self._services.servers.settings(timer.guild_id)
        with speaking(self._directory.language(timer.place, settings.language)):
            owed = await find(timer, access)
        if owed is None or not access.is_playable:
            return owed is None
        update, ways = owed.update, self._outlets.to(timer.place, access)
        send = partial(self._messenger.send, ways=ways, name_seconds=_NAME_SECONDS)
        # These are posted seldom, so it is simplest never to be sure.
        self._messenger.suspect_copy(update.stamp)
        message_id = await send(update)
        if message_id is None and update.message_id and not update.may_edit:
            # Where nothing can be posted, the old message can still be kept true.
            message_id = await send(replace(update, may_edit=True, may_post=False))
        if message_id:
            with self._messenger.recording(update.stamp, message_id) as copies:
                # discord.py repeats a post after a 502, and its nonce lapses if the host sleeps meanwhile.
                if twins := [each for each in copies or () if (update.message_id or 0) < each < message_id]:
                    await self._services.deliveries.discard(timer.place, twins)
                await owed.record(message_id)
        return message_id is not None

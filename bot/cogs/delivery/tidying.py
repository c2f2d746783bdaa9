"""Rids channels of old boards, and of copies left by a post that failed after it had arrived."""

import logging
from contextlib import suppress

from bot.cogs.access import Directory
from bot.cogs.delivery import outlets
from bot.cogs.delivery.outlets import Outlets
from bot.cogs.delivery.stamps import find_copies
from bot.cogs.reply import Reply
from bot.cogs.requests import DISCORD_ERRORS
from bot.sessions.games.deliveries import GIVE_UP_SECONDS, is_past_reach, retry_delay
from bot.sessions.places import Place
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer

log = logging.getLogger(__name__)


class Tidying:
    def __init__(self, directory: Directory, ways: Outlets, services: Services) -> None:
        self._directory = directory
        self._outlets = ways
        self._services = services
        self._deleting: set[int] = set()

    async def delete_old(self, place: Place, reply: Reply | None = None) -> None:
        for timer in await self._services.deliveries.old_messages_in(place):
            if await self._delete(timer, reply):
                await self._services.timers.clear(timer)

    async def attend_to_old_message(self, timer: Timer, _now: float) -> None:
        await self._finish(timer, is_done=await self._delete(timer))

    async def attend_to_strays(self, timer: Timer, _now: float) -> None:
        is_done, store = False, self._services.store
        # While the channel is behind, a board that is not on record may be about to become the live one.
        if timer.subject not in await self._services.deliveries.behind_in(timer.place):
            with suppress(*DISCORD_ERRORS):
                place = await self._services.deliveries.place_of(timer)
                boards = await find_copies(self._directory, place, str(timer.subject))
                session = await store.find(timer.subject)
                if boards is not None and (session is None or session.is_shown):
                    is_done = True
                    live = session and session.delivery.message_id
                    await self._services.deliveries.discard(
                        timer.place, [each for each in boards if each != live]
                    )
        await self._finish(timer, is_done=is_done)

    async def _delete(self, timer: Timer, reply: Reply | None = None) -> bool:
        if timer.subject in self._deleting:
            return False
        self._deleting.add(timer.subject)
        try:
            if reply:
                place, access = self._directory.place_of(reply.interaction), reply.access
            else:
                place = await self._services.deliveries.place_of(timer)
                access = await self._directory.access_to(place)
            ways = self._outlets.to(place, access, reply) if access.is_playable else []
            return access.is_gone or await outlets.delete(ways, timer.subject)
        except DISCORD_ERRORS as error:
            log.warning("Could not delete an old board: %s", error)
            return False
        finally:
            self._deleting.discard(timer.subject)

    async def _finish(self, timer: Timer, *, is_done: bool) -> None:
        age = self._services.time.now() - timer.set_at
        if is_done or age >= GIVE_UP_SECONDS:
            await self._services.timers.clear(timer)
            return
        place = await self._services.deliveries.place_of(timer)
        delay = retry_delay(age, is_shut=self._directory.is_shut(place))
        # The row stays for a while, since a click on the old board is a chance to delete it.
        await self._services.timers.postpone(timer, GIVE_UP_SECONDS if is_past_reach(place, age) else delay)

"""Rids channels of old boards, and of copies left by a post that failed after it had arrived."""

import logging
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress

import discord

from bot.cogs.delivery import outlets
from bot.cogs.access import Directory
from bot.cogs.delivery.outlets import Outlets
from bot.cogs.payload import Stamp
from bot.cogs.delivery.stamps import own_posts
from bot.cogs.reply import Reply
from bot.cogs.requests import DISCORD_ERRORS
from bot.sessions.games.deliveries import GIVE_UP_SECONDS, is_past_reach, retry_delay
from bot.sessions.games.session import Session
from bot.sessions.places import Place
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer

log = logging.getLogger(__name__)

_MESSAGES_SEARCHED = 50


class Tidying:
    def __init__(
        self, directory: Directory, ways: Outlets, services: Services, may_have_strays: Iterable[int]
    ) -> None:
        self._directory = directory
        self._outlets = ways
        self._services = services
        self._deleting: set[int] = set()
        self._possible_strays: dict[int, dict[int, int]] = {game_id: {} for game_id in may_have_strays}
        """The games that may have boards not on record, with the revision in each that we know of."""

    def note_possible_stray(self, session: Session, message_id: int | None = None) -> None:
        """Note that the game may have a board that is not on record, and if it is known, which."""
        self._possible_strays.setdefault(session.id, {}).update(
            {message_id: session.revision} if message_id else {}
        )

    @contextmanager
    def recording(self, session: Session, message_id: int | None) -> Iterator[Collection[int] | None]:
        """Gives the known strays, if there may be any. Should the block fail, the message is one more."""
        try:
            yield self._possible_strays.get(session.id)
        except BaseException:
            self.note_possible_stray(session, message_id)
            raise
        self._possible_strays.pop(session.id, None)

    async def copy_of(self, session: Session) -> int | None:
        """A message that is not on record, but shows the session as it is now."""
        if session.id not in self._possible_strays:
            return None
        boards = self._possible_strays[session.id]
        boards |= await self._boards_in_history(session.id, session.place) or {}
        live = session.delivery.message_id or 0
        return max(
            (each for each in boards if each > live and boards[each] == session.revision), default=None
        )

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
                boards = await self._boards_in_history(
                    timer.subject, await self._services.deliveries.place_of(timer)
                )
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
        age = self._services.clock.now() - timer.set_at
        if is_done or age >= GIVE_UP_SECONDS:
            await self._services.timers.clear(timer)
            return
        place = await self._services.deliveries.place_of(timer)
        delay = retry_delay(age, is_shut=self._directory.is_shut(place))
        # The row stays for a while, since a click on the old board is a chance to delete it.
        await self._services.timers.postpone(timer, GIVE_UP_SECONDS if is_past_reach(place, age) else delay)

    async def _boards_in_history(self, game_id: int, place: Place) -> dict[int, int] | None:
        """The revision in each, by message id. None if the bot cannot see the channel just now."""
        if not (await self._directory.access_to(place)).can_edit:
            return None
        boards = {}
        with suppress(discord.Forbidden, discord.NotFound):
            async for message_id, controls in own_posts(self._directory, place, _MESSAGES_SEARCHED):
                if (stamp := Stamp.among(controls)) and stamp.game_id == game_id:
                    boards[message_id] = stamp.revision
        return boards

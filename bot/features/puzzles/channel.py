"""Posts the day's puzzles in a server's chosen channel, once."""

import logging
from datetime import date

from bot.cogs.access import Access, Directory
from bot.cogs.names import Names
from bot.cogs.payload import Payload
from bot.cogs.delivery.stamps import has_posted, language_at, nonce_for
from bot.cogs.requests import DISCORD_ERRORS, is_refusal, reason
from bot.features.puzzles.finding.daily import PUZZLE_GENERATORS
from bot.locale import speaking
from bot.sessions.clock import MINUTE
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer
from bot.features.puzzles.pages.lists import daily_control, daily_page

log = logging.getLogger(__name__)

_RETRY_SECONDS = MINUTE
_BARRED_SECONDS = 15 * MINUTE


class PuzzlePosts:
    def __init__(self, directory: Directory, names: Names, services: Services) -> None:
        self._directory = directory
        self._names = names
        self._services = services

    async def attend(self, timer: Timer, _now: float) -> None:
        try:
            await self._post_if_owed(timer)
        except DISCORD_ERRORS as error:
            log.warning("Could not post the daily puzzles: %s", reason(error))
            await self._services.timers.postpone(
                timer, _BARRED_SECONDS if is_refusal(error) else _RETRY_SECONDS
            )

    async def _post_if_owed(self, timer: Timer) -> None:
        posts, today = self._services.puzzle_posts, self._services.puzzles.today()
        post = await posts.of(timer.subject)
        if post.channel_id != timer.channel_id:
            return await self._services.timers.clear(timer)
        if post.posted_day and post.posted_day >= today:
            return await posts.note_posted(timer, post.posted_day)
        access = await self._directory.access_to(timer.place)
        if access.is_gone:
            return await posts.note_channel_gone(timer)
        if access.obstacle or not access.is_playable:
            return await self._services.timers.postpone(timer, _BARRED_SECONDS)
        if not (post.sent_at and await self._has_arrived(timer, today, post.sent_at)):
            await self._send(timer, today, access)
        return await posts.note_posted(timer, today)

    async def _send(self, timer: Timer, day: date, access: Access) -> None:
        posts, guild_id = self._services.puzzle_posts, timer.subject
        announcements = await posts.announcements(guild_id, day)
        with speaking(await language_at(timer.place, self._directory, self._services)):
            page = daily_page(announcements, pictures=access.can_attach)
        payload = await Payload.of(await self._names.written_out(page, guild_id))
        await posts.note_sending(timer)
        nonce = nonce_for("puzzles", timer.channel_id, day)
        await self._directory.channel(timer.place).send(**payload.to_send(), nonce=nonce)

    async def _has_arrived(self, timer: Timer, day: date, sent_at: float) -> bool:
        """Whether a post whose sending failed, or was cut short, is in the channel all the same."""
        mark = daily_control(next(iter(PUZZLE_GENERATORS)), day).custom_id(0)
        return await has_posted(self._directory, timer.place, sent_at, lambda control: control == mark)

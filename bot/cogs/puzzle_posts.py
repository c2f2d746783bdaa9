"""Posts the day's puzzles in a server's chosen channel, once."""

import logging
from datetime import UTC, date, datetime
from hashlib import sha256

import discord

from bot.cogs.access import Access, Directory
from bot.cogs.names import Names
from bot.cogs.outlets import DISCORD_ERRORS, is_refusal
from bot.cogs.payload import Payload
from bot.computer.puzzles.daily import SETTERS
from bot.locale import speaking
from bot.sessions.clock import MINUTE
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer
from bot.views.puzzles.lists import daily_control, daily_page

log = logging.getLogger(__name__)

_RETRY_SECONDS = MINUTE
_BARRED_SECONDS = 15 * MINUTE
_CLOCKS_MAY_DIFFER = 5 * MINUTE
_MESSAGES_SEARCHED = 500


class PuzzlePosts:
    def __init__(self, directory: Directory, names: Names, services: Services) -> None:
        self._directory = directory
        self._names = names
        self._services = services

    async def attend(self, timer: Timer, _now: float) -> None:
        try:
            await self._post_if_owed(timer)
        except DISCORD_ERRORS as error:
            log.warning("Could not post the daily puzzles: %s", str(error) or type(error).__name__)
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
        settings = await self._services.servers.settings(guild_id)
        with speaking(self._directory.language(timer.place, settings.language)):
            page = daily_page(announcements, pictures=access.can_attach)
        payload = await Payload.of(await self._names.written_out(page, guild_id))
        await posts.note_sending(timer)
        # For a few minutes, Discord posts a message with the same nonce only once.
        nonce = sha256(f"puzzles {timer.channel_id} {day}".encode()).hexdigest()[:24]
        await self._directory.channel(timer.place).send(**payload.to_send(), nonce=nonce)

    async def _has_arrived(self, timer: Timer, day: date, sent_at: float) -> bool:
        """Whether a post whose sending failed, or was cut short, is in the channel all the same."""
        mark = daily_control(next(iter(SETTERS)), day).custom_id(0)
        since = datetime.fromtimestamp(sent_at - _CLOCKS_MAY_DIFFER, UTC)
        history = self._directory.channel(timer.place).history(limit=_MESSAGES_SEARCHED, after=since)
        try:
            async for message in history:
                rows = (row for row in message.components if isinstance(row, discord.ActionRow))
                is_own = message.author == self._directory.client.user and not message.flags.ephemeral
                if is_own and any(row.children[0].custom_id == mark for row in rows):
                    return True
        except discord.Forbidden:
            log.warning("Without Read Message History, the daily puzzles may be posted twice.")
        return False

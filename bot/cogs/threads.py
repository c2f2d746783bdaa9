"""Opens a game's thread, and keeps its name and the message that it hangs from true."""

import asyncio
import logging
from contextlib import suppress
from typing import Final

import discord

from bot.cogs.access import Directory
from bot.cogs.names import Names
from bot.cogs.payload import Payload
from bot.cogs.posts import language_at
from bot.cogs.requests import DISCORD_ERRORS, is_refusal, reason
from bot.locale import speaking
from bot.sessions.games.deliveries import GIVE_UP_SECONDS, retry_delay
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.sessions.places import Place
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer
from bot.views.page import Page
from bot.views.threads import starter_page, thread_name, thread_page

log = logging.getLogger(__name__)

_A_WEEK_IN_MINUTES: Final = 10080
"""The longest before a thread is archived, since a turn can take days."""
_RENAMING_SECONDS = 5
"""Discord allows few renamings in ten minutes, and discord.py would wait that long."""


class Threads:
    def __init__(self, directory: Directory, names: Names, services: Services) -> None:
        self._directory = directory
        self._names = names
        self._services = services

    def home_for(self, place: Place) -> discord.TextChannel | None:
        """The channel in which a thread for this place would open, if the bot may open one."""
        channel = self._directory.cached(place)
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        if not (isinstance(home, discord.TextChannel) and home.guild.me):
            return None
        may = home.permissions_for(home.guild.me)
        return (
            home if may.view_channel and may.create_public_threads and may.send_messages_in_threads else None
        )

    async def open(self, session: Session, label: str = "") -> GameThread | None:
        """Beside the session's place, with its players in it. The session need not be stored yet.

        None if that cannot be done there. A failure that may pass is raised.
        """
        if (home := self.home_for(session.place)) is None:
            return None
        with speaking(await language_at(session.place, self._directory, self._services)):
            name, starter = await self._name(session, label), None
            try:
                starter = await self._post_starter(home, thread_page(session.game))
                created = await home.create_thread(
                    name=name,
                    message=starter,
                    type=discord.ChannelType.public_thread,
                    auto_archive_duration=_A_WEEK_IN_MINUTES,
                )
            except DISCORD_ERRORS as error:
                if starter:
                    with suppress(*DISCORD_ERRORS):
                        await starter.delete()
                if not is_refusal(error):
                    raise
                log.warning("Discord would not open a thread: %s", error)
                return None
        thread = GameThread(created.id, home.guild.id, home.id, starter.id if starter else None, label)
        await self._services.threads.add(thread)
        for user_id in filter(None, (player.user_id for player in session.seated)):
            with suppress(*DISCORD_ERRORS):
                await created.add_user(discord.Object(user_id))
        return thread

    async def attend(self, timer: Timer, _now: float) -> None:
        timers, age = self._services.timers, self._services.clock.now() - timer.set_at
        try:
            if (thread := await self._services.threads.find(timer.subject)) and age < GIVE_UP_SECONDS:
                with speaking(await language_at(timer.place, self._directory, self._services)):
                    await self._update(thread, await self._services.finder.latest_at(timer.place))
        except DISCORD_ERRORS as error:
            if not is_refusal(error):
                log.warning("Could not bring a thread up to date: %s", reason(error))
                await timers.postpone(timer, retry_delay(age, is_shut=True))
                return
        await timers.clear(timer)

    async def _update(self, thread: GameThread, session: Session | None) -> None:
        parent = Place(thread.guild_id, thread.parent_id)
        if thread.starter_id and (await self._directory.access_to(parent)).can_edit:
            results = await self._services.archive.results(session) if session else []
            page = await self._names.written_out(starter_page(session, results, thread.id), thread.guild_id)
            starter = self._directory.channel(parent).get_partial_message(thread.starter_id)
            with suppress(discord.NotFound):
                await starter.edit(**(await Payload.of(page)).to_edit())
        channel = self._directory.cached(thread.place)
        if session and session.mover and isinstance(channel, discord.Thread):
            name = await self._name(session, thread.label)
            if name != channel.name:
                async with asyncio.timeout(_RENAMING_SECONDS):
                    await channel.edit(name=name)

    async def _post_starter(self, home: discord.TextChannel, page: Page) -> discord.Message | None:
        may = home.permissions_for(home.guild.me)
        if not (may.send_messages and may.read_message_history):
            return None
        return await home.send(**(await Payload.of(page)).to_send())

    async def _name(self, session: Session, label: str) -> str:
        # In a steady order, so that a rematch needs no new name.
        user_ids = sorted(player.user_id for player in session.players if player.user_id)
        return thread_name(session, await self._names.plain(session.place.guild_id, user_ids), label)

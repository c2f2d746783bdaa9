"""Opens games' threads, keeps their names and starter messages up to date, and removes unused ones."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

import discord
from cachetools import LRUCache

from bot.cogs.access import Directory
from bot.cogs.names import Names
from bot.cogs.payload import Payload
from bot.cogs.requests import DISCORD_ERRORS, is_refusal, reason
from bot.locale import speaking
from bot.rules.games import GAMES
from bot.sessions.games.deliveries import GIVE_UP_SECONDS, retry_delay
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.sessions.places import Place
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer
from bot.sessions.times import MINUTE
from bot.views.page import Page
from bot.views.threads import starter_page, thread_name, thread_page

log = logging.getLogger(__name__)

_A_WEEK_IN_MINUTES: Final = 10080
"""The longest idle time that Discord allows before archiving a thread. A turn can take days."""
_COMMAND_WAITS_SECONDS = 4
_MEMBERS_WAIT_SECONDS = 1
_QUIET_SECONDS = MINUTE
"""How long after a channel's last new thread one that has no game counts as unused."""
_REMEMBERED = 1000
_MESSAGES_SEARCHED = 100


class Threads:
    def __init__(self, directory: Directory, names: Names, services: Services) -> None:
        self._directory = directory
        self._names = names
        self._services = services
        self._monotonic = services.time.monotonic
        self._started_at = self._monotonic()
        self._active_at: LRUCache[int, float] = LRUCache(_REMEMBERED)
        """When a thread was last asked for or made, by channel."""
        self._limited_until: LRUCache[int, float] = LRUCache(_REMEMBERED)
        """When each channel's rate limit on new threads ends. discord.py does not remember this one."""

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

    async def open(self, session: Session) -> GameThread | None:
        """Open a thread for someone who is waiting. None if that cannot be done within seconds."""

        async def attempt() -> GameThread | None:
            try:
                return await self.open_labelled(session)
            except DISCORD_ERRORS as error:
                log.warning("Could not open a thread: %s", reason(error))
                return None

        return await self._directory.tasks.wait_at_most(_COMMAND_WAITS_SECONDS, attempt())

    async def open_labelled(self, session: Session, label: Callable[[], str] = str) -> GameThread | None:
        """Open a thread beside the session's place, with its players in it. The session need not be stored.

        None if that cannot be done there. A failure that may pass is raised, and since the label tells
        threads apart, a later call finds whatever this one has made.
        """
        if (home := self.home_for(session.place)) is None:
            return None
        self._active_at[home.id] = self._monotonic()
        parent = Place(home.guild.id, home.id)
        with speaking(await self._language_at(parent)):
            words = label()
            name, starter = await self._name(session, words), thread_page(session.game)
        await self._services.threads.look_for_unused(parent, after=_QUIET_SECONDS)
        unused = await self._unused(home, name) if words else []
        if (made := unused[0] if unused else await self._create(home, name, starter)) is None:
            return None
        self._active_at[home.id] = self._monotonic()
        # A thread has the id of the message that it hangs from.
        thread = GameThread(made.id, home.guild.id, home.id, made.id if _can_post(home) else None, words)
        self._services.threads.expect_game(thread)
        await self._directory.tasks.wait_at_most(_MEMBERS_WAIT_SECONDS, _add_players(made, session))
        return thread

    async def attend_to_unused(self, timer: Timer, _now: float) -> None:
        """Clear away the threads and starter messages that came too late, or just before a kill."""
        timers = self._services.timers
        quiet_for = self._monotonic() - (self._active_at.get(timer.subject) or self._started_at)
        if quiet_for < _QUIET_SECONDS:
            return await timers.postpone(timer, _QUIET_SECONDS - quiet_for)
        return await self._retrying(timer, self._clear_unused)

    async def attend(self, timer: Timer, _now: float) -> None:
        await self._retrying(timer, self._update)

    async def _retrying(self, timer: Timer, work: Callable[[Place], Awaitable[None]]) -> None:
        timers, age = self._services.timers, self._services.time.now() - timer.set_at
        try:
            if age < GIVE_UP_SECONDS:
                if self._directory.guild(timer.guild_id) is None:
                    return await timers.postpone(timer, retry_delay(age, is_shut=True))
                with speaking(await self._language_at(timer.place)):
                    await work(timer.place)
        except DISCORD_ERRORS as error:
            if not is_refusal(error):
                log.warning("Could not bring a thread up to date: %s", reason(error))
                wait = error.retry_after if isinstance(error, discord.RateLimited) else 0
                return await timers.postpone(timer, wait or retry_delay(age, is_shut=False))
        return await timers.clear(timer)

    async def _create(self, home: discord.TextChannel, name: str, page: Page) -> discord.Thread | None:
        if (wait := (self._limited_until.get(home.id) or 0) - self._monotonic()) > 0:
            raise discord.RateLimited(wait)
        starter = None
        try:
            starter = await home.send(**(await Payload.of(page)).to_send()) if _can_post(home) else None
            return await create_thread(home, name, starter)
        except DISCORD_ERRORS as error:
            if isinstance(error, discord.RateLimited):
                self._limited_until[home.id] = self._monotonic() + error.retry_after
            if starter:
                # It may have been made although its answer was lost.
                if made := home.get_thread(starter.id):
                    return made
                with suppress(*DISCORD_ERRORS):
                    await starter.delete()
            if not is_refusal(error):
                raise
            log.warning("Discord would not open a thread: %s", error)
            return None

    async def _unused(self, home: discord.TextChannel, name: str | None = None) -> list[discord.Thread]:
        own = (each for each in home.threads if each.owner_id == home.guild.me.id and not each.archived)
        named = [each for each in own if name in (None, each.name)]
        return [each for each in named if not await self._services.threads.is_used(each.id)]

    async def _clear_unused(self, place: Place) -> None:
        if (home := self.home_for(place)) is None:
            return
        active_at, texts = self._active_at.get(home.id), {thread_page(game).text for game in GAMES}
        history = [each async for each in home.history(limit=_MESSAGES_SEARCHED)] if _can_post(home) else []
        own = (each for each in history if each.author == home.guild.me and each.content in texts)
        starters = [each for each in own if not await self._services.threads.is_used(each.id)]
        threads = await self._unused(home)
        if active_at != self._active_at.get(home.id):
            return  # Another is being opened, which has set the timer again.
        for starter in starters:
            await starter.delete()
        for thread in threads:
            # The bot is not invited with Manage Threads, but may always archive its own.
            may_delete = home.permissions_for(home.guild.me).manage_threads and not thread.message_count
            await (thread.delete() if may_delete else thread.edit(archived=True))

    async def _update(self, place: Place) -> None:
        if (thread := await self._services.threads.find(place.channel_id)) is None:
            return
        session = await self._services.finder.latest_at(place)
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
                await channel.edit(name=name)

    async def _language_at(self, place: Place) -> str:
        return self._directory.language(
            place, (await self._services.servers.settings(place.guild_id)).language
        )

    async def _name(self, session: Session, label: str) -> str:
        # In a steady order, so that a rematch needs no new name.
        user_ids = sorted(player.user_id for player in session.players if player.user_id)
        return thread_name(session, await self._names.plain(session.place.guild_id, user_ids), label)


async def create_thread(
    home: discord.TextChannel, name: str, starter: discord.abc.Snowflake | None
) -> discord.Thread:
    kind = discord.ChannelType.public_thread
    return await home.create_thread(
        name=name, message=starter, type=kind, auto_archive_duration=_A_WEEK_IN_MINUTES
    )


def _can_post(home: discord.TextChannel) -> bool:
    """Whether the bot can post a message there, and hang a thread from it."""
    may = home.permissions_for(home.guild.me)
    return may.send_messages and may.read_message_history


async def _add_players(thread: discord.Thread, session: Session) -> None:
    for user_id in filter(None, (player.user_id for player in session.seated)):
        with suppress(*DISCORD_ERRORS):
            await thread.add_user(discord.Object(user_id))

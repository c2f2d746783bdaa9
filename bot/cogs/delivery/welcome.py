"""The bot's hello to a new server, and the home panel in the channel that a manager has chosen."""

import discord

from bot.actions.context import Registry
from bot.cogs.access import Access
from bot.cogs.delivery.messenger import Update
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.delivery.timed_posts import Owed, TimedPosts
from bot.sessions.games.deliveries import GIVE_UP_SECONDS
from bot.sessions.services import Services
from bot.sessions.timers.table import Timer, TimerKind
from bot.sessions.times import DAY
from bot.views.home import hello_page, panel_page
from bot.views.page import Page

_NEW_FOR_SECONDS = DAY
"""A server that added the bot while it was down is still greeted, unless that is longer ago than this."""


class Welcome:
    def __init__(self, posts: TimedPosts, services: Services, registry: Registry) -> None:
        self._services = services
        self._registry = registry
        posts.announce(TimerKind.HELLO, _hello)
        posts.keep(TimerKind.PANEL, self._find_panel, services.timers.clear)

    def panel(self) -> Page:
        return panel_page(self._registry.on_home, can_open=self._services.links.is_on)

    async def greet_if_new(self, guild: discord.Guild) -> None:
        joined_at = guild.me and guild.me.joined_at
        if joined_at and self._services.time.now() - joined_at.timestamp() < _NEW_FOR_SECONDS:
            await self._services.servers.greet(guild.id, _channel_for_hello(guild))

    async def _find_panel(self, timer: Timer, _access: Access) -> Owed | None:
        servers = self._services.servers
        if self._services.time.now() - timer.set_at >= GIVE_UP_SECONDS:
            await self._services.timers.clear(timer)
            return None
        stamp, message_id = Stamp(f"panel{timer.subject}"), await servers.panel_id(timer.subject)
        update = Update(timer.place, self.panel(), stamp, message_id, owed_since=timer.set_at)
        return Owed(update, lambda posted: servers.note_panel(timer, posted))


async def _hello(_guild_id: int) -> Page:
    return hello_page()


def _channel_for_hello(guild: discord.Guild) -> int | None:
    """The server's channel for notices, or else its first where everyone can write, if the bot can too."""

    def can_write(channel: discord.TextChannel, who: discord.Member | discord.Role) -> bool:
        held = channel.permissions_for(who)
        return held.view_channel and held.send_messages

    chats = (
        each for each in guild.text_channels if can_write(each, guild.default_role) and not each.is_news()
    )
    candidates = filter(None, (guild.system_channel, *chats))
    return next((channel.id for channel in candidates if can_write(channel, guild.me)), None)

"""What a feature is, and what it is given."""

from abc import ABC, abstractmethod
from contextlib import AsyncExitStack
from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from bot.actions.context import Registry
from bot.cogs.access import Directory
from bot.cogs.delivery.timed_posts import TimedPosts
from bot.cogs.responder import Responder
from bot.cogs.threads import Threads
from bot.sessions.services import Services
from bot.sessions.timers.uptime import Uptime
from data.daily_backups import DailyBackups


@dataclass(frozen=True)
class Core:
    """The running bot, as a feature sees it."""

    bot: commands.AutoShardedBot
    games_command: app_commands.Group
    responder: Responder
    registry: Registry
    directory: Directory
    threads: Threads
    posts: TimedPosts
    services: Services
    uptime: Uptime
    backups: DailyBackups | None
    resources: AsyncExitStack
    """Closed when the bot stops."""


class Feature(ABC):
    @abstractmethod
    def __init__(self, services: Services) -> None:
        """Subscribe to the core's services. `restore` calls only this, and never `install`."""

    @abstractmethod
    async def install(self, core: Core) -> None:
        """Add the commands, controls and posts."""

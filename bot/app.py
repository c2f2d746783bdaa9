"""The bot, put together."""

import asyncio
import logging
from contextlib import AsyncExitStack
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

from bot.actions.routes import core_registry
from bot.cogs.access import PERMISSION_NAMES, Directory
from bot.cogs.commands.games import GamesCommands, play_command
from bot.cogs.commands.pipeline import PipelineCommands
from bot.cogs.commands.syncing import sync_if_changed
from bot.cogs.commands.tribalance import TribalanceCommands
from bot.cogs.delivery.boards import Boards
from bot.cogs.delivery.messenger import Messenger
from bot.cogs.delivery.outlets import Outlets
from bot.cogs.delivery.tidying import Tidying
from bot.cogs.delivery.timed_posts import TimedPosts
from bot.cogs.delivery.welcome import Welcome
from bot.cogs.events import Events
from bot.cogs.feature import Core, Feature
from bot.cogs.hidden_channels import tolerate_hidden_channels
from bot.cogs.member_channels import MemberChannels
from bot.cogs.members import Members
from bot.cogs.names import Names
from bot.cogs.requests import LONGEST_RATE_LIMIT, set_request_deadlines
from bot.cogs.responder import Responder
from bot.cogs.sign_of_life import SignOfLife
from bot.cogs.threads import Threads
from bot.computer.workers import Workers
from bot.sessions.hosting import Hosting
from bot.sessions.services import Services
from bot.sessions.timers.table import TimerKind
from bot.sessions.times import TimeSource
from bot.web.discord_side import DiscordSide
from bot.web.server import WebServer
from data.daily_backups import DailyBackups
from data.database import Database
from data.places import Shards

log = logging.getLogger(__name__)

FEATURES = [
    "bot.features.tournaments.feature:TournamentsFeature",
    "bot.features.puzzles.feature:PuzzlesFeature",
    "bot.features.moderation.feature:ModerationFeature",
    "bot.features.upkeep.feature:UpkeepFeature",
]
PERMISSIONS = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))
_ONE_SHARD = Shards()
_GRACE_SECONDS = 5
"""How long answers that are under way may take to finish when the bot is told to stop."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def connect_features(services: Services) -> list[Feature]:
    return [resolve_name(name)(services) for name in FEATURES]


def create_bot(
    database: str | PathLike[str],
    *,
    public_url: str | None = None,
    web_bind: str = "127.0.0.1:8080",
    contact: str | None = None,
    shards: Shards = _ONE_SHARD,
    workers: int = 1,
    backups: DailyBackups | None = None,
    time_source: TimeSource | None = None,
    rng: Random | None = None,
) -> "GameBot":
    """Create the bot, unstarted. It opens the database, creating it if need be, when it logs in.

    With a `public_url` it then also serves the tappable board, at the `HOST:PORT` in `web_bind`.
    """
    # discord.py's clock is the real one, except under a simulator.
    time_source = time_source or TimeSource(now=lambda: discord.utils.utcnow().timestamp())
    return GameBot(
        Path(database),
        backups,
        shards,
        workers,
        time_source,
        rng or SystemRandom(),
        public_url,
        web_bind,
        contact,
    )


class GameBot(commands.AutoShardedBot):
    welcome: Welcome
    services: Services
    """Set once the bot has logged in."""

    def __init__(
        self,
        database: Path,
        backups: DailyBackups | None,
        shards: Shards,
        workers: int,
        time_source: TimeSource,
        rng: Random,
        public_url: str | None,
        web_bind: str,
        contact: str | None,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
        )
        set_request_deadlines(self)
        tolerate_hidden_channels(self)
        self._database_path = database
        self._backups = backups
        self._own_shards = shards
        self._worker_count = workers
        self._time = time_source
        self._rng = rng
        self._public_url = public_url
        self._web_bind = web_bind
        self._hosting = Hosting(contact, backups.keep if backups else 0)
        self._resources = AsyncExitStack()
        self._work = AsyncExitStack()
        self._closing = asyncio.Lock()

    async def setup_hook(self) -> None:
        database = await Database.open(self._database_path)
        self._resources.push_async_callback(database.close)
        try:
            await self._assemble(database)
            await sync_if_changed(self.tree, database)
        except BaseException:
            await self._work.aclose()
            await self._resources.aclose()
            raise
        if self.application_id:
            log.info("Invite the bot to a server: %s", invite_link(self.application_id))

    async def close(self) -> None:
        """Finish what is being answered, disconnect, and release the database and the worker processes."""
        async with self._closing, self._resources:
            # Work stops first, because it needs the connection.
            await self._work.aclose()
            # discord.py cannot close a sharded client that never had an event loop.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()

    async def _assemble(self, database: Database) -> None:
        workers = Workers(self._worker_count)
        self._resources.callback(workers.close)
        directory = Directory(self)
        self._work.push_async_callback(directory.tasks.close)
        members = Members(directory, self._time)
        self.services = services = Services(
            database,
            self._time,
            self._rng,
            self._own_shards,
            workers,
            self._public_url,
            members.has_left,
            self._hosting,
        )
        names = Names(directory, self._time)
        outlets = Outlets(directory, self._time)
        messenger, tidying = Messenger(directory, names), Tidying(directory, outlets, services)
        boards = Boards(directory, outlets, messenger, tidying, services)
        await boards.start()
        threads, registry = Threads(directory, names, services), core_registry()
        responder = Responder(
            directory, names, outlets, boards, tidying, threads, services, registry, invite_link
        )
        self.tree.error(responder.on_tree_error)
        services.timers.handle(TimerKind.DELIVERY, boards.attend, waits_for_channel=True)
        services.timers.handle(TimerKind.OLD_MESSAGE, tidying.attend_to_old_message, waits_for_channel=True)
        services.timers.handle(TimerKind.STRAY_BOARDS, tidying.attend_to_strays, waits_for_channel=True)
        services.timers.handle(TimerKind.THREAD, threads.attend, waits_for_channel=True)
        services.timers.handle(TimerKind.UNUSED_THREADS, threads.attend_to_unused, waits_for_channel=True)
        timers = services.timer_loop(SignOfLife(directory).ask)
        posts = TimedPosts(directory, outlets, messenger, services)
        self.welcome = Welcome(posts, services, registry)
        events, games = Events(directory, boards, self.welcome, services, timers), GamesCommands(responder)
        self._work.push_async_callback(boards.tasks.close, _GRACE_SECONDS)
        self._work.push_async_callback(responder.tasks.close, _GRACE_SECONDS)
        self._work.push_async_callback(timers.close)
        self._work.push_async_callback(events.tasks.close)
        for cog in (TribalanceCommands(responder), PipelineCommands(responder), games, responder, events):
            await self.add_cog(cog)
        self.tree.add_command(play_command(responder))
        assert games.app_command
        core = Core(
            bot=self,
            games_command=games.app_command,
            responder=responder,
            registry=registry,
            directory=directory,
            threads=threads,
            posts=posts,
            services=services,
            uptime=timers.uptime,
            backups=self._backups,
            resources=self._resources,
        )
        for feature in connect_features(services):
            await feature.install(core)
        if self._public_url:
            discord_side = DiscordSide(names.written_out, MemberChannels(directory, members), threads.open)
            pages = WebServer(services, registry, discord_side)
            self._work.push_async_callback(pages.close)
            await pages.start(self._web_bind)

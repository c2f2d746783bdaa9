"""The bot, put together."""

import asyncio
import logging
from contextlib import AsyncExitStack
from functools import partial
from os import PathLike
from pathlib import Path
from random import Random, SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.moderation import actions as moderation
from bot.features.tournaments.actions import announcement_of_act, announcement_of_no_show, caption_of
from bot.cogs.access import Directory
from bot.cogs.delivery.messenger import Announcements
from bot.cogs.delivery.boards import Boards
from bot.cogs.commands.games import GamesCommands
from bot.features.moderation.commands import ManageCommands
from bot.cogs.commands.pipeline import PipelineCommands
from bot.cogs.commands.syncing import sync_if_changed
from bot.features.tournaments.commands import TournamentCommands
from bot.cogs.commands.tribalance import TribalanceCommands
from bot.cogs.events import Events
from bot.cogs.members import Members
from bot.cogs.names import Names
from bot.cogs.delivery.outlets import Outlets
from bot.features.puzzles.channel import PuzzlePosts
from bot.cogs.requests import LONGEST_RATE_LIMIT, set_request_deadlines
from bot.cogs.responder import Responder
from bot.cogs.sign_of_life import SignOfLife
from bot.cogs.threads import Threads
from bot.cogs.delivery.tidying import Tidying
from bot.features.tournaments.channel import TournamentChannels
from bot.computer.workers import Workers
from bot.sessions.clock import Clock
from bot.sessions.services import Services
from bot.sessions.timers.table import Kind
from bot.features.upkeep.feature import Chores
from bot.web.server import WebServer
from data.daily_backups import DailyBackups
from data.database import Database
from data.places import Shards

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
)
_ONE_SHARD = Shards()
_GRACE_SECONDS = 5
"""For answers that are under way when the bot is told to stop."""


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def create_bot(
    database: str | PathLike[str],
    *,
    public_url: str | None = None,
    web_bind: str = "127.0.0.1:8080",
    shards: Shards = _ONE_SHARD,
    workers: int = 1,
    backups: DailyBackups | None = None,
    clock: Clock | None = None,
    rng: Random | None = None,
) -> "GameBot":
    """The unstarted bot. It opens the database, creating it if need be, when it logs in.

    With a `public_url` it then also serves the tappable board, at the `HOST:PORT` in `web_bind`.
    """
    # discord.py's clock is the real one, except under a simulator.
    clock = clock or Clock(now=lambda: discord.utils.utcnow().timestamp())
    return GameBot(
        Path(database), backups, shards, workers, clock, rng or SystemRandom(), public_url, web_bind
    )


class GameBot(commands.AutoShardedBot):
    services: Services
    """Once logged in."""

    def __init__(
        self,
        database: Path,
        backups: DailyBackups | None,
        shards: Shards,
        workers: int,
        clock: Clock,
        rng: Random,
        public_url: str | None,
        web_bind: str,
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
        self._database_path = database
        self._backups = backups
        self._own_shards = shards
        self._worker_count = workers
        self._clock = clock
        self._rng = rng
        self._public_url = public_url
        self._web_bind = web_bind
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
        members = Members(directory, self._clock)
        self.services = services = Services(
            database, self._clock, self._rng, self._own_shards, workers, self._public_url, members.has_left
        )
        names = Names(directory, self._clock)
        outlets = Outlets(directory, self._clock)
        # A board that was behind when the bot stopped may have been posted all the same.
        tidying = Tidying(
            directory, outlets, services, may_have_strays=await services.deliveries.all_behind()
        )
        boards = Boards(directory, names, outlets, tidying, services)
        threads = Threads(directory, names, services)
        responder = Responder(directory, names, outlets, boards, tidying, threads, services, invite_link)
        tournaments = TournamentChannels(directory, names, outlets, threads, services)
        announcements = Announcements(directory, names, outlets, services)
        services.captions.append(partial(caption_of, services))
        chores = Chores(database, services, self._backups)
        timers = services.timer_loop(
            {
                **chores.handlers,
                Kind.DELIVERY: boards.attend,
                Kind.THREAD: threads.attend,
                Kind.UNUSED_THREADS: threads.attend_to_unused,
                Kind.MANAGER_ACT: announcements.handler(moderation.announcement),
                Kind.TOURNAMENT_ACT: announcements.handler(announcement_of_act),
                Kind.NO_SHOW: announcements.handler(announcement_of_no_show),
                Kind.TOURNAMENT: tournaments.attend,
                Kind.TOURNAMENT_MESSAGE: tournaments.attend_to_message,
                Kind.OLD_MESSAGE: tidying.attend_to_old_message,
                Kind.PUZZLE_POST: PuzzlePosts(directory, names, services).attend,
                Kind.STRAY_BOARDS: tidying.attend_to_strays,
            },
            SignOfLife(directory).ask,
        )
        await self._resources.enter_async_context(chores.running(timers))
        events = Events(directory, boards, services, timers)
        self.tree.error(responder.on_tree_error)
        self._work.push_async_callback(tournaments.tasks.close, _GRACE_SECONDS)
        self._work.push_async_callback(boards.tasks.close, _GRACE_SECONDS)
        self._work.push_async_callback(responder.tasks.close, _GRACE_SECONDS)
        self._work.push_async_callback(timers.close)
        self._work.push_async_callback(events.tasks.close)
        if self._public_url:
            pages = WebServer(services, names.written_out)
            self._work.push_async_callback(pages.close)
            await pages.start(self._web_bind)
        for group in (
            TribalanceCommands,
            PipelineCommands,
            GamesCommands,
            ManageCommands,
            TournamentCommands,
        ):
            await self.add_cog(group(responder))
        await self.add_cog(responder)
        await self.add_cog(events)

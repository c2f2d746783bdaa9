"""All the parts of this package, wired to one database."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

from bot.computer.workers import Workers
from bot.sessions import rights
from bot.sessions.acts import ActLog
from bot.sessions.games.calls import Calls
from bot.sessions.games.channels import Channels
from bot.sessions.games.computer import Computer
from bot.sessions.games.deadlines import Deadlines
from bot.sessions.games.deliveries import Deliveries
from bot.sessions.games.finder import Finder
from bot.sessions.games.lobby import Lobbies
from bot.sessions.games.offers import Offers
from bot.sessions.games.play import Play
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.games.threads import ThreadRecords
from bot.sessions.games.timeline import Variations
from bot.sessions.hosting import Hosting
from bot.sessions.limits import HEAVY_REQUESTS_A_MINUTE, REPLAY_STEPS_A_MINUTE, RateLimit
from bot.sessions.links.keys import Links
from bot.sessions.links.presence import Presence
from bot.sessions.people.accounts import Accounts
from bot.sessions.people.erasing import Eraser
from bot.sessions.people.servers import Servers
from bot.sessions.places import HasLeft, Shards, nobody_has_left
from bot.sessions.standings.archive import Archive
from bot.sessions.timers.loop import TimerLoop
from bot.sessions.timers.table import TimerKind, Timers
from bot.sessions.timers.uptime import Uptime
from bot.sessions.times import TimeSource
from data.database import Database
from data.ledger import Ledger


class Services:
    def __init__(
        self,
        database: Database,
        time_source: TimeSource,
        rng: Random,
        shards: Shards,
        workers: Workers,
        public_url: str | None = None,
        has_left: HasLeft = nobody_has_left,
        hosting: Hosting | None = None,
    ) -> None:
        self.hosting = hosting or Hosting()
        self.database = database
        self.workers = workers
        self.has_left = has_left
        self.why_not = partial(rights.why_not, database.reader)
        self.time = time_source
        self.rng = rng
        self.shards = shards
        self.heavy_requests = RateLimit(HEAVY_REQUESTS_A_MINUTE, time_source)
        self.replay_steps = RateLimit(REPLAY_STEPS_A_MINUTE, time_source)
        self.variations = Variations()
        self.one_animation = asyncio.Lock()
        """Animations take turns, so that they leave memory and threads for drawing boards."""
        self.captions: list[Callable[[Session], Awaitable[str | None]]] = []
        """Callbacks that say in plain text what a game was arranged for, if they know."""
        self.after_restore: list[Callable[[Ledger, Ledger], Awaitable[Counter[str]]]] = []
        """Callbacks that repeat what the replaced database had and the backup lacks, and count it."""
        self.timers = Timers(database, time_source)
        self.store = SessionStore(database, self.timers, time_source)
        self.finder = Finder(database, self.store, shards)
        self.deliveries = Deliveries(database, self.store, self.timers, time_source, shards)
        self.threads = ThreadRecords(database, self.store, self.timers)
        self.offers = Offers(time_source)
        self.acts = ActLog(database, time_source)
        self.play = Play(database, self.store, self.offers, self.acts, time_source, rng)
        self.channels = Channels(database, self.store, time_source)
        self.lobbies = Lobbies(database, self.store, self.play, self.channels, self.offers, time_source, rng)
        self.calls = Calls(database, self.store, self.lobbies, time_source)
        self.computer = Computer(self.store, self.play, self.timers, workers, self.heavy_requests, rng)
        self.archive = Archive(database, self.store, time_source)
        self.eraser = Eraser(database, self.timers, time_source)
        self.accounts = Accounts(database, self.store, self.lobbies, self.play, self.eraser, time_source)
        self.servers = Servers(
            database, self.play, self.deliveries, self.eraser, self.timers, time_source, shards
        )
        self.links = Links(database, self.timers, time_source, shards, public_url, has_left)
        self.acts.follow_with(self.links.end_on_bar)
        self.presence = Presence(time_source)
        self.store.follow_with(self.presence.spare_pings)
        self.timers.handle(TimerKind.CLOCK, Deadlines(self.store, self.play, self.timers, time_source).attend)
        self.timers.handle(TimerKind.COMPUTER, self.computer.attend)
        self.timers.handle(TimerKind.REMOVAL, self.servers.attend)
        self.timers.handle(TimerKind.SCRUB, self.eraser.attend_to_scrub)
        self.timers.handle(TimerKind.WIPE_LOG, self.eraser.attend_to_log)
        self.timers.handle(TimerKind.LINKS, self.links.attend)

    def timer_loop(self, is_connected: Callable[[], Awaitable[bool]]) -> TimerLoop:
        uptime = Uptime(self.database, self.time, self.shards, self.deliveries.show_again, is_connected)
        return TimerLoop(self.database, self.time, self.shards, self.timers, uptime)

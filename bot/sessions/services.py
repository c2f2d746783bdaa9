"""All the parts of this package, wired to one database."""

import asyncio
from random import Random

from bot.computer.workers import Workers
from bot.sessions.clock import Clock
from bot.sessions.games.computer import Computer
from bot.sessions.games.deadlines import Announcer, Deadlines
from bot.sessions.games.lobby import Lobbies
from bot.sessions.games.play import Play
from bot.sessions.games.store import SessionStore
from bot.sessions.limits import HEAVY_REQUESTS_A_MINUTE, REPLAY_STEPS_A_MINUTE, RateLimit
from bot.sessions.people.accounts import Accounts
from bot.sessions.people.servers import Servers
from bot.sessions.standings.archive import Archive
from bot.sessions.timers.timekeeper import Timekeeper
from data.database import Database
from data.schedule import Shards


class Services:
    def __init__(
        self, database: Database, clock: Clock, rng: Random, shards: Shards, workers: Workers
    ) -> None:
        self._database = database
        self._clock = clock
        self._shards = shards
        self.heavy_requests = RateLimit(HEAVY_REQUESTS_A_MINUTE, clock)
        self.replay_steps = RateLimit(REPLAY_STEPS_A_MINUTE, clock)
        self.one_animation = asyncio.Lock()
        """Animations take turns, so that they leave memory and threads for drawing boards."""
        self.store = SessionStore(database, clock)
        self.lobbies = Lobbies(database, self.store, clock, rng)
        self.play = Play(self.store, clock, rng)
        self.computer = Computer(self.store, self.play, workers, self.heavy_requests, rng)
        self.archive = Archive(database, self.store, clock)
        self.accounts = Accounts(database, self.store, self.lobbies, self.play)
        self.servers = Servers(database, self.play, clock, shards)

    def timekeeper(self, announcer: Announcer) -> Timekeeper:
        deadlines = Deadlines(self.store, self.play, self.computer, self._clock, announcer)
        timekeeper = Timekeeper(self._database, self._clock, self._shards, deadlines, self.servers)
        self.store.on_due = timekeeper.expect
        return timekeeper

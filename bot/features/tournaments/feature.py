"""The parts of this package, wired together."""

from bot.sessions.clock import Clock
from bot.sessions.games.lobby import Lobbies
from bot.sessions.games.play import Play
from bot.sessions.games.store import SessionStore
from bot.sessions.people.erasing import Eraser
from bot.sessions.places import HasLeft
from bot.features.moderation.service import Moderation
from bot.sessions.timers.table import Timers
from bot.features.tournaments.service.consequences import Consequences
from bot.features.tournaments.service.organising import Organising
from bot.features.tournaments.service.rounds import Rounds
from bot.features.tournaments.service.store import TournamentStore
from data.database import Database


class Tournaments:
    def __init__(
        self,
        database: Database,
        games: SessionStore,
        lobbies: Lobbies,
        play: Play,
        moderation: Moderation,
        eraser: Eraser,
        timers: Timers,
        clock: Clock,
        has_left: HasLeft,
    ) -> None:
        self.store = TournamentStore(database, timers, clock)
        self.organising = Organising(database, self.store, moderation, clock)
        self.rounds = Rounds(database, self.store, games, lobbies, play, clock, has_left)
        consequences = Consequences(self.store)
        games.follow_with(consequences.of_game)
        moderation.follow_with(consequences.of_act)
        moderation.warn_with(consequences.warn_of_void)
        eraser.precede_with(consequences.of_erasure)

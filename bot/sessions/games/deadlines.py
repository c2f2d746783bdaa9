"""What happens to a session when its time comes."""

from dataclasses import replace
from enum import Enum, auto
from typing import Protocol

from bot.rules.contract import Leave
from bot.sessions.clock import Clock
from bot.sessions.games.computer import Computer
from bot.sessions.games.play import Play
from bot.sessions.games.session import Session, Stopped
from bot.sessions.games.store import SessionStore
from bot.sessions.games.timing import with_fresh_deadline


class Venue(Enum):
    OPEN = auto()
    LOCKED = auto()
    GONE = auto()


class Announcer(Protocol):
    """How sessions reach their channels when nobody has asked."""

    async def announce(self, game_id: int) -> None:
        """Show whatever the channel has not yet seen."""

    async def announce_expiry(self, lobby: Session) -> None: ...

    async def venue(self, session: Session) -> Venue: ...


class Deadlines:
    def __init__(
        self, store: SessionStore, play: Play, thinking: Computer, clock: Clock, announcer: Announcer
    ) -> None:
        self.announcer = announcer
        self._store = store
        self._play = play
        self._thinking = thinking
        self._clock = clock

    async def attend(self, game_id: int) -> None:
        session = await self._store.find(game_id)
        if session is None or session.due_at is None or session.due_at > self._clock.now():
            return
        if session.mover and session.mover.computer:
            await self._thinking.take_turn(session)
            await self.announcer.announce(game_id)
        elif (venue := await self.announcer.venue(session)) is Venue.GONE:
            await self._play.stop(game_id, Stopped.CHANNEL_GONE)
        else:
            await self._run_clock(session, venue)

    async def _run_clock(self, due: Session, venue: Venue) -> None:
        async with self._store.locked(due.id) as session:
            if session.revision != due.revision:
                return
            if session.is_lobby:
                await self._store.delete_lobby(session)
            elif venue is Venue.LOCKED:
                # Nobody can move in a locked thread, so nobody loses on time there.
                await self._store.save(session, with_fresh_deadline(session, self._clock))
                return
            elif session.reminded:
                await self._play.commit(session, [Leave(session.state.mover, timed_out=True)])
            else:
                await self._store.save(session, replace(session, reminded=True, due_at=session.deadline))
        if session.is_lobby:
            await self.announcer.announce_expiry(session)
        else:
            await self.announcer.announce(session.id)

"""What happens when a session's clock timer is due: a reminder, a loss on time, or expiry."""

from dataclasses import replace

from bot.rules.contract import Leave
from bot.sessions.games.play import Play
from bot.sessions.games.session import Session, Stopped
from bot.sessions.games.store import SessionStore
from bot.sessions.games.timing import next_timer
from bot.sessions.timers.table import Timer, TimerKind, Timers
from bot.sessions.times import TimeSource


class Deadlines:
    def __init__(self, store: SessionStore, play: Play, timers: Timers, time_source: TimeSource) -> None:
        self._store = store
        self._play = play
        self._timers = timers
        self._time = time_source

    async def attend(self, timer: Timer, now: float) -> None:
        """Act on the session's deadline, or postpone the timer if time has since been given back."""
        async with self._store.lock(timer.subject):
            session = await self._store.find(timer.subject)
            due = next_timer(session, self._time) if session else None
            if session is None or due is None or due[0] is not TimerKind.CLOCK or _is_held(session, due[1]):
                # A clock that is held gets its timer back when its channel is next shown the game.
                await self._timers.clear(timer)
            elif due[1] > now:
                await self._timers.postpone(timer, due[1] - self._time.now())
            elif session.is_lobby:
                await self._store.save(session, self._play.ended(session, Stopped.EXPIRED))
            elif not session.has_clock:
                await self._store.save(session, replace(session, shares_channel=True))
            elif session.reminded:
                await self._play.commit(session, [Leave(session.state.mover, timed_out=True)])
            else:
                await self._store.save(session, replace(session, reminded=True))


def _is_held(session: Session, due_at: float) -> bool:
    held_since = session.delivery.held_since
    return session.deadline is not None and held_since is not None and held_since <= due_at

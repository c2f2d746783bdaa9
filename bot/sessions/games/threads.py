"""The record of the threads that the bot has opened, and of when one has news for its parent channel."""

from cachetools import LRUCache

from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.places import Place
from bot.sessions.timers.table import TimerKind, Timers
from data import games, threads
from data.connection import Connection
from data.database import Database
from data.threads import GameThread as GameThread

_EXPECTED = 1000


class ThreadRecords:
    def __init__(self, database: Database, store: SessionStore, timers: Timers) -> None:
        self._database = database
        self._timers = timers
        self._expected: LRUCache[int, GameThread] = LRUCache(_EXPECTED)
        store.follow_with(self._note_news)

    def expect_game(self, thread: GameThread) -> None:
        """Remember a new thread, to be stored in the same transaction as its first game."""
        self._expected[thread.id] = thread

    async def is_used(self, thread_id: int) -> bool:
        """Whether a game has come to the thread. The first release kept no record of its threads."""
        return bool(
            await self.find(thread_id) or await games.last_in_channel(self._database.reader, thread_id)
        )

    async def look_for_unused(self, parent: Place, *, after: float) -> None:
        async with self._database.transaction() as db:
            await self._timers.set(db, TimerKind.UNUSED_THREADS, parent.channel_id, parent, after=after)

    async def find(self, channel_id: int) -> GameThread | None:
        return await threads.find(self._database.reader, channel_id)

    async def _note_news(self, db: Connection, before: Session | None, after: Session) -> None:
        """Set the thread's timer when a game in it opens, begins or ends. Its latest game is then shown."""
        place = after.place
        is_news = before is None or _stage(before) != _stage(after)
        if is_news and (thread := self._expected.get(place.channel_id)):
            await threads.add(db, thread)
        if is_news and await threads.find(db, place.channel_id):
            await self._timers.set(db, TimerKind.THREAD, place.channel_id, place, after=0)


def _stage(session: Session) -> object:
    return session.place, session.is_lobby, session.is_over

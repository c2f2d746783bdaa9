"""The record of the threads that the bot has opened, and of when one has news for its parent channel."""

from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.timers.table import Kind, Timers
from data import threads
from data.connection import Connection
from data.database import Database
from data.threads import GameThread as GameThread


class GameThreads:
    def __init__(self, database: Database, store: SessionStore, timers: Timers) -> None:
        self._database = database
        self._timers = timers
        store.follow_with(self._note_news)

    async def add(self, thread: GameThread) -> None:
        async with self._database.transaction() as db:
            await threads.add(db, thread)

    async def find(self, channel_id: int) -> GameThread | None:
        return await threads.find(self._database.reader, channel_id)

    async def _note_news(self, db: Connection, before: Session | None, after: Session) -> None:
        """The timer's subject is the thread, so that its latest game always has the last word."""
        place = after.place
        is_news = before is None or _stage(before) != _stage(after)
        if is_news and await threads.find(db, place.channel_id):
            await self._timers.set(db, [self._timers.timer(Kind.THREAD, place.channel_id, place, after=0)])


def _stage(session: Session) -> object:
    return session.place, session.is_lobby, session.is_over

"""Which session a request means."""

from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.places import Caller, Place, Shards
from data import games
from data.database import Database


class Finder:
    def __init__(self, database: Database, store: SessionStore, shards: Shards) -> None:
        self._db = database.reader
        self._store = store
        self._shards = shards

    async def numbered(self, caller: Caller, game_id: int) -> Session:
        caller.server()
        session = await self._store.get(game_id)
        if not caller.place.can_watch(session.place):
            raise Refusal(SessionFault.GONE)
        return session

    async def open_here(self, caller: Caller, game: str) -> Session:
        caller.server()
        session = await self._store.find(next(iter(await self.open_at(caller.place)), None))
        if session is None:
            raise Refusal(SessionFault.NO_GAME, game=game)
        if session.game != game:
            raise Refusal(SessionFault.OTHER_GAME, game=session.game)
        return session

    async def any_open_here(self, caller: Caller) -> int:
        caller.server()
        if not (game_ids := await self.open_at(caller.place)):
            raise Refusal(SessionFault.NOTHING_TO_END)
        return game_ids[0]

    async def last_begun_here(self, caller: Caller, game: str) -> Session:
        last = await games.last_begun_in_channel(self._db, caller.place.channel_id, game)
        return await self._store.find(last) or await self.open_here(caller, game)

    async def to_show_here(self, caller: Caller, game: str) -> Session:
        """The open game, or else one whose result has yet to reach the channel."""
        if not await self.open_at(caller.place):
            last = await self.last_begun_here(caller, game)
            if not last.is_shown:
                return last
        return await self.open_here(caller, game)

    async def open_at(self, place: Place) -> list[int]:
        return await games.open_at(self._db, place)

    async def open_in(self, guild_id: int) -> dict[int, Place]:
        return await games.open_in_guild(self._db, guild_id)

    async def all_open(self) -> dict[int, Place]:
        """Those that this process attends to."""
        return await games.open_on(self._db, self._shards)

    async def open_for(self, user_id: int) -> list[Session]:
        """The lobbies and games that the user is still in: those waiting for them first, then by deadline."""
        sessions = [
            session
            for session in await self._store.readable(await games.open_for(self._db, user_id))
            if session.is_lobby or session.seat_of(user_id) not in session.state.left
        ]
        return sorted(sessions, key=lambda session: (not session.waits_for(user_id), session.deadline or 0))

"""Loads and saves sessions. The database is the truth; memory only spares us replaying logs."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot.rules.contract import State
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.rules.record import Record
from bot.sessions.clock import Clock
from bot.sessions.faults import ChannelBusy, DamagedGame, SessionFault
from bot.sessions.games.session import Caller, Session, Stopped
from bot.sessions.locks import Locks
from bot.sessions.standings.scoring import record_results
from data import games, results
from data.connection import Connection
from data.database import Database
from data.errors import Conflict
from data.games import StoredGame

log = logging.getLogger(__name__)

_CACHED_POSITIONS = 1200


class SessionStore:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.on_due: Callable[[float], None] = lambda _moment: None
        self._database = database
        self._clock = clock
        self._locks = Locks()
        self._positions: OrderedDict[int, tuple[int, State]] = OrderedDict()

    async def find(self, game_id: int | None) -> Session | None:
        return None if game_id is None else await self._load(self._database.reader, game_id)

    async def get(self, game_id: int) -> Session:
        if (session := await self.find(game_id)) is None:
            raise Refusal(SessionFault.GONE)
        return session

    async def get_in(self, caller: Caller, game_id: int) -> Session:
        session = await self.get(game_id)
        if session.guild_id != caller.server():
            raise Refusal(SessionFault.GONE)
        return session

    async def readable(self, game_ids: Iterable[int]) -> list[Session]:
        sessions = []
        for game_id in game_ids:
            with suppress(DamagedGame):
                sessions.append(await self.find(game_id))
        return [session for session in sessions if session]

    async def open_id(self, channel_id: int) -> int | None:
        return await games.open_in_channel(self._database.reader, channel_id)

    async def open_here(self, caller: Caller, game: str) -> Session:
        caller.server()
        session = await self.find(await self.open_id(caller.channel_id))
        if session is None:
            raise Refusal(SessionFault.NO_GAME, game=game)
        if session.game != game:
            raise Refusal(SessionFault.OTHER_GAME, game=session.game)
        return session

    async def last_begun_here(self, caller: Caller, game: str) -> Session:
        last = await games.last_begun_in_channel(self._database.reader, caller.channel_id, game)
        return await self.find(last) or await self.open_here(caller, game)

    async def to_show_here(self, caller: Caller, game: str) -> Session:
        """The open game, or else one whose result has yet to reach the channel."""
        if await self.open_id(caller.channel_id) is None:
            last = await self.last_begun_here(caller, game)
            if not last.is_shown:
                return last
        return await self.open_here(caller, game)

    async def any_open_id(self, caller: Caller) -> int:
        caller.server()
        if (game_id := await self.open_id(caller.channel_id)) is None:
            raise Refusal(SessionFault.NOTHING_TO_END)
        return game_id

    async def open_for(self, user_id: int) -> list[Session]:
        return await self.readable(await games.of_user(self._database.reader, user_id, open_only=True))

    @asynccontextmanager
    async def locked(self, game_id: int) -> AsyncIterator[Session]:
        """The session as it is now, and as it will stay until the block saves it."""
        async with self._locks[game_id]:
            yield await self.get(game_id)

    async def create(self, session: Session) -> Session:
        try:
            async with self._database.transaction() as db:
                game_id = await games.create(db, self._stamped(session))
        except Conflict:
            raise ChannelBusy from None
        return self._saved(await self.get(game_id))

    async def save(self, before: Session, after: Session) -> Session:
        """One transaction holds the new entries and, if the game has ended, its results and ratings."""
        after = self._stamped(after)
        async with self._writing() as db:
            await games.update(db, before, after)
            if after.is_over and not before.is_over:
                await record_results(db, after)
        return self._saved(after)

    async def delete_lobby(self, lobby: Session) -> None:
        async with self._writing() as db:
            await games.delete_lobby(db, lobby)

    async def set_aside(self, game_id: int) -> None:
        async with self._writing() as db:
            await games.set_aside(db, game_id, Stopped.DAMAGED, self._clock.now())

    async def note_shown(self, session: Session) -> None:
        async with self._writing() as db:
            await games.note_shown(db, session)

    async def rebuild_ratings(self) -> int:
        """Work out every result, rating and leaderboard again from the logs. Returns the number of games."""
        async with self._writing() as db:
            order = await results.clear_derived(db)
            for game_id in order:
                if session := await self._load(db, game_id):
                    await record_results(db, session)
        return len(order)

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[Connection]:
        try:
            async with self._database.transaction() as db:
                yield db
        except Conflict:
            raise Refusal(SessionFault.STALE) from None

    def _stamped(self, session: Session) -> Session:
        return replace(session, revision=session.revision + 1, updated_at=self._clock.now())

    def _saved(self, session: Session) -> Session:
        if session.position:
            self._remember(session, session.position)
        if session.due_at is not None:
            self.on_due(session.due_at)
        return session

    async def _load(self, db: Connection, game_id: int) -> Session | None:
        try:
            stored = await games.load(db, game_id)
            return Session(**vars(stored), position=await self._position(stored)) if stored else None
        except (ValueError, KeyError, TypeError) as error:
            log.error("Game %d cannot be read: %r", game_id, str(error))
            raise DamagedGame(game_id) from error

    async def _position(self, stored: StoredGame) -> State | None:
        if stored.began_at is None:
            GAMES[stored.game].seat_counts(stored.options)
            return None
        entries, position = self._positions.get(stored.id, (0, None))
        if position is None or entries != len(stored.log):
            record = Record(stored.game, len(stored.players), stored.options, stored.log)
            position = await asyncio.to_thread(record.replay)
        self._remember(stored, position)
        return position

    def _remember(self, stored: StoredGame, position: State) -> None:
        self._positions[stored.id] = (len(stored.log), position)
        self._positions.move_to_end(stored.id)
        if len(self._positions) > _CACHED_POSITIONS:
            self._positions.popitem(last=False)

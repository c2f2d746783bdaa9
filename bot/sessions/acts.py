"""The log of what managers and organisers do. Other parts subscribe to it with `follow_with`."""

from collections.abc import Awaitable, Callable
from enum import Enum

from bot.sessions.places import Caller
from bot.sessions.times import TimeSource
from data import moderation
from data.connection import Connection
from data.database import Database
from data.moderation import Act as Act
from data.moderation import ActKind as ActKind


class ActLog:
    def __init__(self, database: Database, time_source: TimeSource) -> None:
        self._db = database.reader
        self._time = time_source
        self._consequences: list[Callable[[Connection, Act], Awaitable[None]]] = []
        self.void_warnings: list[Callable[[Connection, int], Awaitable[Enum | None]]] = []
        """Callbacks that take a game's number, and warn of what else voiding that game would do."""

    def follow_with(self, consequence: Callable[[Connection, Act], Awaitable[None]]) -> None:
        """Register a callback that runs in the transaction of every act."""
        self._consequences.append(consequence)

    async def find(self, act_id: int) -> Act | None:
        return await moderation.find(self._db, act_id)

    async def record(
        self,
        db: Connection,
        caller: Caller,
        kind: ActKind,
        *,
        number: int | None = None,
        round_number: int | None = None,
        user_id: int | None = None,
        is_own: bool = False,
    ) -> Act:
        """Write an act in the log, with all that follows from it."""
        act = Act(
            guild_id=caller.server(),
            kind=kind,
            at=self._time.now(),
            manager=caller.user_id,
            channel_id=caller.place.channel_id,
            number=number,
            round=round_number,
            is_own=is_own,
            user_id=user_id,
        )
        act = await moderation.record(db, act)
        for consequence in self._consequences:
            await consequence(db, act)
        return act

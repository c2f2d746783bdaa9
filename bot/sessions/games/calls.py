"""A lobby's call for players, which pings only those who have asked to hear it."""

from dataclasses import replace

from bot.rules.errors import Refusal
from bot.sessions import rights
from bot.sessions.faults import SessionFault
from bot.sessions.games.lobby import Lobbies
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.games.timing import with_fresh_deadline
from bot.sessions.limits import HOURS_BETWEEN_CALLS, MAX_CALLED
from bot.sessions.places import Caller
from bot.sessions.rights import Right
from bot.sessions.times import HOUR, TimeSource
from data import calls, deliveries
from data.connection import Connection
from data.database import Database


class Calls:
    def __init__(
        self, database: Database, store: SessionStore, lobbies: Lobbies, time_source: TimeSource
    ) -> None:
        self._database = database
        self._store = store
        self._lobbies = lobbies
        self._time = time_source

    async def listens(self, caller: Caller) -> bool:
        return await calls.listens(self._database.reader, caller.place.guild_id, caller.user_id)

    async def set_listening(self, caller: Caller, listens: bool) -> None:
        guild_id = caller.home_server() if listens else caller.server()
        async with self._database.transaction() as db:
            await calls.set_listening(db, guild_id, caller.user_id, listens)
            await calls.drop_idle(db, guild_id, self._quiet_since())

    async def call(self, caller: Caller, game_id: int) -> None:
        """Post the lobby again, with a ping for the people who listen for calls."""
        guild_id = caller.home_server()

        async def ping(db: Connection, _before: Session | None, lobby: Session) -> None:
            # In the transaction, so that two lobbies cannot both slip under a limit.
            user_ids = await self._to_call(db, guild_id, caller, lobby)
            await calls.note_call(db, guild_id, caller.user_id, user_ids, self._time.now())
            await calls.drop_idle(db, guild_id, self._quiet_since())
            await deliveries.owe_pings(db, lobby.id, user_ids, lobby.revision)

        async with self._lobbies.seeking_players(caller, game_id) as lobby:
            if lobby.called:
                raise Refusal(SessionFault.ALREADY_CALLED)
            await self._store.save(
                lobby, with_fresh_deadline(replace(lobby, called=True), self._time), ping, by=caller
            )

    async def _to_call(self, db: Connection, guild_id: int, caller: Caller, lobby: Session) -> list[int]:
        since = self._quiet_since()
        if (await calls.last_made(db, guild_id, caller.user_id) or 0) > since:
            raise Refusal(SessionFault.CALLING_TOO_OFTEN, hours=HOURS_BETWEEN_CALLS)
        right = Right.PLAY if lobby.unrated else Right.COMPETE
        heard = {
            user_id: heard_at
            for user_id, heard_at in (await calls.listeners(db, guild_id)).items()
            if not (lobby.seat_of(user_id) or await rights.why_not(db, Caller(user_id, lobby.place), right))
        }
        if not heard:
            raise Refusal(SessionFault.NOBODY_LISTENS)
        if not (rested := [user_id for user_id, heard_at in heard.items() if heard_at <= since]):
            raise Refusal(SessionFault.ALL_CALLED_LATELY, hours=HOURS_BETWEEN_CALLS)
        return rested[:MAX_CALLED]

    def _quiet_since(self) -> float:
        return self._time.now() - HOURS_BETWEEN_CALLS * HOUR

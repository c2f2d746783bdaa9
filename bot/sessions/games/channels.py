"""Which game holds a channel: giving it up, and taking another."""

from dataclasses import replace

from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.places import Caller, Place
from bot.sessions.times import LOBBY_LIFE, TimeSource
from data import deliveries, games
from data.connection import Connection
from data.database import Database


class Channels:
    def __init__(self, database: Database, store: SessionStore, time_source: TimeSource) -> None:
        self._db = database.reader
        self._store = store
        self._time = time_source

    async def move(self, game_id: int, place: Place) -> Session:
        """Move a lobby or game that shares its channel to another, which it then holds."""
        async with self._store.locked(game_id) as session:
            if session.is_over or not session.shares_channel:
                raise Refusal(SessionFault.STALE)
            moved = replace(session, place=place, shares_channel=False)
            await self.make_room(moved)
            return await self._store.save(session, moved)

    async def take_up(self, caller: Caller, game_id: int, *, shares_channel: bool = False) -> Session:
        """Move a solo game that has given up its channel to where its player is now."""

        async def post_anew(db: Connection, _before: Session | None, game: Session) -> None:
            await deliveries.owe_pings(db, game.id, [caller.user_id], game.revision)

        async with self._store.locked(game_id) as game:
            game.playing_seat(caller.user_id)
            if not game.can_be_taken_up:
                raise Refusal(SessionFault.NOT_SET_ASIDE)
            shares_channel |= caller.place.is_guest
            moved = replace(
                game, place=caller.place, shares_channel=shares_channel, own_language=caller.language_of_place
            )
            await self.make_room(moved)
            return await self._store.save(game, moved, post_anew, by=caller)

    async def set_aside(self, caller: Caller) -> None:
        """Free the channel, if it is held by the caller's own game against the computer."""
        for game_id in (await games.open_at(self._db, caller.place))[:1]:
            async with self._store.locked(game_id) as holder:
                if holder.holds_channel and holder.is_solo and holder.has_player(caller.user_id):
                    await self._store.save(holder, replace(holder, shares_channel=True))

    async def make_room(self, newcomer: Session) -> None:
        """Take the newcomer's channel from a lobby that has long been idle there. That lobby stays open."""
        if newcomer.shares_channel:
            return
        for holder in await self._store.readable((await games.open_at(self._db, newcomer.place))[:1]):
            if (
                holder.is_lobby
                and not holder.shares_channel
                and holder.updated_at + LOBBY_LIFE <= self._time.now()
            ):
                await self._store.save(holder, replace(holder, shares_channel=True))

"""Works out which lobby or game a request refers to."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.rules.errors import Refusal
from bot.sessions.faults import DamagedGame, SessionFault
from bot.sessions.games.session import Session
from bot.sessions.games.store import SessionStore
from bot.sessions.places import Caller, Place, PlaceKind, Shards
from data import games
from data.database import Database

_LISTED = 10
"""The most lobbies, and the most games, that `/games live` lists."""


class Live(NamedTuple):
    lobbies: list[Session]
    games: list[Session]
    has_more: bool


class Finder:
    def __init__(self, database: Database, store: SessionStore, shards: Shards) -> None:
        self._db = database.reader
        self._store = store
        self._shards = shards

    async def numbered(self, caller: Caller, game_id: int) -> Session:
        session = await self._store.get(game_id)
        if not session.is_within_reach(caller):
            raise Refusal(SessionFault.GONE)
        return session

    async def open_here(self, caller: Caller, game: str) -> Session:
        """The caller's open lobby or game in this channel, or else the one that holds the channel."""
        return (await self._candidates(caller, game))[0]

    async def lobby_here(self, caller: Caller, game: str) -> Session:
        """The lobby that the caller means, or else a running game, so that they hear it has begun."""
        return min(await self._candidates(caller, game), key=lambda each: not each.is_lobby)

    async def to_join_here(self, caller: Caller, game: str) -> Session:
        def rank(session: Session) -> tuple[bool, ...]:
            is_seated = any(player.user_id == caller.user_id for player in session.seated)
            return not session.is_lobby, session.shares_channel, is_seated

        return min(await self._candidates(caller, game), key=rank)

    async def own_open_here(self, caller: Caller) -> int:
        """The id of the caller's running game here, whichever game it is, or else of the channel's."""
        sessions = await self._store.readable(await self.open_at(caller.place))
        own = [each for each in sessions if each.mover and each.has_player(caller.user_id)]
        return _nearest_first(own, caller)[0].id if own else await self.any_open_here(caller)

    async def any_open_here(self, caller: Caller) -> int:
        if not (game_ids := await self.open_at(caller.place)):
            raise Refusal(SessionFault.NO_GAME)
        return game_ids[0]

    async def last_begun_here(self, caller: Caller, game: str) -> Session:
        """The game that began last in this channel, unless the caller has another running here."""
        last_id = await games.last_begun_in_channel(self._db, caller.place.channel_id, game)
        if (last := await self._store.find(last_id)) is None:
            return await self.open_here(caller, game)
        others = await self._store.readable(set(await self.open_at(caller.place)) - {last.id})
        return min(
            [last, *(each for each in others if each.game == game and not each.is_lobby)],
            key=lambda each: (not each.seat_of(caller.user_id), not each.holds_channel, -each.updated_at),
        )

    async def latest_at(self, place: Place) -> Session | None:
        return await self._store.find(await games.last_in_channel(self._db, place.channel_id))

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

    async def live(self, caller: Caller, can_see: Callable[[int], bool]) -> Live:
        """What the caller could join or watch, in the channels that they can see."""
        if caller.place.kind is PlaceKind.SERVER:
            found = await games.live_in_guild(self._db, caller.server())
            game_ids = [game_id for game_id, channel_id in found if can_see(channel_id)]
        else:
            game_ids = await self.open_at(caller.place) if can_see(caller.place.channel_id) else []
        lobbies: list[Session] = []
        running: list[Session] = []
        for game_id in game_ids:
            for each in await self._store.readable([game_id]):
                if each.seeks_players or (each.is_lobby and each.has_player(caller.user_id)):
                    lobbies.append(each)
                elif each.mover and not each.is_set_aside:
                    running.append(each)
            if len(running) > _LISTED:
                break
        return Live(lobbies[:_LISTED], running[:_LISTED], max(len(lobbies), len(running)) > _LISTED)

    async def is_first_here(self, session: Session) -> bool:
        return await games.is_first_in_channel(self._db, session)

    async def channels_in_use(self) -> list[Place]:
        """The channels with an open lobby or game, in the servers on this process's shards."""
        return await games.server_channels_on(self._db, self._shards)

    async def open_for(self, user_id: int) -> list[Session]:
        """The lobbies and games that the user is still in: those waiting for them first, then by deadline."""
        sessions = await self._store.readable(await games.open_for(self._db, user_id))
        return sorted(
            (session for session in sessions if session.has_player(user_id)),
            key=lambda each: (
                each.is_set_aside,
                not each.waits_for(user_id),
                each.runs_without_clock,
                each.deadline or 0,
            ),
        )

    async def _candidates(self, caller: Caller, game: str) -> list[Session]:
        """The sessions that a typed command could mean, likeliest first. Refuses if there are none."""
        game_ids = await self.open_at(caller.place)
        sessions = await self._store.readable(game_ids[1:])
        try:
            sessions += filter(None, [await self._store.find(next(iter(game_ids), None))])
        except DamagedGame:
            if not any(each.has_player(caller.user_id) for each in sessions):
                raise
        if candidates := [
            each
            for each in sessions
            if each.game == game and (each.has_player(caller.user_id) or not each.is_set_aside)
        ]:
            return _nearest_first(candidates, caller)
        if holder := next((each for each in sessions if each.holds_channel), None):
            raise Refusal(SessionFault.OTHER_GAME, game=holder.game)
        raise Refusal(SessionFault.NO_GAME)


def _nearest_first(sessions: Iterable[Session], caller: Caller) -> list[Session]:
    """Sort sessions by how likely the caller is to mean them."""
    # Whose turn it is does not count, or a move typed out of turn would be played in another game.

    def distance(each: Session) -> tuple[float, ...]:
        is_own = each.has_player(caller.user_id)
        return not is_own, each.is_set_aside, is_own and each.is_lobby, each.shares_channel, -each.updated_at

    return sorted(sessions, key=distance)

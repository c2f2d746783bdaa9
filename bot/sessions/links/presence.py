"""Tracks which players are looking at a game's web page. They need no ping, and may move quickly."""

from collections.abc import Hashable

from bot.sessions.games.session import Session
from bot.sessions.times import MINUTE, TimeSource
from data import deliveries
from data.connection import Connection

_ATTENTION_SECONDS = 2 * MINUTE
"""How long someone counts as looking after they last used the page. It may have been left open."""


class Presence:
    def __init__(self, time_source: TimeSource) -> None:
        self._time = time_source
        self._games: dict[Hashable, int] = {}
        self._looking: dict[int, dict[Hashable, tuple[int, float]]] = {}

    def note(self, page: Hashable, game_id: int, user_id: int) -> None:
        self.drop(page)
        self._games[page] = game_id
        self._looking.setdefault(game_id, {})[page] = user_id, self._time.now() + _ATTENTION_SECONDS

    def drop(self, page: Hashable) -> None:
        if (game_id := self._games.pop(page, None)) is not None:
            del self._looking[game_id][page]
            if not self._looking[game_id]:
                del self._looking[game_id]

    def looking_at(self, game_id: int) -> set[int]:
        now = self._time.now()
        return {user_id for user_id, until in self._looking.get(game_id, {}).values() if until > now}

    async def spare_pings(self, db: Connection, before: Session | None, after: Session) -> None:
        """Cancel the pings owed to players who are looking at the page, except for a reminder."""
        if before and not after.reminded:
            looking = self.looking_at(after.id)
            for player in before.players:
                if player.user_id in looking:
                    await deliveries.drop_ping(db, after.id, player.person_id)

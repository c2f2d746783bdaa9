"""One person's own settings and data."""

from contextlib import suppress

from bot.rules.errors import Refusal
from bot.sessions.games.lobby import Lobbies
from bot.sessions.games.play import Play
from bot.sessions.games.session import Caller, Session
from bot.sessions.games.store import SessionStore
from data import games, people, results
from data.database import Database


class Accounts:
    def __init__(self, database: Database, store: SessionStore, lobbies: Lobbies, play: Play) -> None:
        self._database = database
        self._store = store
        self._lobbies = lobbies
        self._play = play

    async def wants_pings(self, user_id: int) -> bool:
        return await people.wants_pings(self._database.reader, user_id)

    async def set_pings(self, user_id: int, pings: bool) -> None:
        async with self._database.transaction() as db:
            await people.set_pings(db, user_id, pings)

    async def open_games(self, user_id: int) -> list[Session]:
        """The lobbies and games that the user is still in: those waiting for them first, then by deadline."""
        sessions = [
            session
            for session in await self._store.open_for(user_id)
            if session.is_lobby or session.seat_of(user_id) not in session.state.left
        ]
        return sorted(sessions, key=lambda session: (not session.waits_for(user_id), session.deadline or 0))

    async def export(self, user_id: int) -> dict[str, object]:
        """Everything stored about the user. It names nobody else."""
        game_ids = await games.of_user(self._database.reader, user_id, open_only=False)
        return {
            "user_id": str(user_id),
            "turn_pings": await self.wants_pings(user_id),
            "games": [
                await self._export_game(session, user_id)
                for game_id in game_ids
                for session in await self._store.readable([game_id])
            ],
        }

    async def forget(self, caller: Caller) -> list[Session]:
        """Leave every lobby and game, and erase the user's id. Returns the sessions left, as they were."""
        sessions = await self.open_games(caller.user_id)
        for session in sessions:
            # Both are tried, because a lobby may begin, or a game end, at this very moment.
            with suppress(Refusal):
                await self._lobbies.leave(caller, session.id)
            with suppress(Refusal):
                await self._play.resign(caller, session.id)
        async with self._database.transaction() as db:
            await people.forget(db, caller.user_id)
        await self._database.empty_log()
        return sessions

    async def _export_game(self, session: Session, user_id: int) -> dict[str, object]:
        seat = session.seat_of(user_id)
        exported: dict[str, object] = {
            "number": session.id,
            "game": session.game,
            "server_id": str(session.guild_id),
            "channel_id": str(session.channel_id),
            "seat": seat,
        }
        if not session.is_lobby and not session.hides_roles:
            exported["record"] = session.record().as_dict()
        for result in await results.of_game(self._database.reader, session.id):
            if result.seat == seat:
                exported |= {"won": bool(result.won), "score": result.score, "rating": result.rating_after}
        return exported

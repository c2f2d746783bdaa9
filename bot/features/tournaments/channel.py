"""A tournament on Discord: threads for its games, and its one live message."""

import logging
from functools import partial

import discord

from bot.cogs.access import Access
from bot.cogs.delivery.messenger import Update
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.delivery.timed_posts import Owed
from bot.cogs.feature import Core
from bot.cogs.requests import DISCORD_ERRORS, reason
from bot.features.tournaments.model.tournament import Shown, Tournament
from bot.features.tournaments.pages.live import tournament_page
from bot.features.tournaments.pages.words import thread_label
from bot.features.tournaments.service.rounds import Rounds
from bot.features.tournaments.service.store import TournamentStore
from bot.sessions.games.deliveries import GIVE_UP_SECONDS, retry_delay
from bot.sessions.games.session import Session
from bot.sessions.timers.table import Timer

log = logging.getLogger(__name__)


class TournamentChannel:
    def __init__(self, core: Core, store: TournamentStore, rounds: Rounds) -> None:
        self._directory = core.directory
        self._threads = core.threads
        self._timers = core.services.timers
        self._time = core.services.time
        self._store = store
        self._rounds = rounds

    async def advance(self, timer: Timer, now: float) -> None:
        """Move the tournament on, or try later if nobody could play in its channel now."""
        try:
            access = await self._directory.access_to(timer.place)
            if access.is_gone:
                await self.lose_channel(timer)
            if access.is_gone or (access.is_playable and self._directory.guild(timer.guild_id)):
                return await self._rounds.advance(timer.subject, self._open_thread)
        except discord.RateLimited as limit:
            return await self._timers.postpone(timer, limit.retry_after)
        except DISCORD_ERRORS as error:
            log.warning("Could not move tournament %d on: %s", timer.subject, reason(error))
        if self._is_long_over(await self._store.get(timer.subject)):
            return await self._timers.clear(timer)
        is_shut = self._directory.is_shut(timer.place)
        return await self._timers.postpone(timer, retry_delay(now - timer.set_at, is_shut=is_shut))

    async def lose_channel(self, timer: Timer) -> None:
        await self._rounds.lose_channel(timer.subject)

    async def find_owed(self, timer: Timer, access: Access) -> Owed | None:
        tournament = await self._store.get(timer.subject)
        if tournament.is_shown or self._is_long_over(tournament):
            await self._timers.clear(timer)
            return None
        shown = tournament.shown

        async def record(message_id: int) -> None:
            stage = shown.stage if message_id == shown.message_id else tournament.stage
            await self._store.note_shown(tournament, Shown(message_id, tournament.revision, stage))

        update = Update(
            tournament.place,
            tournament_page(tournament, pictures=access.can_attach),
            Stamp(f"tournament{tournament.id}", tournament.revision),
            shown.message_id,
            # A new round, and the end, get a new message, since the games' threads have buried the old one.
            may_edit=tournament.stage <= shown.stage,
        )
        return Owed(update, record)

    async def _open_thread(self, tournament: Tournament, game: Session) -> int | None:
        thread = await self._threads.open_labelled(game, partial(thread_label, tournament))
        return thread.id if thread else None

    def _is_long_over(self, tournament: Tournament) -> bool:
        return tournament.ended_at is not None and tournament.ended_at + GIVE_UP_SECONDS < self._time.now()

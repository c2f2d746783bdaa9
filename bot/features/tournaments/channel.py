"""A tournament on Discord: threads for its games, and its one live message, kept true as a board is."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from bot.cogs.delivery import outlets
from bot.cogs.access import Access, Directory
from bot.cogs.names import Names
from bot.cogs.delivery.outlets import Outlets, OutOfReach
from bot.cogs.payload import Payload
from bot.cogs.delivery.stamps import language_at, nonce_for, own_posts
from bot.cogs.requests import DISCORD_ERRORS, reason
from bot.cogs.threads import Threads
from bot.locale import speaking
from bot.sessions.games.session import Session
from bot.sessions.locks import Locks
from bot.sessions.services import Services
from bot.sessions.tasks import Tasks, logging_failure
from bot.sessions.timers.table import Timer
from bot.features.tournaments.model.tournament import Shown, Tournament
from bot.features.tournaments.pages.controls import marker
from bot.features.tournaments.pages.live import tournament_page
from bot.features.tournaments.pages.words import thread_label

log = logging.getLogger(__name__)

_NAMES_SECONDS = 15
"""After a restart, the names of a large field take a request each."""
_MESSAGES_SEARCHED = 100


@dataclass(frozen=True)
class _LivePayload(Payload):
    tournament_id: int = 0

    @property
    def nonce(self) -> str:
        return nonce_for("tournament", self.tournament_id, self.replacing)


class TournamentChannels:
    def __init__(
        self, directory: Directory, names: Names, ways: Outlets, threads: Threads, services: Services
    ) -> None:
        self.tasks = Tasks()
        self._directory = directory
        self._names = names
        self._outlets = ways
        self._threads = threads
        self._services = services
        self._store = services.tournaments.store
        self._rounds = services.tournaments.rounds
        self._locks = Locks()
        self._store.subscribe(self._changed)

    async def attend(self, timer: Timer, _now: float) -> None:
        """Nothing is opened while nobody could play it."""
        try:
            access = await self._directory.access_to(timer.place)
            if access.is_gone:
                await self._rounds.lose_channel(timer.subject)
            if access.is_gone or (access.is_playable and self._directory.guild(timer.guild_id)):
                await self._rounds.advance(timer.subject, self._open_thread)
                return
        except discord.RateLimited as limit:
            await self._services.timers.postpone(timer, limit.retry_after)
            return
        except DISCORD_ERRORS as error:
            log.warning("Could not move tournament %d on: %s", timer.subject, reason(error))
        await self._store.retry(timer, is_shut=self._directory.is_shut(timer.place))

    async def attend_to_message(self, timer: Timer, _now: float) -> None:
        await self._show(timer.subject)
        await self._store.retry(timer, is_shut=self._directory.is_shut(timer.place))

    def _changed(self, tournament: Tournament) -> None:
        # While a round's games are being opened, the last of them shows them all, or else the timer does.
        if self._services.shards.hold(tournament.guild_id) and not tournament.unopened:
            self.tasks.spawn(self._show(tournament.id))

    async def _open_thread(self, tournament: Tournament, game: Session) -> int | None:
        with speaking(await language_at(tournament.place, self._directory, self._services)):
            label = thread_label(tournament)
        thread = await self._threads.open_labelled(game, label)
        return thread.id if thread else None

    async def _show(self, tournament_id: int) -> None:
        async with self._locks[tournament_id]:
            with logging_failure(f"show tournament {tournament_id}"):
                try:
                    if not (tournament := await self._store.get(tournament_id)).is_shown:
                        await self._deliver(tournament)
                except DISCORD_ERRORS as error:
                    log.warning("Could not show tournament %d: %s", tournament_id, reason(error))

    async def _deliver(self, tournament: Tournament) -> None:
        """A new round, and the end, get a new message, since the games' threads have buried the old one."""
        access, shown = await self._directory.access_to(tournament.place), tournament.shown
        if access.is_gone:
            await self._store.note_shown(tournament, shown._replace(revision=tournament.revision))
            await self._rounds.lose_channel(tournament.id)
        if not (access.is_playable and access.can_edit):
            return
        if shown.posting_revision and (arrived := await self._unrecorded_message(tournament)):
            await self._store.note_shown(tournament, shown := Shown(arrived, 0, tournament.stage))
            tournament = replace(tournament, shown=shown)
        payload, ways = await self._payload(tournament, access), self._outlets.to(tournament.place, access)
        is_new = shown.posting_revision or tournament.stage > shown.stage
        may_edit = access.obstacle or not is_new
        if may_edit and shown.message_id and await outlets.edit(ways, shown.message_id, payload):
            await self._store.note_shown(tournament, shown._replace(revision=tournament.revision))
            return
        # Discord answers a repeated nonce with the first attempt's message, so that is what it may show.
        first_attempt = shown.posting_revision or tournament.revision
        await self._store.note_shown(tournament, shown._replace(posting_revision=first_attempt))
        with suppress(OutOfReach):
            message_id = await ways[0].post(payload.notification or payload)
            revision = 0 if payload.notification else first_attempt
            await self._store.note_shown(tournament, shown := Shown(message_id, revision, tournament.stage))
            if payload.notification and await outlets.edit(ways, message_id, payload):
                posted = replace(tournament, shown=shown)
                await self._store.note_shown(posted, shown._replace(revision=tournament.revision))

    async def _payload(self, tournament: Tournament, access: Access) -> Payload:
        with speaking(await language_at(tournament.place, self._directory, self._services)):
            page = tournament_page(tournament, pictures=access.can_attach)
        page = await self._names.written_out(page, tournament.guild_id, _NAMES_SECONDS)
        payload = await _LivePayload.of(page)
        return replace(payload, tournament_id=tournament.id, replacing=tournament.shown.message_id)

    async def _unrecorded_message(self, tournament: Tournament) -> int | None:
        with suppress(discord.Forbidden):
            async for message_id, controls in own_posts(
                self._directory, tournament.place, _MESSAGES_SEARCHED
            ):
                if any(control.startswith(marker(tournament)) for control in controls):
                    return message_id if message_id > (tournament.shown.message_id or 0) else None
        return None

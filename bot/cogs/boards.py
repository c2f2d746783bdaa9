"""Keeps one live message for each game: its lobby, its board or its result."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from bot.cogs.payload import Payload
from bot.cogs.reply import DELIVERY_ERRORS, Reply, Unanswerable
from bot.cogs.venues import channel_of, language_at, may_attach, may_post, venue_of
from bot.locale import _, speaking
from bot.sessions.games.deadlines import Venue
from bot.sessions.games.pings import as_shown, owed_a_call
from bot.sessions.games.session import Session
from bot.sessions.locks import Locks
from bot.sessions.services import Services
from bot.views.board import board_page
from bot.views.lobby import closed_page, lobby_page
from bot.views.page import Page
from bot.views.result import result_page

log = logging.getLogger(__name__)


class Boards:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self.on_failure: Callable[[int], None] = lambda _game_id: None
        self._client = client
        self._services = services
        self._locks = Locks()

    async def show(
        self, game_id: int, reply: Reply | None = None, *, anew: bool = False, inviting: Sequence[int] = ()
    ) -> None:
        """Bring the game's message up to date. With `anew`, post it again even if nothing has changed.

        `reply` is an interaction in the game's channel that the board may answer. If Discord fails,
        the move stands, and the board is shown later.
        """
        async with self._locks[game_id]:
            session = await self._services.store.find(game_id)
            if session is None or (session.is_shown and not anew):
                return
            try:
                await self._show(session, reply, anew=anew, inviting=inviting)
            except DELIVERY_ERRORS as error:
                log.warning("Could not show game %d: %s", game_id, error)
                self.on_failure(game_id)
                if reply:
                    await reply.tell(
                        _("That is saved, but I could not show it. Try `/{game} board`.").format(
                            game=session.game
                        )
                    )

    async def announce(self, game_id: int) -> None:
        await self.show(game_id)

    async def announce_expiry(self, lobby: Session) -> None:
        await self.close(lobby, expired=True)

    async def venue(self, session: Session) -> Venue:
        return await venue_of(self._client, session)

    async def close(self, lobby: Session, reply: Reply | None = None, *, expired: bool = False) -> None:
        """Take the controls off a lobby that no longer exists."""
        with speaking(language_at(self._client, lobby.guild_id, lobby.language)):
            payload = await Payload.of(closed_page(lobby, expired=expired))
        await self._edit(lobby, payload, reply)

    async def _show(
        self, session: Session, reply: Reply | None, *, anew: bool, inviting: Sequence[int]
    ) -> None:
        called = owed_a_call(session)
        pings = [
            player.user_id
            for player in session.players
            if player.user_id and player.pings and (player is called or player.user_id in inviting)
            if not (reply and player.user_id == reply.interaction.user.id)
        ]
        # An edit goes unnoticed, so it will not do for a call, or for a result that nobody was waiting on.
        is_news = bool(called or pings) or (session.is_over and reply is None)
        anew = anew or is_news or (reply is not None and reply.clicked is None)

        async def deliver(*, pictures: bool) -> int:
            payload = await Payload.of(replace(await self._page(session, pictures=pictures), pings=pings))
            if session.message_id and not anew and await self._edit(session, payload, reply):
                return session.message_id
            return await self._post(session, payload, reply)

        pictures = reply.may_attach if reply else may_attach(self._client, session)
        try:
            message_id = await deliver(pictures=pictures)
        except discord.Forbidden:
            if not pictures or session.is_lobby:
                raise
            message_id = await deliver(pictures=False)
        await self._services.store.note_shown(as_shown(session, message_id))
        if session.message_id not in (None, message_id):
            await self._delete_old(session, reply)

    async def _page(self, session: Session, *, pictures: bool) -> Page:
        archive = self._services.archive
        with speaking(language_at(self._client, session.guild_id, session.language)):
            if session.is_lobby:
                return lobby_page(session, await archive.running_score(session) if session.rematch_of else ())
            if session.is_over:
                results, score = await archive.results(session), await archive.running_score(session)
                return result_page(session, results, score, pictures=pictures)
            return board_page(session, pictures=pictures)

    async def _edit(self, session: Session, payload: Payload, reply: Reply | None) -> bool:
        """False if the message is deleted, or in an archived thread, or otherwise out of reach."""
        if reply and _clicked_board(reply, session):
            with suppress(Unanswerable, discord.NotFound):
                await reply.edit_clicked(payload)
                return True
        with suppress(*DELIVERY_ERRORS):
            if session.message_id:
                message = channel_of(self._client, session).get_partial_message(session.message_id)
                await message.edit(**payload.to_edit())
                return True
        return False

    async def _post(self, session: Session, payload: Payload, reply: Reply | None) -> int:
        if reply:
            with suppress(Unanswerable):
                if reply.can_post:
                    return await reply.post(payload)
                await reply.acknowledge()
                # A follow-up quotes the message that was clicked, which is about to be deleted.
                if not may_post(reply.interaction):
                    return await reply.post(payload)
        return (await channel_of(self._client, session).send(**payload.to_send())).id

    async def _delete_old(self, session: Session, reply: Reply | None) -> None:
        # An old board that cannot be deleted does no harm: its controls are refused.
        with suppress(*DELIVERY_ERRORS):
            if reply and _clicked_board(reply, session):
                with suppress(Unanswerable):
                    await reply.delete_clicked()
                    return
            await channel_of(self._client, session).get_partial_message(session.message_id or 0).delete()


def _clicked_board(reply: Reply, session: Session) -> bool:
    return reply.clicked is not None and reply.clicked.id == session.message_id

"""Keeps one live message for each game: its lobby, its board or its result.

It hears of every commit, and until the channel has caught up it tries again, on a timer and whenever
someone there interacts.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from bot.actions.showing import captioned, live_page
from bot.cogs.access import Access, Directory
from bot.cogs.delivery.messenger import Messenger, Update
from bot.cogs.delivery.outlets import Outlets
from bot.cogs.delivery.stamps import Stamp
from bot.cogs.delivery.tidying import Tidying
from bot.cogs.reply import Reply
from bot.cogs.requests import DISCORD_ERRORS, reason
from bot.locale import speaking
from bot.sessions.faults import DamagedGame
from bot.sessions.games.session import Session, Stopped
from bot.sessions.locks import Locks
from bot.sessions.places import Caller, Place, PlaceKind
from bot.sessions.services import Services
from bot.sessions.tasks import Tasks, logging_failure
from bot.sessions.timers.table import Timer
from bot.views.board import Conditions
from bot.views.notification import notification_page
from bot.views.page import Page

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 45
_PACE_SECONDS = 2
"""Between boards during play on the page. Discord allows a channel about five requests in five seconds."""


class SendPlan(NamedTuple):
    """What may be done with a game's message."""

    may_edit: bool
    may_post: bool
    answers_command: bool


def plan_for(session: Session, *, is_answer: bool, is_typed: bool) -> SendPlan:
    """Decide between editing and posting. `is_answer` if the interaction at hand has made the change."""
    answers_command = is_answer and is_typed and not session.is_closed_lobby
    # An edit goes unnoticed, so it will not do for news, or as the answer to a typed command.
    is_news = bool(session.delivery.pings) or (session.is_finished and not is_answer)
    # A guest may get no chance for days, and that a lobby has closed is then no news.
    is_late = session.place.is_guest and not is_answer
    is_needless = session.is_closed_lobby and (is_late or not session.delivery.message_id)
    return SendPlan(not (is_news or answers_command), not is_needless, answers_command)


class Boards:
    def __init__(
        self, directory: Directory, ways: Outlets, messenger: Messenger, tidying: Tidying, services: Services
    ) -> None:
        self.tasks = Tasks()
        self._directory = directory
        self._outlets = ways
        self._messenger = messenger
        self._tidying = tidying
        self._services = services
        self._locks = Locks()
        self._being_answered: dict[int, Caller] = {}
        self._edited_instead: dict[int, int] = {}
        self._blocked: set[int] = set()
        """The ids of games that are unshown for a cause that only their own server or chat can remove."""
        self._paced: set[int] = set()
        services.store.subscribe(self._changed)

    async def start(self) -> None:
        """Suspect a stray copy of each board that was behind at the last stop: it may have been posted."""
        for game_id in await self._services.deliveries.all_behind():
            self._messenger.suspect_copy(Stamp(str(game_id)))

    @contextmanager
    def answering(self, interaction_id: int, caller: Caller) -> Iterator[None]:
        """While the block runs, leave the caller's changes in this channel for their interaction to show."""
        self._being_answered[interaction_id] = caller
        try:
            yield
        finally:
            self._being_answered.pop(interaction_id, None)

    async def show(self, game_id: int, reply: Reply | None = None, *, is_answer: bool = False) -> bool:
        """Bring a game's message up to date, and return whether it is. `is_answer` if `reply` changed it."""

        async def in_turn() -> bool:
            async with self._locks[game_id]:
                session = await self._services.store.find(game_id)
                if session is None or session.is_shown:
                    return True
                with logging_failure(f"show game {game_id}"):
                    try:
                        return await self._show(session, reply, is_answer=is_answer)
                    except DISCORD_ERRORS as error:
                        log.warning("Could not show game %d: %s", game_id, reason(error))
                return False

        return bool(await self.tasks.wait_at_most(_PATIENCE_SECONDS, in_turn()))

    def catch_up_soon(self, place: Place, *, is_paced: bool = False) -> None:
        async def catch_up() -> None:
            if is_paced:
                if place.channel_id in self._paced:
                    return
                self._paced.add(place.channel_id)
                await self._services.time.sleep(_PACE_SECONDS)
                self._paced.remove(place.channel_id)
            with logging_failure("bring a channel up to date"):
                for game_id in await self._services.deliveries.behind_in(place):
                    with suppress(DamagedGame):
                        await self.show(game_id)
                await self._tidying.delete_old(place)

        self.tasks.spawn(catch_up())

    async def attend(self, timer: Timer, _now: float) -> None:
        await self.show(timer.subject)
        place = await self._services.deliveries.place_of(timer)
        is_shut, is_blocked = self._directory.is_shut(place), timer.subject in self._blocked
        self._blocked.discard(timer.subject)
        await self._services.deliveries.retry(timer, is_shut=is_shut, is_blocked=is_blocked)
        await self._tidying.delete_old(timer.place)

    def _changed(self, session: Session) -> None:
        is_answered = any(
            session.id in caller.changed and session.place.channel_id == caller.place.channel_id
            for caller in self._being_answered.values()
        )
        if not is_answered and self._services.shards.hold(session.place.guild_id):
            self.catch_up_soon(session.place, is_paced=bool(self._services.presence.looking_at(session.id)))

    async def _show(self, session: Session, reply: Reply | None, *, is_answer: bool) -> bool:
        deliveries, place = self._services.deliveries, session.place
        access = reply.access if reply else await self._directory.access_to(place)
        if access.obstacle or not access.is_playable or place.kind is PlaceKind.DIRECT:
            self._blocked.add(session.id)
        if access.is_gone:
            if session.is_over:
                await deliveries.note_shown(session, session.delivery.message_id)
            await self._services.play.stop(session.id, Stopped.CHANNEL_GONE)
            return False
        if not (access.is_playable or reply):
            return False
        plan = plan_for(session, is_answer=is_answer, is_typed=reply is not None and reply.clicked is None)
        message_id = await self._send(session, access, plan, reply)
        if message_id is None and plan.may_post:
            self._directory.note_refusal(place)
            return False
        message_id = message_id or session.delivery.message_id
        # An interaction's token outlives a kick, and its `access` tells how things stood when it was made.
        is_playable = access.is_playable and not self._directory.is_plainly_closed(place)
        with self._messenger.recording(_stamp(session), message_id) as strays:
            await deliveries.note_shown(session, message_id, strays, playable=is_playable)
        self._edited_instead.pop(session.id, None)
        self._blocked.discard(session.id)
        return True

    async def _send(
        self, session: Session, access: Access, plan: SendPlan, reply: Reply | None
    ) -> int | None:
        """Send the board, or else the board in words, or else edit the old one. Gives the message's id."""
        send, ways = self._messenger.send, self._outlets.to(session.place, access, reply)
        command = reply if plan.answers_command else None
        # Without a clock, a guest has nothing to warn of that it has not said when it came.
        obstacle = None if session.place.is_guest and not session.has_clock else access.obstacle
        conditions = Conditions(access.can_attach, obstacle)
        update = Update(
            session.place,
            await self._page(session, conditions, reply),
            _stamp(session),
            session.delivery.message_id,
            plan.may_edit,
            plan.may_post,
            oldest_revision=session.revision,
            is_for_several=len(session.people_seated) > 1,
            is_stamped=not session.is_closed_lobby,
        )
        if (message_id := await send(update, ways, command)) or not plan.may_post:
            return message_id
        if update.page.images and not access.obstacle:
            in_words = await self._page(session, conditions._replace(pictures=False), reply)
            if message_id := await send(replace(update, page=in_words, may_edit=False), ways, command):
                return message_id
        if update.message_id is None or self._edited_instead.get(session.id) == session.delivery.changes:
            return None
        standing = await self._page(session, conditions._replace(clock_stands=True))
        message_id = await send(replace(update, page=standing, may_edit=True, may_post=False), ways)
        self._edited_instead[session.id] = session.delivery.changes
        # That notifies nobody, so it counts only if no clock hangs on it.
        return message_id if session.deadline is None else None

    async def _page(self, session: Session, conditions: Conditions, reply: Reply | None = None) -> Page:
        pings = [
            player.user_id
            for player in session.players
            if player.user_id
            and (player.pings or session.arranged)
            and player.person_id in session.delivery.pings
            if not (reply and player.user_id == reply.interaction.user.id)
        ]
        pings += session.delivery.called
        with speaking(self._directory.language(session.place, session.language)):
            page = await live_page(self._services, session, conditions)
            if pings and page.is_board:
                results = await self._services.archive.results(session) if session.is_over else []
                line = await captioned(self._services, session, notification_page(session, pings, results))
                page = replace(page, notification=line)
        return replace(page, pings=pings)


def _stamp(session: Session) -> Stamp:
    return Stamp(str(session.id), session.revision)

"""Keeps one live message for each game: its lobby, its board or its result.

It hears of every commit, and until the channel has caught up it tries again, on a timer and whenever
someone there interacts.
"""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from bot.actions.showing import captioned, live_page
from bot.cogs.delivery import outlets
from bot.cogs.access import Directory
from bot.cogs.names import Names
from bot.cogs.delivery.outlets import Outlet, Outlets, OutOfReach
from bot.cogs.payload import Payload, Stamp
from bot.cogs.reply import Reply
from bot.cogs.requests import DISCORD_ERRORS, is_refusal, reason
from bot.cogs.delivery.tidying import Tidying
from bot.locale import speaking
from bot.sessions.faults import DamagedGame
from bot.sessions.games.session import Session, Stopped
from bot.sessions.locks import Locks
from bot.sessions.places import Place, PlaceKind
from bot.sessions.services import Services
from bot.sessions.tasks import Tasks, logging_failure
from bot.sessions.timers.table import Timer
from bot.views.board import Conditions
from bot.views.notification import notification_page

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 45
_PACE_SECONDS = 2
"""Between boards during play on the page. Discord allows a channel about five requests in five seconds."""


class Boards:
    def __init__(
        self, directory: Directory, names: Names, ways: Outlets, tidying: Tidying, services: Services
    ) -> None:
        self.tasks = Tasks()
        self._directory = directory
        self._names = names
        self._outlets = ways
        self._tidying = tidying
        self._services = services
        self._locks = Locks()
        self._held: dict[asyncio.Task[object] | None, tuple[Place, set[int]]] = {}
        self._edited_instead: dict[int, int] = {}
        self._blocked: set[int] = set()
        """Games that are unshown for a cause that only their own server or chat can remove."""
        self._paced: set[int] = set()
        services.store.subscribe(self._changed)

    @contextmanager
    def holding_back(self, place: Place) -> Iterator[set[int]]:
        """Collects the games that this task changes in this channel, for its interaction to show."""
        task, changed = asyncio.current_task(), set[int]()
        self._held[task] = place, changed
        try:
            yield changed
        finally:
            del self._held[task]

    async def show(self, game_id: int, reply: Reply | None = None, *, is_answer: bool = False) -> bool:
        """Whether the channel has seen the game. With `is_answer`, the change was this interaction's own."""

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
                await self._services.clock.sleep(_PACE_SECONDS)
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
        place, changed = self._held.get(asyncio.current_task(), (None, set()))
        if place and place.channel_id == session.place.channel_id:
            changed.add(session.id)
        elif self._services.shards.hold(session.place.guild_id):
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

        ways = self._outlets.to(place, access, reply)
        # An edit goes unnoticed, so it will not do for news, or as the answer to a typed command.
        is_typed = is_answer and reply is not None and reply.clicked is None and not session.is_closed_lobby
        anew = bool(session.delivery.pings) or is_typed or (session.is_finished and not is_answer)
        # Without a clock, a guest has nothing to warn of that it has not said when it came.
        obstacle = None if place.is_guest and not session.has_clock else access.obstacle
        conditions = Conditions(access.can_attach, obstacle)
        payload = await self._payload(session, conditions, reply)
        message_id = session.delivery.message_id
        is_edited = not anew and message_id is not None and await outlets.edit(ways, message_id, payload)
        # A guest may get no chance for days, and that a lobby has closed is then no news.
        is_needless = session.is_closed_lobby and (not message_id or (place.is_guest and not is_answer))
        if not (is_edited or is_needless):
            message_id = await self._post(session, payload, ways, reply if is_typed else None)
            if message_id is None and payload.uploads and not access.obstacle:
                in_words = await self._payload(session, conditions._replace(pictures=False), reply)
                message_id = await self._post(session, in_words, ways, reply if is_typed else None)
            if message_id is None and not (message_id := await self._edit_instead(session, conditions, ways)):
                self._directory.note_refusal(place)
                return False
        with self._tidying.recording(session, message_id) as strays:
            await deliveries.note_shown(session, message_id, strays, playable=access.is_playable)
        self._edited_instead.pop(session.id, None)
        self._blocked.discard(session.id)
        return True

    async def _payload(self, session: Session, conditions: Conditions, reply: Reply | None = None) -> Payload:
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
        stamp = Stamp(session.id, session.revision)
        page = await self._names.written_out(replace(page, pings=pings), session.place.guild_id)
        return replace(
            await Payload.of(page),
            stamp=stamp,
            replacing=session.delivery.message_id,
            edition=session.revision,
        )

    async def _post(
        self, session: Session, payload: Payload, ways: Sequence[Outlet], command: Reply | None
    ) -> int | None:
        """None if every way is closed."""
        answer = command if command and command.can_answer_with(payload.notification or payload) else None
        # A follow-up comes last: it quotes the message that was clicked, which is about to be deleted.
        for outlet in [*filter(None, [answer]), *sorted(ways, key=lambda way: isinstance(way, Reply))]:
            if copy := None if outlet is answer else await self._tidying.copy_of(session):
                if await outlets.edit(ways, copy, payload):
                    return copy
                # The copy has pinged them, and a board that Discord keeps refusing must not do so again.
                payload = replace(payload, page=replace(payload.page, pings=()))
            message_id = None
            try:
                message_id = await outlet.post(payload.notification or payload)
                if payload.notification:
                    await outlet.edit(message_id, payload)
            except BaseException as error:
                if type(error) is not OutOfReach:
                    self._tidying.note_possible_stray(session, message_id)
                if not (isinstance(error, OutOfReach) or is_refusal(error)):
                    raise
            else:
                if isinstance(outlet, Reply) and outlet.is_muted and len(session.people_seated) > 1:
                    # The others cannot see that, so it is no substitute for the board that they have.
                    continue
                # discord.py sends a follow-up again after a 502, and nothing stops Discord from posting both.
                if isinstance(outlet, Reply) and outlet.has_followed_up:
                    self._tidying.note_possible_stray(session)
                return message_id
        return None

    async def _edit_instead(
        self, session: Session, conditions: Conditions, ways: Sequence[Outlet]
    ) -> int | None:
        """Keep the old message true. That notifies nobody, so it counts only if no clock hangs on it."""
        message_id, changes = session.delivery.message_id, session.delivery.changes
        if message_id is None or self._edited_instead.get(session.id) == changes:
            return None
        payload = await self._payload(session, conditions._replace(clock_stands=True))
        is_edited = await outlets.edit(ways, message_id, payload)
        self._edited_instead[session.id] = changes
        return message_id if is_edited and session.deadline is None else None

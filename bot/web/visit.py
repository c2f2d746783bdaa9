"""One open page: what it shows, and what its controls do. It knows nothing of sockets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.actions.context import Context, Registry
from bot.actions.failing import apology
from bot.actions.showing import captioned, live_page
from bot.locale import _, speaking
from bot.rules.contract import Seat
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.links.keys import Link
from bot.sessions.places import Caller
from bot.sessions.services import Services
from bot.views import ids
from bot.views.board import Conditions, tell_variant
from bot.views.controls import Button
from bot.views.games import view_of
from bot.views.id_format import Control
from bot.views.page import Page, small
from bot.views.table import read_step, table_of
from bot.views.tappable import menu_buttons, tappable_page, tappable_result, with_rematch
from bot.web.conversation import PageConversation

_RESUMABLE = {ids.LESSON, ids.RULES}
"""They concern no game and no person, so a page that reconnects may ask for where it was."""
_ABOUT_THE_POSITION = {ids.DESCRIBE, ids.QUIT}
"""Their pages are made anew when the game moves on behind them."""


class LinkEnded(Exception):
    """It never existed, or has lapsed, or is revoked."""


@dataclass(frozen=True)
class Snapshot:
    """All that the page is to show at one moment."""

    link: Link
    session: Session | None
    page: Page
    menu: Sequence[Button] = ()
    is_aside: bool = False
    """The page stands in front of the game, as the rules or a question do."""
    can_go_back: bool = False
    notice: str = ""
    resume: Control | None = None
    story: Sequence[str] = ()


class Visit:
    def __init__(self, services: Services, registry: Registry, key: str) -> None:
        self.game_id: int | None = None
        self._services = services
        self._registry = registry
        self._key = key
        self._aside: Page | None = None
        self._aside_from = ids.DISMISS()
        self._position: tuple[int, int] | None = None
        self._was_my_turn = True
        self._was_running = False
        self._awaited_rematch = False
        self._is_looking = False
        self._has_left = False
        self._notice = ""
        self._focus = ""
        self._spotlight: Seat | None = None

    async def link(self, *, to_act: bool = False) -> Link:
        """Looked up for every step, so that a link which has ended can neither do nor see one more thing."""
        if (link := await self._services.links.find(self._key, to_act=to_act)) is None:
            raise LinkEnded
        return link

    async def arrive(self, link: Link, resume: str, unanswered: str, *, is_looking: bool) -> None:
        """A page that comes back names the control whose page it had, and any press that was cut off."""
        self.note_looking(link, is_looking=is_looking)
        await self._press_again(resume)
        if unanswered and not await self._press_again(unanswered):
            with speaking(link.language):
                self._notice = _("The connection was lost, so your last tap may not have counted.")

    def leave(self) -> None:
        """A press may still be under way, and must not leave them looking."""
        self._has_left = True
        self._services.presence.drop(self)

    async def press(self, link: Link, control: Control) -> None:
        """The link must have just been looked up `to_act`."""
        if not link.can_play:
            return
        # A hint can be played on, and then the game is in front again.
        reply = PageConversation(link.language, None if control.action == ids.STEP else self._aside)
        with speaking(link.language):
            try:
                await self._act(link, control, reply)
            except Refusal as refusal:
                reply.notice = str(refusal)
            except Exception as error:
                reply.notice = apology(error, self._services.hosting)
        if reply.aside is not self._aside:
            self._aside_from = control
        self._aside, self._notice = reply.aside, reply.notice

    def note_looking(self, link: Link, *, is_looking: bool) -> None:
        self._is_looking = is_looking
        if is_looking and link.can_play and link.game_id and not self._has_left:
            self._services.presence.note(self, link.game_id, link.user_id)
        else:
            self._services.presence.drop(self)

    async def snapshot(self) -> Snapshot:
        link = await self.link()
        if link.home and not (link.game_id or self._aside):
            await self.press(await self.link(to_act=True), Control.read(link.home))
            link = await self.link()
        if self.game_id != link.game_id:
            self._spotlight = None
            self.note_looking(link, is_looking=self._is_looking)
        with speaking(link.language):
            try:
                snapshot = await self._snapshot_of_game(link)
            except Refusal as refusal:
                snapshot = Snapshot(link, None, Page(str(refusal)))
        notice, self._notice = self._notice, ""
        if self._aside:
            resume = self._aside_from if self._aside_from.action in _RESUMABLE else None
            can_go_back = bool(snapshot.session or resume or not self._aside.rows)
            snapshot = replace(
                snapshot, page=self._aside, is_aside=True, can_go_back=can_go_back, resume=resume
            )
        return replace(snapshot, notice=notice)

    async def _press_again(self, custom_id: str) -> bool:
        """Returns whether that is safe. A step names its position, so it is never taken twice."""
        try:
            control = Control.read(custom_id)
        except Refusal:
            return False
        link = await self.link(to_act=True)
        if control.action in _RESUMABLE:
            await self.press(link, control)
            return True
        session = await self._services.store.find(link.game_id)
        if not (session and control.action == ids.STEP):
            return False
        if control.arguments[:-1] == table_of(session).stepper.arguments:
            self._position = session.id, session.position_number
            await self.press(link, control)
        return True

    async def _act(self, link: Link, control: Control, reply: PageConversation) -> None:
        services = self._services
        session = await services.store.find(link.game_id)
        if session and control.action == ids.STEP:
            _game_id, seen, step = control.arguments
            if isinstance(focus := read_step(session.rules, step), str):
                # Nothing is stored, so that looking about costs no write and no request to Discord.
                session.check_turn(link.user_id, int(seen))
                view_of(session.game).check_focus(session.state, focus)
                self._focus = focus
                return
        if control.action == ids.SPOTLIGHT:
            seat = int(control.arguments[-1])
            self._spotlight = None if seat == self._spotlight else seat
            await reply.dismiss()
            return
        caller = Caller(link.user_id, session.place if session else link.place, language=link.language)
        were_open = await services.finder.open_for(link.user_id) if control.action == ids.START else None
        await self._registry.press(Context(caller, services, self._registry, reply), control)
        if were_open is not None:
            await self._follow_new_game(link, {each.id for each in were_open}, reply)

    async def _follow_new_game(self, link: Link, old: set[int], reply: PageConversation) -> None:
        for session in await self._services.finder.open_for(link.user_id):
            if session.id not in old:
                await self._services.links.move(self._key, session.id)
                await reply.dismiss()

    async def _snapshot_of_game(self, link: Link) -> Snapshot:
        # Before the game is read, so that a commit in between is heard of.
        self.game_id = link.game_id
        if (session := await self._services.store.find(link.game_id)) is None:
            raise Refusal(SessionFault.GONE)
        seat = session.seat_of(link.user_id) if link.can_play else None
        if self._awaited_rematch and session.is_over and not self._notice:
            self._notice = _("There will be no rematch: it was declined, or nobody answered.")
        self._awaited_rematch = bool(session.is_lobby and session.rematch_of and not session.is_over)
        story: Sequence[str] = ()
        if not session.is_lobby:
            await self._keep_up_with(session, seat)
            story = [
                *view_of(session.game).story(table_of(session, seat)),
                *map(small, tell_variant(session)),
            ]
        page = await self._page(session, seat)
        if link.can_play:
            return Snapshot(link, session, page, menu_buttons(session, seat), story=story)
        return Snapshot(link, session, replace(page, rows=()), story=story)

    async def _page(self, session: Session, seat: Seat | None) -> Page:
        if not (session.is_lobby or session.is_over):
            return await captioned(
                self._services, session, tappable_page(session, seat, self._focus, self._spotlight)
            )
        page = await live_page(self._services, session, Conditions())
        if session.is_finished:
            return tappable_result(page, session, seat)
        if last := await self._services.store.find(session.rematch_of):
            result = await self._page(last, None)
            return result if session.is_over else with_rematch(result, session, page, seat)
        return page

    async def _keep_up_with(self, session: Session, seat: Seat | None) -> None:
        """A new position puts down what was picked up, and reaches whatever stands in front of the game."""
        is_my_turn = seat is not None and seat == session.state.to_move and not session.is_over
        before, self._position = self._position, (session.id, session.position_number)
        has_ended, self._was_running = self._was_running and session.is_over, not session.is_over
        if before != self._position:
            view = view_of(session.game)
            self._focus = view.secret_default(session.state, self._services.rng) if is_my_turn else ""
        if before and self._aside and (has_ended or before != self._position):
            action = self._aside_from.action
            if before[0] != session.id or action == ids.HINT or (has_ended and action not in _RESUMABLE):
                self._aside = None
            elif action in _ABOUT_THE_POSITION:
                self._aside = None
                await self.press(await self.link(to_act=True), self._aside_from)
            if self._aside and has_ended:
                self._notice = _("The game is over.")
            elif self._aside and is_my_turn and not self._was_my_turn:
                self._notice = _("**Your turn.**")
        self._was_my_turn = is_my_turn

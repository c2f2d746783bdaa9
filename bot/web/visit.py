"""One open page: what it shows, and what its controls do. It knows nothing of sockets."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from bot.actions.context import Registry
from bot.actions.failing import apology
from bot.actions.home import own_games
from bot.actions.showing import captioned, help_for, live_page
from bot.locale import _, speaking
from bot.rules.contract import Seat
from bot.rules.errors import Refusal
from bot.sessions.games.session import Session
from bot.sessions.links.keys import KeyKind, Link
from bot.sessions.places import PlaceKind
from bot.sessions.services import Services
from bot.views import ids, ways_in
from bot.views.board import Conditions, format_variant
from bot.views.controls import Button
from bot.views.games import view_of
from bot.views.id_format import Control, UnknownControl
from bot.views.page import Page, small
from bot.views.table import read_step, table_of
from bot.views.tappable import (
    menu_buttons,
    tappable_lobby,
    tappable_page,
    tappable_result,
    with_next_game,
    with_rematch,
)
from bot.web.discord_side import DiscordSide
from bot.web.reach import Reach, may_press
from bot.web.snapshot import Snapshot, Spot

_ABOUT_NO_GAME = {ids.LESSON, ids.RULES}
_ABOUT_THE_POSITION = {ids.DESCRIBE, ids.QUIT}
"""Their pages are made anew when the game moves on behind them."""
_ABOUT_MY_GAMES = {ids.HOME, ids.MY_GAMES, ids.LIVE}
"""Their pages are made anew for every screen."""
_TAKE_A_SEAT = {ids.START, ids.JOIN}


class LinkEnded(Exception):
    """It never existed, or has lapsed, or is revoked."""


class Visit:
    def __init__(
        self, services: Services, registry: Registry, discord: DiscordSide, key: str, device_key: str
    ) -> None:
        """It acts by `key`. The browser's own may be that one, another, or empty."""
        self._services = services
        self._registry = registry
        self._reach = Reach(services, registry, discord)
        self._key = key
        self._device_key = device_key
        self._table: int | None = None
        self._shown_link: Link | None = None
        self._aside: Page | None = None
        self._aside_from = ids.DISMISS()
        self._trail: list[Control] = []
        """The pages that have led to the aside and can be shown again, one for each action."""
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
        """Give the link, with the game that this page is at.

        It is looked up for every step, so that a link which has ended can neither do nor see one more thing.
        """
        link = await self.stored_link(to_act=to_act)
        return link._replace(game_id=await self._services.links.latest_rematch(self._table))

    async def stored_link(self, *, to_act: bool = False) -> Link:
        if (link := await self._services.links.find(self._key, to_act=to_act)) is None:
            raise LinkEnded
        return link

    def is_changed_by(self, session: Session) -> bool:
        if (link := self._shown_link) is None:
            return False
        if link.game_id and link.game_id in (session.id, session.rematch_of):
            return True
        is_own = link.kind is not KeyKind.TABLE and session.seat_of(link.user_id) is not None
        return is_own and (self._aside is None or self._aside_from.action in _ABOUT_MY_GAMES)

    async def remember_device(self, link: Link) -> str | None:
        """Give the browser a key of its own, if this is a player's link."""
        key = await self._services.links.remember_device(link, self._device_key)
        self._device_key = key or self._device_key
        return key

    async def arrive(
        self, link: Link, spot: Spot | None, unanswered: str, *, is_looking: bool, lost_link: bool
    ) -> None:
        """Begin where the link leads. A page that comes back names its spot, and any press that was cut off.

        `lost_link` means that the browser tried a link first, which had ended.
        """
        self._table, self._is_looking = link.game_id, is_looking
        await self._services.links.find(self._device_key, to_act=True)
        await self.go(spot or Spot(link.game_id, "" if link.game_id else link.home or ""))
        with speaking(link.language):
            if unanswered and not await self._press_again(unanswered):
                self._notice = _("The connection was lost, so your last tap may not have counted.")
            elif lost_link:
                self._notice = _("That link has ended, but this browser is still signed in.")

    async def go(self, spot: Spot) -> None:
        """Go to a spot that the browser names. It can name anything, so only what shows is pressed."""
        self._aside = None
        if (await self.stored_link()).kind is not KeyKind.TABLE:
            self._sit_at(spot.table)
        with suppress(UnknownControl):
            control, link = self._registry.read(spot.resume), await self.link(to_act=True)
            if control.action.only_shows:
                await self.press(link, control)

    def leave(self) -> None:
        """A press may still be under way, and must not leave them looking."""
        self._has_left = True
        self._services.presence.drop(self)

    async def press(self, link: Link, control: Control) -> None:
        """Do what the control asks, if the link may. That must have just been looked up `to_act`."""
        if not may_press(link, control):
            return
        # A hint can be played on, and then the game is in front again.
        aside = None if control.action == ids.STEP else self._aside
        with speaking(link.language):
            try:
                aside, self._notice = await self._act(link, control, aside)
            except Refusal as refusal:
                self._notice = str(refusal)
            except Exception as error:
                self._notice = apology(error, self._services.hosting)
        if aside is not self._aside:
            self._trail = self._trail if self._aside and control.action != ids.HOME else []
            if control.action.only_shows:
                self._trail = [*takewhile(lambda each: each.action != control.action, self._trail), control]
            self._aside, self._aside_from = aside, control

    def note_looking(self, link: Link, *, is_looking: bool) -> None:
        self._is_looking = is_looking
        if is_looking and link.can_play and link.game_id and not self._has_left:
            self._services.presence.note(self, link.game_id, link.user_id)
        else:
            self._services.presence.drop(self)

    async def snapshot(self) -> Snapshot:
        link, notice = await self.link(), self._notice
        home = self._registry.read(link.home) if link.home and link.kind is KeyKind.TABLE else ids.HOME()
        if not (link.game_id or self._aside):
            await self.press(await self.link(to_act=True), home)
        elif self._aside and self._aside_from.action in _ABOUT_MY_GAMES:
            await self.press(link, self._aside_from)
        self._notice = notice or self._notice
        # Before the game is read, so that a commit in between is heard of.
        before, self._shown_link = self._shown_link, link
        if before is None or before.game_id != link.game_id:
            self._spotlight = None
            self.note_looking(link, is_looking=self._is_looking)
        with speaking(link.language):
            try:
                snapshot = await self._snapshot_of_game(link)
            except Refusal as refusal:
                snapshot = Snapshot(link, None, Page(str(refusal), [[ways_in.HOME.button()]]))
            if self._aside and snapshot.session:
                back = Button(_("Back to the game"), ids.DISMISS())
                snapshot = replace(snapshot, page=self._aside, is_aside=True, back=back)
            elif self._aside:
                snapshot = replace(snapshot, page=self._aside, is_aside=True)
                if self._aside_from != home:
                    snapshot = replace(snapshot, back=self._way_back(link), menu=[ways_in.HOME.button()])
        notice, self._notice = self._notice, ""
        resume = self._trail[-1] if self._aside and self._trail else None
        is_passing = snapshot.is_aside and (resume is None or self._aside_from.action == ids.TRY)
        return replace(snapshot, notice=notice, table=self._table, resume=resume, is_passing=is_passing)

    def _way_back(self, link: Link) -> Button:
        """The way out of a page that stands in front of no game. A home screen has no Back button."""
        if self._trail[1:] and self._trail[-2].action != ids.HOME:
            return Button(_("Back"), self._trail[-2])
        return Button(_("Back"), ids.DISMISS()) if link.kind is KeyKind.TABLE else ways_in.HOME.button()

    async def _press_again(self, custom_id: str) -> bool:
        """Returns whether that is safe. A step names its position, so it is never taken twice."""
        try:
            control = self._registry.read(custom_id)
        except Refusal:
            return False
        link = await self.link(to_act=True)
        if control.action.only_shows:
            await self.press(link, control)
            return True
        session = await self._services.store.find(link.game_id)
        if not (session and control.action == ids.STEP):
            return False
        if control.arguments[:-1] == table_of(session).stepper.arguments:
            self._position = session.id, session.position_number
            await self.press(link, control)
        return True

    def _sit_at(self, table: int | None) -> None:
        if table != self._table:
            self._table, self._position, self._awaited_rematch = table, None, False

    async def _act(self, link: Link, control: Control, aside: Page | None) -> tuple[Page | None, str]:
        """Returns what then stands in front of the game, and any notice."""
        action, session = control.action, None
        with suppress(Refusal):
            session = await self._reach.session(link, link.game_id)
        if await self._act_within_visit(link, control, session):
            return None, ""
        place = session.place if session else link.place
        if action == ids.START and link.kind is not KeyKind.TABLE and place.kind is PlaceKind.SERVER:
            place = await self._reach.place_for_new_game(link, place)
        ctx, reply = self._reach.context(link, place, aside)
        await self._registry.press(ctx, control)
        if action in _TAKE_A_SEAT and (game_id := max(ctx.caller.changed, default=None)):
            if game_id != link.game_id:
                self._sit_at(game_id)
                if link.kind is KeyKind.TABLE:
                    await self._services.links.move(self._key, game_id)
            return None, reply.notice
        if action == ids.HOME:
            self._sit_at(None)
        is_form_done = aside and aside.form and reply.aside is aside
        return None if is_form_done else reply.aside, reply.notice

    async def _act_within_visit(self, link: Link, control: Control, session: Session | None) -> bool:
        """Do what needs no action because it concerns this page alone. Returns whether it was that."""
        if session and control.action == ids.STEP:
            _game_id, seen, step = control.arguments
            if not isinstance(focus := read_step(session.rules, step), str):
                return False
            # Nothing is stored, so that looking about costs no write and no request to Discord.
            session.check_turn(link.user_id, int(seen))
            view_of(session.game).check_focus(session.state, focus)
            self._focus = focus
        elif control.action == ids.SPOTLIGHT:
            seat = int(control.arguments[-1])
            self._spotlight = None if seat == self._spotlight else seat
        elif control.action == ids.GAME:
            self._sit_at((await self._reach.session(link, *ids.GAME.read(control.arguments))).id)
        elif control.action == ids.SIGN_OUT:
            await self._services.links.sign_out(link, self._device_key or self._key)
        else:
            return False
        return True

    async def _snapshot_of_game(self, link: Link) -> Snapshot:
        session = await self._reach.session(link, link.game_id)
        seat = session.seat_of(link.user_id) if link.can_play else None
        if self._awaited_rematch and session.is_over and not self._notice:
            self._notice = _("There will be no rematch: it was declined, or nobody answered.")
        self._awaited_rematch = bool(session.is_lobby and session.rematch_of and not session.is_over)
        story: Sequence[str] = ()
        if not session.is_lobby:
            await self._keep_up_with(session, seat)
            story = [
                *view_of(session.game).story(table_of(session, seat)),
                *map(small, format_variant(session)),
            ]
        page = await self._page(session, seat)
        if link.kind is not KeyKind.TABLE and seat and session.is_slow and session.mover:
            page = await self._with_next_game(link, session, page)
        return Snapshot(link, session, page, menu_buttons(session, seat), story=story)

    async def _with_next_game(self, link: Link, session: Session, page: Page) -> Page:
        if session.is_turn_of(link.user_id) or session.is_computers_turn:
            return page
        games = await own_games(self._reach.context(link, link.place)[0])
        return with_next_game(page, [each for each in games if each.id != session.id], link.user_id)

    async def _page(self, session: Session, seat: Seat | None) -> Page:
        if not (session.is_lobby or session.is_over):
            is_mine = seat == session.state.to_move
            first_help = await help_for(self._services, session, self._focus) if is_mine else ""
            page = tappable_page(session, seat, self._focus, self._spotlight, first_help)
            return await captioned(self._services, session, page)
        page = await live_page(self._services, session, Conditions())
        if session.is_finished:
            return tappable_result(page, session, seat)
        if last := await self._services.store.find(session.rematch_of):
            result = await self._page(last, None)
            return result if session.is_over else with_rematch(result, session, page, seat)
        return tappable_lobby(page, session, seat)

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
            if before[0] != session.id or action == ids.HINT or (has_ended and action not in _ABOUT_NO_GAME):
                self._aside = None
            elif action in _ABOUT_THE_POSITION:
                self._aside = None
                await self.press(await self.link(to_act=True), self._aside_from)
            if self._aside and has_ended:
                self._notice = _("The game is over.")
            elif self._aside and is_my_turn and not self._was_my_turn:
                self._notice = _("**Your turn.**")
        self._was_my_turn = is_my_turn

"""A snapshot as the browser gets it. static/types.d.ts has the same shapes as types."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.locale import _, speaking
from bot.sessions.games.session import Session
from bot.views import ids
from bot.views.controls import Button, LinkButton, Menu, PersonMenu, Row, Scrubber, Tap, Taps
from bot.views.games import view_of
from bot.views.id_format import Control
from bot.views.page import Image, Page, lines
from bot.views.words import COLOURS, colour_name, player_name
from bot.web.markup import blocks, spans
from bot.web.stage import Json
from bot.web.visit import Snapshot
from rendering.kit import SEATS

WriteNames: TypeAlias = Callable[[Page, int | None], Awaitable[Page]]
"""Puts names in place of a page's mentions, given its server."""


@dataclass
class Screen:
    message: Json = field(default_factory=dict)
    images: Sequence[Image] = ()
    taps: Sequence[Tap] = ()
    scrubber: Scrubber | None = None
    is_aside: bool = False
    offered: dict[str, Control] = field(default_factory=dict)
    """By id. The browser can ask for nothing else."""

    def offer(self, control: Control) -> str:
        self.offered[custom_id := control.custom_id(0)] = control
        return custom_id


def words() -> Json:
    """What the script says by itself."""
    return {
        "connecting": _("Connecting…"),
        "ended": _("This link no longer works. For a new one, press “Open the board” in Discord."),
        "full": _("Too many boards are open just now. Trying again shortly…"),
        "keyless": _(
            "This address is only half of a link. For a whole one, press “Open the board” in Discord."
        ),
        "again": _("Show that again"),
        "skip": _("Tap to skip"),
        "sound": _("Sound and vibration"),
        "menu": _("Menu"),
        "close": _("Close"),
        "timeLeft": _("Time left"),
    }


async def screen_of(snapshot: Snapshot, write_names: WriteNames, now: float) -> Screen:
    screen, session, guild_id = Screen(), snapshot.session, snapshot.link.place.guild_id
    with speaking(snapshot.link.language):
        page = await write_names(snapshot.page, guild_id)
        screen.images, screen.is_aside = page.images, snapshot.is_aside
        screen.taps = [tap for row in page.rows if isinstance(row, Taps) for tap in row.taps]
        for tap in screen.taps:
            screen.offer(tap.control)
        screen.scrubber = next((row for row in page.rows if isinstance(row, Scrubber)), None)
        for control in screen.scrubber.controls if screen.scrubber else ():
            screen.offer(control)
        back = Button(_("Back to the game"), ids.DISMISS())
        is_running = session is not None and session.mover is not None
        screen.message = {
            "language": snapshot.link.language,
            "words": words(),
            "title": view_of(session.game).title if session else "",
            "seats": await _seats(snapshot, session, write_names) if session else [],
            "now": now,
            "deadline": session.deadline if session and is_running else None,
            "isMyTurn": bool(
                session and snapshot.link.can_play and session.is_turn_of(snapshot.link.user_id)
            ),
            "position": f"{session.id} {session.position_number}" if session else "",
            "layout": _layout(snapshot, screen),
            "lead": blocks(page.lead),
            "text": blocks(page.text),
            "notice": blocks(snapshot.notice),
            "story": blocks((await write_names(Page(lines(*snapshot.story)), guild_id)).text),
            "rows": list(filter(None, (_row(screen, row) for row in page.rows))),
            "menu": _buttons(screen, snapshot.menu),
            "resume": snapshot.resume.custom_id(0) if snapshot.resume else None,
        }
        needs_a_way_back = snapshot.can_go_back and back.control not in screen.offered.values()
        screen.message["back"] = _buttons(screen, [back]) if needs_a_way_back else []
    return screen


def _layout(snapshot: Snapshot, screen: Screen) -> str:
    """A running game has the largest picture. Any other board leaves more room for words, and still fits."""
    if snapshot.session and snapshot.session.mover and not snapshot.is_aside:
        return "game"
    return "study" if screen.taps or any(image.history for image in screen.images) else "prose"


async def _seats(snapshot: Snapshot, session: Session, write_names: WriteNames) -> list[Json]:
    mentions = Page(lines(*(player_name(player, session) for player in session.seated)))
    names = (await write_names(mentions, session.place.guild_id)).text.split("\n")
    left = () if session.is_lobby else session.state.left
    return [
        {
            "name": "".join(span["text"] for span in spans(name)),
            "colour": colour_name(player.colour),
            "shape": COLOURS[player.colour].shape,
            "ink": "#{:02x}{:02x}{:02x}".format(*SEATS[player.colour].light),
            "isToMove": player == session.mover,
            "isOut": seat in left,
            "isMe": snapshot.link.can_play and player.user_id == snapshot.link.user_id,
        }
        for seat, (player, name) in enumerate(zip(session.seated, names, strict=False), 1)
    ]


def _row(screen: Screen, row: Row) -> Json | None:
    if isinstance(row, Taps | Scrubber | PersonMenu | LinkButton):
        return None
    if not isinstance(row, Menu):
        return {"buttons": buttons} if (buttons := _buttons(screen, row)) else None
    if not row.control.action.on_page:
        return None
    choices = [
        {
            "label": " · ".join(filter(None, (each.label, each.description))),
            "id": screen.offer(row.control.plus(each.value)),
        }
        for each in row.choices
    ]
    return {"placeholder": row.placeholder, "choices": choices}


def _buttons(screen: Screen, buttons: Iterable[Button]) -> list[Json]:
    return [
        {
            "label": button.label,
            "symbol": button.symbol,
            "style": button.style.name.lower(),
            "id": None if button.disabled else screen.offer(button.control),
        }
        for button in buttons
        if button.control.action.on_page and not button.needs_channel
    ]

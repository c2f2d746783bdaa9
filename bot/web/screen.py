"""A snapshot as the browser gets it. static/types.d.ts has the same shapes as types."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.locale import _, speaking
from bot.sessions.games.session import Session
from bot.sessions.links.keys import KeyKind, Link
from bot.views.controls import Button, LinkButton, Menu, PersonMenu, Row, Scrubber, Tap, Taps
from bot.views.forms import ChoiceField, Form, TextField
from bot.views.games import view_of
from bot.views.id_format import Control
from bot.views.page import Image, Page, lines
from bot.views.words import COLOURS, colour_name, mention, player_name
from bot.web.discord_side import WriteNames
from bot.web.markup import blocks, spans
from bot.web.reach import may_press
from bot.web.snapshot import Snapshot
from bot.web.stage import Json
from rendering.kit import SEATS


@dataclass
class Screen:
    link: Link
    message: Json = field(default_factory=dict)
    images: Sequence[Image] = ()
    taps: Sequence[Tap] = ()
    scrubber: Scrubber | None = None
    is_aside: bool = False
    offered: dict[str, Control] = field(default_factory=dict)
    """By id. The browser can ask for nothing else."""
    form: Form | None = None

    def offer(self, control: Control) -> str:
        self.offered[custom_id := control.custom_id(0)] = control
        return custom_id


def words() -> Json:
    """What the script says by itself."""
    return {
        "connecting": _("Connecting…"),
        "ended": _(
            "You are signed out, or this link has ended. For a new one, go to Discord and press "
            "“Open the board” on a game, or type /play and press “Play in the browser”."
        ),
        "full": _("Too many boards are open just now. Trying again shortly…"),
        "keyless": _(
            "This browser is not signed in. In Discord, type /play and press “Play in the browser”. "
            "If Discord opens the link in a browser of its own, copy the link and open it here."
        ),
        "again": _("Show that again"),
        "skip": _("Tap to skip"),
        "sound": _("Sound and vibration"),
        "menu": _("Menu"),
        "close": _("Close"),
        "timeLeft": _("Time left"),
    }


async def screen_of(snapshot: Snapshot, write_names: WriteNames, now: float) -> Screen:
    screen, session, guild_id = Screen(snapshot.link), snapshot.session, snapshot.link.place.guild_id
    with speaking(snapshot.link.language):
        page = await write_names(snapshot.page, guild_id)
        screen.images, screen.is_aside = page.images, snapshot.is_aside
        screen.taps = [tap for row in page.rows if isinstance(row, Taps) for tap in row.taps]
        screen.taps = [tap for tap in screen.taps if may_press(snapshot.link, tap.control)]
        for tap in screen.taps:
            screen.offer(tap.control)
        screen.scrubber = next((row for row in page.rows if isinstance(row, Scrubber)), None)
        for control in screen.scrubber.controls if screen.scrubber else ():
            screen.offer(control)
        screen.form = page.form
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
            "form": page.form and _form(page.form),
            "signedIn": await _signed_in(snapshot.link, write_names),
            "spot": _spot(snapshot),
        }
        back, buttons = snapshot.back, (each for row in page.rows if isinstance(row, list) for each in row)
        is_in_rows = back and any(each.control == back.control for each in buttons)
        screen.message["back"] = _buttons(screen, [back]) if back and not is_in_rows else []
    return screen


def _spot(snapshot: Snapshot) -> Json:
    """Its name is the same for all that the Back button takes as one page, such as a replay's turns."""
    resume, is_passing = snapshot.resume, snapshot.is_passing
    return {
        "table": snapshot.table,
        "resume": resume.custom_id(0) if resume else "",
        "name": f"{snapshot.table} {resume.action.name if resume and not is_passing else is_passing}",
        "isPassing": is_passing,
    }


async def _signed_in(link: Link, write_names: WriteNames) -> str:
    if link.kind is KeyKind.TABLE:
        return ""
    page = Page(_("Signed in as {player}").format(player=mention(link.user_id)))
    return _plain((await write_names(page, link.place.guild_id)).text)


def _plain(line: str) -> str:
    return "".join(span["text"] for span in spans(line))


def _form(form: Form) -> Json:
    fields: list[Json] = []
    for each in form.fields:
        field: Json = {"name": each.name, "label": each.label}
        if isinstance(each, ChoiceField):
            choices = [{"label": one.label, "value": one.value, "chosen": one.chosen} for one in each.choices]
            fields.append(field | {"choices": choices, "takesAny": each.takes_any})
        elif isinstance(each, TextField):
            fields.append(field | {"note": each.note, "longest": each.longest, "value": each.value})
    return {"id": form.control.custom_id(0), "fields": fields, "send": _("Save")}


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
            "name": _plain(name),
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
    if not may_press(screen.link, Control(*row.control)):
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
        if may_press(screen.link, button.control) and not button.needs_channel
    ]

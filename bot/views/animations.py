"""Films of a whole game, and of its latest turns."""

from bot.locale import _
from bot.rules.contract import Seat, State
from bot.rules.record import Record, turn_ends
from bot.sessions.games.session import Session, colours_of
from bot.views.games import view_of
from bot.views.motion import latest_turns
from bot.views.page import Page, Upload, alt_text, lines
from bot.views.result import game_label
from bot.views.table import Table, history_of, table_of
from bot.views.words import roster
from rendering import Picture, Scene, animate
from rendering.beats import Beat
from rendering.filming import film

MAX_ANIMATION_BYTES = 8 * 2**20
"""Comfortably under the 10 MiB that Discord allows in every server."""


def last_scene(record: Record) -> Scene:
    return _scene(record, record.replay())


def animation(record: Record, max_bytes: int = MAX_ANIMATION_BYTES, *, end: State | None = None) -> Picture:
    """`end` replaces the last position, since a record does not say that its game was stopped or voided."""
    *earlier, last = _turns(record)
    scenes = [_scene(record, state) for state in (*earlier, end or last)]
    return animate(scenes, max_bytes=max_bytes)


def turn_page(session: Session, seat: Seat | None, *, pictures: bool) -> Page:
    """The whole story of the latest turns, and a film of them."""
    view, table = view_of(session.game), table_of(session, seat)
    uploads = []
    if pictures and (motion := latest_turns(history_of(session, table))):
        end = view.scene(table)
        picture = film(motion._replace(beats=[*motion.beats, Beat(end)]))
        described = alt_text([_("An animation of the latest turn."), *view.story(table.nameless())])
        uploads = [Upload(f"turn.{picture.extension}", picture.data, described)]
    return Page(lines(*view.story(table)), uploads=uploads)


def animation_page(session: Session, max_bytes: int) -> Page:
    table = table_of(session)
    picture = animation(session.record(), min(max_bytes, MAX_ANIMATION_BYTES), end=table.state)
    position = view_of(session.game).position(table.nameless())
    described = alt_text([_("An animation of the whole game. It ends like this:"), *position])
    upload = Upload(f"{session.game}-{session.id}.{picture.extension}", picture.data, described)
    return Page(" · ".join((f"**{game_label(session)}**", *roster(session))), uploads=[upload])


def _turns(record: Record) -> list[State]:
    positions = list(record.positions())
    return [positions[end] for end in turn_ends(positions)]


def _scene(record: Record, state: State) -> Scene:
    view, table = view_of(record.game), Table(state, _colours(record))
    return view.scene(table)


def _colours(record: Record) -> tuple[str, ...]:
    """The record's own colours if it has a usable set, else the usual ones."""
    usual, own = colours_of(record.game), record.extras.get("colours")
    if isinstance(own, list) and len(own) == record.seats == sum(colour in own for colour in usual):
        return tuple(own)
    return usual[: record.seats]

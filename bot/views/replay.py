"""A finished game, turn by turn."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locale import _
from bot.rules.contract import Seat, State
from bot.rules.record import Record, turn_ends
from bot.sessions.games.session import Session, colours_of
from bot.sessions.standings.archive import Result
from bot.views import ids
from bot.views.board import image_of
from bot.views.controls import Button, Style
from bot.views.games import view_of
from bot.views.motion import latest_turns
from bot.views.page import Page, Upload, alt_text, lines, small
from bot.views.result import game_label, verdict
from bot.views.table import History, Table, history_of, table_of
from bot.views.words import roster
from rendering import Picture, Scene, animate
from rendering.beats import Beat
from rendering.filming import film

MAX_ANIMATION_BYTES = 8 * 2**20
"""Comfortably under the 10 MiB that Discord allows in every server."""
_LEAP = 5


def last_scene(record: Record) -> Scene:
    return _scene(record, record.replay())


def animation(record: Record, max_bytes: int = MAX_ANIMATION_BYTES, *, end: State | None = None) -> Picture:
    """`end` replaces the last position, since a record does not say that its game was stopped or voided."""
    *earlier, last = _turns(record)
    scenes = [_scene(record, state) for state in (*earlier, end or last)]
    return animate(scenes, max_bytes=max_bytes)


def replay_page(session: Session, results: Sequence[Result], turn: int, *, can_tap: bool = False) -> Page:
    positions = list(session.record().positions())
    ends = turn_ends(positions)
    last = len(ends) - 1
    turn = min(turn, last)
    view, table, state = (
        view_of(session.game),
        replace(table_of(session), can_tap=can_tap),
        positions[ends[turn]],
    )
    if turn < last:
        table = Table(state, table.colours, table.names, can_tap=can_tap)
    history = History(session.game, table, positions[0], session.log[: ends[turn]], state)
    scene = view.scene(table)
    caption = _("**{game}** · turn {turn} of {last}").format(game=game_label(session), turn=turn, last=last)

    def leading_to(label: str, target: int, style: Style = Style.PLAIN) -> Button:
        target = max(0, min(target, last))
        return Button(label, ids.REPLAY(session.id, target), style, target == turn)

    rows = [
        [
            leading_to(f"−{_LEAP}", turn - _LEAP),
            leading_to(_("Previous"), turn - 1, Style.PRIMARY),
            leading_to(_("Next"), turn + 1, Style.PRIMARY),
            leading_to(f"+{_LEAP}", turn + _LEAP),
        ],
        [
            leading_to(_("First"), 0),
            leading_to(_("Last"), last),
            Button(_("Post as an animation"), ids.ANIMATION(session.id)),
            Button(_("Review"), ids.REVIEW(session.id, False)),
        ],
    ]
    text = lines(
        verdict(session, results) if turn == last else None, caption, small(" · ".join(roster(session)))
    )
    return Page.board(view.story(table), [image_of(view, table, scene, history)], text, rows)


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

"""What has just happened in Pipeline, and steps as advice."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.locale import _, listed
from bot.rules.contract import Event, Left, Move, Seat
from bot.rules.pipeline.grid import NAMES
from bot.rules.pipeline.moves import (
    Catch,
    Caught,
    End,
    Flip,
    Flipped,
    Placed,
    PlacePiece,
    Rolled,
    Turn,
    Turned,
    Walk,
    Walked,
)
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.words import format_quarters, owned, the
from bot.views.story import format_leaving
from bot.views.table import Table


def story(table: Table[PipelineState]) -> list[str]:
    """A line for each seat's latest turn."""
    state, told = table.state, []
    events = [event for event in state.events if state.setting_up or not isinstance(event, Placed)]
    if len(events) < len(state.events) and not any(state.turns_taken):
        told.append(_("All the pieces are placed, and their roles are revealed."))
    for (seat, _leaving), group in groupby(events, lambda event: (event.seat, isinstance(event, Left))):
        deeds = list(group)
        if isinstance(deeds[0], Left):
            told.append(format_leaving(deeds[0], table.name(seat)))
        else:
            turn = f"{table.name(seat)} {', '.join(_tell(deed, table) for deed in deeds)}."
            changes = (
                change for deed in deeds if isinstance(deed, Turned) for change in _changes(deed, table)
            )
            told.append(" ".join((turn, *changes)))
    return told


def headline(table: Table[PipelineState]) -> str:
    """What the last turn changed, after anything that the turns before it did to the mover."""
    state = table.state
    if not any(state.turns_taken) and (told := story(table)) and not (state.moved or state.acted):
        return told[-1] if state.setting_up or isinstance(state.events[-1], Left) else told[0]
    # The mover's roll is on the die, but a turn that was only a roll is told.
    deeds = [event for event in state.events if not isinstance(event, Placed)]
    if deeds and isinstance(deeds[-1], Rolled) and deeds[-1].seat == state.to_move:
        deeds.pop()
    if not deeds:
        return ""
    turns = [list(turn) for _key, turn in groupby(deeds, lambda deed: (deed.seat, isinstance(deed, Left)))]
    earlier = [turn for turn in turns[:-1] if turns[-1][0].seat != state.mover and _harms(turn, state.mover)]
    return " ".join(_in_brief(turn, table) for turn in (*earlier, turns[-1]))


def _harms(turn: Sequence[Event], seat: Seat) -> bool:
    return any(
        (isinstance(deed, Caught) and deed.victim_seat == seat)
        or (isinstance(deed, Turned) and deed.after[seat - 1] < deed.before[seat - 1] and deed.seat != seat)
        for deed in turn
    )


def _in_brief(turn: Sequence[Event], table: Table[PipelineState]) -> str:
    name = table.name(turn[0].seat)
    if isinstance(turn[0], Left):
        return format_leaving(turn[0], name)
    news = [words for deed in turn for words in _news(deed, table)]
    work = [deed for deed in turn if isinstance(deed, Flipped | Turned)]
    if not news and work:
        words = _("flipped {square}") if isinstance(work[0], Flipped) else _("turned {square}")
        news = [words.format(square=NAMES[work[0].square])]
    if not news and (moved := [the(deed.role) for deed in turn if isinstance(deed, Walked)]):
        news = [_("moved {pieces}").format(pieces=listed(moved))]
    return f"{name} {listed(news) or _('did nothing')}."


def _news(deed: Event, table: Table[PipelineState]) -> Iterator[str]:
    if isinstance(deed, Caught):
        yield _("**caught** {victim}").format(victim=owned(deed.victim_role, table.colour(deed.victim_seat)))
    elif isinstance(deed, Turned):
        for seat, (before, after) in enumerate(zip(deed.before, deed.after, strict=True), 1):
            if after == before or seat in table.state.left:
                continue
            if seat == deed.seat:
                words = _("built up to **{after}**") if after > before else _("fell to **{after}**")
            else:
                words = (
                    _("raised {colour} to **{after}**")
                    if after > before
                    else _("cut {colour} to **{after}**")
                )
            yield words.format(colour=table.colour(seat), after=after)


def format_moves(moves: Sequence[Move]) -> str:
    steps = [step for move in moves if (step := _advise(move))]
    return ", ".join(steps) or _("end the turn")


def _changes(turned: Turned, table: Table[PipelineState]) -> Iterator[str]:
    for seat, (before, after) in enumerate(zip(turned.before, turned.after, strict=True), 1):
        if after != before and seat not in table.state.left:
            grew = _("{colour}'s pipeline grew from {before} to **{after}**.")
            fell = _("{colour}'s pipeline fell from {before} to **{after}**.")
            yield (grew if after > before else fell).format(
                colour=table.colour(seat), before=before, after=after
            )


def _tell(event: Event, table: Table[PipelineState]) -> str:
    match event:
        case Placed():
            return _("placed a piece face down on {square}").format(square=NAMES[event.square])
        case Rolled():
            return _("rolled **{pips}**").format(pips=event.pips)
        case Walked():
            return _("moved {role} from {start} to {end}").format(
                role=the(event.role), start=NAMES[event.path[0]], end=NAMES[event.path[-1]]
            )
        case Flipped():
            words = _("flipped a blank on {square}") if event.blank else _("flipped {square}")
            return words.format(square=NAMES[event.square])
        case Turned(quarters=0):
            return _("left it as it lay")
        case Turned():
            words = _("turned it by {quarters}") if event.after_flip else _("turned {square} by {quarters}")
            return words.format(square=NAMES[event.square], quarters=format_quarters(event.quarters))
    assert isinstance(event, Caught)
    return _("**caught** {victim} on {square} with {role} and sent it to {corner}").format(
        role=the(event.role),
        victim=owned(event.victim_role, table.colour(event.victim_seat)),
        square=NAMES[event.square],
        corner=NAMES[event.corner],
    )


def _advise(move: Move) -> str | None:
    match move:
        case PlacePiece():
            return _("place {role} on {square}").format(role=the(move.role), square=NAMES[move.square])
        case Walk():
            return _("move {role} to {square}").format(role=the(move.role), square=NAMES[move.square])
        case Flip():
            return _("flip {square}").format(square=NAMES[move.square])
        case Turn():
            words = _("turn {square} by {quarters}") if move.quarters else _("leave {square} as it lies")
            return words.format(square=NAMES[move.square], quarters=format_quarters(move.quarters))
        case Catch():
            return _("catch the piece on {square} with {role} and send it to {corner}").format(
                square=NAMES[move.square], role=the(move.role), corner=NAMES[move.corner]
            )
    return _("end the turn") if isinstance(move, End) else None

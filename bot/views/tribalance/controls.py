"""Two taps: a piece, then a space. A space where the piece cannot stay takes a third."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self

from bot.locale import N_, _, listed, ngettext
from bot.rules.errors import Fault, IllegalMove, excerpt
from bot.rules.tribalance.board import Space, loaded, read_space
from bot.rules.tribalance.faults import TribalanceFault
from bot.rules.tribalance.state import PlacePiece, TribalanceState
from bot.views.controls import Button, Choice, Row, Style, menus
from bot.views.table import Table, focusing, playing
from bot.views.words import number, percent

_MOST_SPACE_BUTTONS = 4
CORNERS = N_("top"), N_("left"), N_("right")
_HOPELESS = "✕"


class Focus(NamedTuple):
    """A piece that is picked up, and perhaps a space to look at with it."""

    piece: int | None = None
    space: Space | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        piece, _gap, space = text.partition(" ")
        return cls(int(piece) if piece else None, read_space(space) if space else None)


def check_focus(state: TribalanceState, focus: str) -> None:
    piece = focus.partition(" ")[0]
    if focus and piece not in map(str, state.hand(state.mover)):
        raise IllegalMove(TribalanceFault.NOT_IN_HAND, piece=excerpt(piece))
    if (space := Focus.read(focus).space) and space not in state.free_spaces:
        raise IllegalMove(Fault.TAKEN, place=space.name)


def prompt(table: Table[TribalanceState]) -> str:
    state, (piece, space) = table.state, Focus.read(table.focus)
    if piece is None:
        if table.can_tap:
            return _("Drag a piece onto the board, or tap it and then a space.")
        return _("Pick a piece, then a space.")
    if space is None or table.feel:
        if not may_stay(table, piece):
            words = _("Your **{piece}** cannot stay anywhere just now. Try a lighter piece.")
        elif table.feel or state.turns_taken[state.mover - 1]:
            words = _("Choose a space for your **{piece}**.")
        else:
            words = _("Choose a space for your **{piece}**. Each shows its points and its odds.")
        return words.format(piece=piece)
    worth = _("Your **{piece}** on **{space}**: {worth}.").format(
        piece=piece, space=space.name, worth=format_worth(table, piece, space)
    )
    return f"{worth} {format_push(state, piece, space)}."


def controls(table: Table[TribalanceState]) -> list[Row]:
    picked, space = Focus.read(table.focus)
    if picked and space:
        return confirming(table, picked, space)
    return [_piece_buttons(table), *(_spaces(table, picked) if picked else [])]


def _piece_buttons(table: Table[TribalanceState]) -> list[Button]:
    state, picked = table.state, Focus.read(table.focus).piece

    def piece_button(piece: int) -> Button:
        stays = may_stay(table, piece)
        step = focusing() if piece == picked else focusing(piece)
        style = Style.PRIMARY if piece == picked or (stays and not picked) else Style.PLAIN
        return Button(str(piece) if stays else f"{piece} {_HOPELESS}", table.stepper.plus(step), style)

    return list(map(piece_button, state.playable_pieces))


def may_stay(table: Table[TribalanceState], piece: int, space: Space | None = None) -> bool:
    """Whether, for all that the player is shown, it has a chance on the space, or else anywhere."""
    state = table.state
    return table.feel or bool(odds_by_space(state, piece)[space] if space else state.can_stay(piece))


def placing(table: Table[TribalanceState], piece: int, space: Space) -> str:
    """The step that places the piece, or that asks first if it cannot stay."""
    return (
        playing(PlacePiece(piece, space))
        if may_stay(table, piece, space)
        else focusing(f"{piece} {space.name}")
    )


def format_worth(table: Table[TribalanceState], piece: int, space: Space) -> str:
    state = table.state
    if table.feel:
        return format_points(piece * space.value)
    words = _("{points}, {odds} not to be knocked out") if state.endgame else _("{points}, {odds} to stay")
    return words.format(points=format_points(piece * space.value), odds=percent(state.odds(piece, space)))


def format_points(points: int) -> str:
    return ngettext("{count} point", "{count} points", abs(points)).format(count=number(points))


@lru_cache(16)
def odds_by_space(state: TribalanceState, piece: int) -> dict[Space, Fraction]:
    """Worked out once for the picture and the controls."""
    return {space: state.odds(piece, space) for space in state.free_spaces}


def format_push(state: TribalanceState, piece: int, space: Space) -> str:
    loads = zip(CORNERS, state.loads, loaded(state.loads, piece, space), strict=True)
    pressed = [
        _("the {corner} corner from {before} to {after}").format(
            corner=_(corner), before=number(before), after=number(after)
        )
        for corner, before, after in loads
        if after > before
    ]
    return _("It loads {corners}").format(corners=listed(pressed))


def confirming(table: Table[TribalanceState], piece: int, space: Space) -> list[Row]:
    step = table.stepper.plus(playing(PlacePiece(piece, space)))
    if may_stay(table, piece, space):
        place = Button(_("Place it"), step, Style.PRIMARY)
    else:
        place = Button(_("Place it anyway"), step, Style.DANGER)
    return [[Button(_("Back"), table.stepper.plus(focusing(piece))), place]]


def _spaces(table: Table[TribalanceState], piece: int) -> list[Row]:
    """The best few are buttons, because on a phone an open menu hides the picture."""
    state = table.state
    if table.feel:
        choices = [
            Choice(f"{space.name} +{piece * space.value}", placing(table, piece, space))
            for space in state.free_spaces
        ]
        return menus(_("Spaces…"), table.stepper, choices)
    odds = odds_by_space(state, piece)
    pointed_at = [space for space in odds if space.name in table.pointed_at]
    best = [*dict.fromkeys((*pointed_at, *_most_promising(odds)))][:_MOST_SPACE_BUTTONS]

    def label(space: Space) -> str:
        text = f"{space.name} +{piece * space.value} · {percent(odds[space])}"
        return text if odds[space] else f"{text} {_HOPELESS}"

    def button(space: Space) -> Button:
        style = Style.GO if odds[space] == 1 else Style.PLAIN
        return Button(label(space), table.stepper.plus(placing(table, piece, space)), style)

    others = [
        Choice(label(space), placing(table, piece, space), format_push(state, piece, space))
        for space in sorted(odds, key=lambda space: not odds[space])
        if space not in best
    ]
    placeholder = _("Other spaces…") if best else _("Spaces…")
    return [[button(space) for space in odds if space in best], *menus(placeholder, table.stepper, others)]


def _most_promising(odds: dict[Space, Fraction]) -> list[Space]:
    """The safest space, and then the others by their expected points."""
    possible = [space for space in odds if odds[space]]
    possible.sort(key=lambda space: (-odds[space] * space.value, -odds[space]))
    return [max(possible, key=odds.__getitem__), *possible] if possible else []

"""Two taps: a piece, then a space."""

from bot.locale import _, ngettext
from bot.rules.errors import IllegalMove, excerpt
from bot.rules.tribalance.board import Space
from bot.rules.tribalance.faults import TribalanceFault
from bot.rules.tribalance.state import Place, TribalanceState
from bot.views.controls import (
    BUTTONS_IN_A_ROW,
    ROWS_IN_A_MESSAGE,
    Button,
    Choice,
    Row,
    Style,
    button_rows,
    menus,
)
from bot.views.table import Table, focusing, playing

_MOST_SPACE_BUTTONS = (ROWS_IN_A_MESSAGE - 1) * BUTTONS_IN_A_ROW


def picked_piece(table: Table[TribalanceState]) -> int | None:
    return int(table.focus) if table.focus else None


def check_focus(state: TribalanceState, focus: str) -> None:
    if focus and focus not in map(str, state.hand(state.mover)):
        raise IllegalMove(TribalanceFault.NOT_IN_HAND, piece=excerpt(focus))


def prompt(table: Table[TribalanceState]) -> str:
    if piece := picked_piece(table):
        return _("Choose a space for your **{piece}**.").format(piece=piece)
    if table.state.endgame:
        return _("Pick a piece, then a space. This is the endgame: the board must not touch.")
    return _("Pick a piece, then a space.")


def controls(table: Table[TribalanceState]) -> list[Row]:
    state, picked = table.state, picked_piece(table)
    pieces = [
        Button(
            str(piece),
            table.stepper.plus(focusing() if piece == picked else focusing(piece)),
            Style.GO if piece == picked else Style.PRIMARY,
        )
        for piece in state.playable_pieces
    ]
    return [pieces, *(_spaces(table, picked) if picked else [])]


def tell_worth(table: Table[TribalanceState], piece: int, space: Space) -> str:
    points = tell_points(piece * space.value)
    if not table.assist:
        return points
    return _("{points}, {odds} to stay").format(points=points, odds=tell_odds(table, piece, space))


def tell_points(points: int) -> str:
    return ngettext("{count} point", "{count} points", abs(points)).format(count=points)


def _spaces(table: Table[TribalanceState], piece: int) -> list[Row]:
    """Buttons once they fit, because on a phone an open menu hides the picture."""
    steps = {space: playing(Place(piece, space)) for space in table.state.free_spaces}
    if len(steps) <= _MOST_SPACE_BUTTONS:
        return button_rows([Button(space.name, table.stepper.plus(step)) for space, step in steps.items()])
    choices = [Choice(space.name, step, tell_worth(table, piece, space)) for space, step in steps.items()]
    return menus(_("Put the {piece} on…").format(piece=piece), table.stepper, choices)


def tell_odds(table: Table[TribalanceState], piece: int, space: Space) -> str:
    return f"{float(table.state.odds(piece, space)):.0%}"

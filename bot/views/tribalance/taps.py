"""Playing on the picture: a piece, then a space. A space where the piece cannot stay asks first."""

from fractions import Fraction

from bot.locale import _
from bot.rules.tribalance.board import Space
from bot.rules.tribalance.state import Place, TribalanceState
from bot.views.controls import Row, Tap, Taps
from bot.views.table import Table, focusing, playing
from bot.views.tribalance.controls import (
    Focus,
    confirming,
    odds_by_space,
    piece_buttons,
    tell_push,
    tell_worth,
)


def controls(table: Table[TribalanceState]) -> list[Row]:
    state, (picked, space) = table.state, Focus.read(table.focus)
    taps = [_piece(table, piece, is_picked=piece == picked) for piece in state.playable_pieces]
    if picked:
        taps += [_space(table, picked, free, odds) for free, odds in odds_by_space(state, picked).items()]
    if picked and space:
        return [Taps(taps), *confirming(table, picked, space)]
    # With three hands in the picture, a stack is narrower than a thumb.
    return [Taps(taps), *([piece_buttons(table)] if state.seats > 2 else [])]


def _piece(table: Table[TribalanceState], piece: int, *, is_picked: bool) -> Tap:
    if is_picked:
        words, step = _("Piece {piece}, put it back"), focusing()
    elif table.state.can_stay(piece):
        words, step = _("Piece {piece}, pick it up"), focusing(piece)
    else:
        words, step = _("Piece {piece}, which cannot stay anywhere just now"), focusing(piece)
    return table.tap(str(piece), words.format(piece=piece), step)


def _space(table: Table[TribalanceState], piece: int, space: Space, odds: Fraction) -> Tap:
    state = table.state
    step = playing(Place(piece, space)) if odds else focusing(f"{piece} {space.name}")
    label = f"{space.name}, {tell_worth(state, piece, space)}. {tell_push(state, piece, space)}."
    return table.tap(space.name, label, step)

"""Playing on the picture: tap a piece and then a space, or drag it there. A hopeless space asks first."""

from collections.abc import Sequence

from bot.locale import _
from bot.rules.contract import Move
from bot.rules.tribalance.board import Space
from bot.rules.tribalance.state import PlacePiece, TribalanceState
from bot.views.controls import Row, Tap, Taps
from bot.views.table import Table, focusing
from bot.views.tribalance.controls import Focus, confirming, format_push, format_worth, may_stay, placing
from bot.views.tribalance.scenes import next_piece, peaks
from rendering.tribalance.gauges import foreseen
from rendering.tribalance.pieces import part_name


def controls(table: Table[TribalanceState]) -> list[Row]:
    state, (picked, space) = table.state, Focus.read(table.focus)
    taps = [_piece(table, piece, is_picked=piece == picked) for piece in state.playable_pieces]
    if picked:
        taps += [_space(table, picked, free) for free in state.free_spaces]
    return [Taps(taps), *(confirming(table, picked, space) if picked and space else ())]


def hint_controls(table: Table[TribalanceState], moves: Sequence[Move]) -> list[Row]:
    """The usual controls, and a tap on the hint's space that places the hint's piece."""
    (move,), (usual, *rows) = moves, controls(table)
    assert isinstance(move, PlacePiece)
    assert isinstance(usual, Taps)
    return [Taps([*usual.taps, _space(table, move.piece, move.space)]), *rows]


def _piece(table: Table[TribalanceState], piece: int, *, is_picked: bool) -> Tap:
    if is_picked:
        words, step = _("Piece {piece}, put it back"), focusing()
    elif may_stay(table, piece):
        words, step = _("Piece {piece}, pick it up"), focusing(piece)
    else:
        words, step = _("Piece {piece}, which cannot stay anywhere just now"), focusing(piece)
    lifts = part_name(next_piece(table, table.state.mover, piece))
    return table.tap(str(piece), words.format(piece=piece), step, lifts=lifts)


def _space(table: Table[TribalanceState], piece: int, space: Space) -> Tap:
    label, step = f"{space.name}, {format_worth(table, piece, space)}.", placing(table, piece, space)
    if table.feel:
        return table.tap(space.name, label, step)
    needles = [foreseen(corner, peak) for corner, peak in peaks(table.state, piece, space).items()]
    return table.tap(space.name, f"{label} {format_push(table.state, piece, space)}.", step, shows=needles)

"""Writes a line of moves compactly enough to fit in a control's id.

Each move is written as its index among the moves that were legal then, as in `12.0.3`.
"""

from collections.abc import Sequence

from bot.rules.contract import Move, State, is_same_choice
from bot.views.id_format import UnknownControl

_THEN = "."


def split_indexes(indexes: str) -> list[str]:
    return [index for index in indexes.split(_THEN) if index]


def move_at(state: State, index: str) -> Move:
    legal = {str(number): move for number, move in enumerate(state.legal_moves())}
    if index not in legal:
        raise UnknownControl
    return legal[index]


def with_move(indexes: str, state: State, move: Move) -> str:
    """The indexes that led to this position, and then that of the move."""
    if move not in (legal := state.legal_moves()):
        raise UnknownControl
    return _THEN.join((*split_indexes(indexes), str(legal.index(move))))


def indexes_of(state: State, entries: Sequence[Move]) -> str:
    """The indexes of entries that were played from this position, whatever chance was drawn for them."""
    indexes = ""
    for entry in entries:
        move = next(each for each in state.legal_moves() if is_same_choice(state, each, entry))
        indexes, state = with_move(indexes, state, move), state.play(entry)
    return indexes

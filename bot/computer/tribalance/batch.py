"""Many positions at once, as arrays with a column for each, so that NumPy does the searching."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.computer.tribalance.placements import PIECES, points
from bot.rules.tribalance.board import SPACES, SWING
from bot.rules.tribalance.state import PlacePiece, TribalanceState

Array: TypeAlias = NDArray[Any]

MOVES = [PlacePiece(piece, space) for piece in PIECES for space in SPACES.values()]
INDEXES = {move: index for index, move in enumerate(MOVES)}
"""In an array, a move is its index here."""
MISS = len(MOVES)
"""The move of a seat whose piece goes back, or that cannot place."""
POINTS = np.array([*(points(move.piece, move.space) for move in MOVES), 0], np.float32)
LEVERS = np.array([space.levers for space in SPACES.values()])

_LOADS = range(-16, 9)
"""No corner bears more than the highest limit, and the three loads add up to 0."""
TILTS = np.array([(top, left, -top - left) for top, left in product(_LOADS, _LOADS)])
"""The corners' loads. In an array, a tilt is its index here."""
_GONE = -1000
"""The score of a seat that has left."""

_PUSHES = np.concatenate([piece * LEVERS for piece in PIECES])
_TIPPING = np.append(_PUSHES @ (len(_LOADS), 1, 0), 0)
_SPENT = np.array([[*(move.piece == piece for move in MOVES), 0] for piece in PIECES], np.int8)
_SPACES = np.arange(len(SPACES), dtype=np.int32)
_TAKEN = np.array([*np.tile(1 << _SPACES, len(PIECES)), 0], np.int32)


@cache
def odds_table(limits: range) -> Array:
    """The chance that a piece stays, by whether it is the endgame, the tilt, the piece and the space."""
    peaks = [
        np.where(_PUSHES > 0, TILTS[:, None] + swing * _PUSHES, -np.inf).max(axis=2) for swing in (1, SWING)
    ]
    odds = np.mean([np.array(peaks) <= limit for limit in limits], axis=0, dtype=np.float32)
    return np.reshape(odds, (2, len(TILTS), len(PIECES), len(SPACES)))


@dataclass(frozen=True)
class Batch:
    """The seat to move comes first, and the others in turn. One that is out has an empty hand, and misses."""

    limits: range
    scores: Array
    hands: Array
    """By seat and piece, how many are in hand."""
    free: Array
    """A bit for each free space."""
    tilt: Array
    endgame: Array
    """0 or 1."""

    @classmethod
    def of(cls, state: TribalanceState) -> Self:
        seats = np.roll(state.all_seats, 1 - state.mover).tolist()
        out, scores, free = state.left | state.knocked_out, state.scores, state.free_spaces
        hands = [[[state.hand(seat).count(piece) * (seat not in out)] for piece in PIECES] for seat in seats]
        top, left, _right = state.loads
        return cls(
            state.limits,
            np.array([[_GONE if seat in state.left else scores[seat - 1]] for seat in seats], np.float32),
            np.array(hands, np.int8),
            np.array([sum(1 << bit for bit, space in enumerate(SPACES.values()) if space in free)], np.int32),
            np.array([_LOADS.index(top) * len(_LOADS) + _LOADS.index(left)]),
            np.array([state.endgame], np.int8),
        )

    def __len__(self) -> int:
        return len(self.free)

    def __getitem__(self, columns: Array) -> Self:
        arrays = self.scores, self.hands, self.free, self.tilt, self.endgame
        return type(self)(self.limits, *(each.take(columns, axis=-1) for each in arrays))

    def choices(self) -> tuple[Array, Array, Array]:
        """Every placement that could stay, or else a miss: its position, in order, its move and its odds."""
        is_legal = (self.free[:, None, None] >> _SPACES & 1 > 0) & (self.hands[0].T[..., None] > 0)
        odds = (odds_table(self.limits)[self.endgame, self.tilt] * is_legal).reshape(len(self), MISS)
        odds = np.column_stack([odds, ~odds.any(axis=1)])
        columns, moves = np.nonzero(odds)
        return columns, moves, odds[columns, moves]

    def after(self, moves: Array) -> Self:
        """Each position once its move has stayed, with the next seat first."""
        scores, hands, stayed = np.roll(self.scores, -1, 0), np.roll(self.hands, -1, 0), moves != MISS
        scores[-1] += POINTS[moves]
        hands[-1] -= _SPENT.take(moves, axis=1)
        endgame = self.endgame | stayed & ~hands[-1].any(axis=0)
        hands[-1] *= stayed | (self.endgame == 0)
        return type(self)(
            self.limits, scores, hands, self.free ^ _TAKEN[moves], self.tilt + _TIPPING[moves], endgame
        )

"""Why a placement is good."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from bot.computer.advice import Reason, Remark
from bot.computer.tribalance.forecast import Sketch
from bot.computer.tribalance.placements import Placement
from bot.rules.tribalance.state import Place, TribalanceState

RICH = 9
"""Points that are reason enough."""
NOTABLE = 2
"""Expected points that are worth a mention."""
LIGHT = 2


class Motive(Enum):
    SCORES = auto()
    LAST_PIECE = auto()
    """It empties the hand, and so starts the endgame."""
    DENIES = auto()
    """If it stays, the next seat's best placement is worth less than it is now."""
    SAVES_HEAVY = auto()
    """It spends a light piece, though a heavier one could stay somewhere."""
    GIVES_LESS = auto()
    """The placement with the most expected points would leave the next seat a better one."""


@dataclass(frozen=True)
class PlacementReason(Reason):
    motive: Motive
    points: int
    odds: Fraction


@dataclass(frozen=True)
class Luck(Remark):
    placements: int
    expected: float
    stayed: int


def reason_for(state: TribalanceState, move: Place) -> PlacementReason:
    return PlacementReason(
        _motive(state, move), move.piece * move.space.value, state.odds(move.piece, move.space)
    )


def _motive(state: TribalanceState, move: Place) -> Motive:
    sketch, seat = Sketch.of(state), state.mover - 1
    choices = sketch.choices(seat)
    chosen = next(each for each in choices if (each.piece, each.space) == (move.piece, move.space))
    richest = max(choices, key=_expected)
    rivals = [other - 1 for other in state.seats_after(state.mover) if other != state.mover]
    following = next((rival for rival in rivals if sketch.hands[rival]), None)

    def on_offer(position: Sketch) -> float:
        return 0 if following is None else max(map(_expected, position.choices(following)), default=0)

    if len(state.hand(state.mover)) == 1 and not state.endgame:
        return Motive.LAST_PIECE
    if move.piece * move.space.value >= RICH or _expected(chosen) == _expected(richest):
        return Motive.SCORES
    left_on_offer = on_offer(sketch.kept(seat, chosen))
    if on_offer(sketch) - left_on_offer >= NOTABLE:
        return Motive.DENIES
    if on_offer(sketch.kept(seat, richest)) - left_on_offer >= NOTABLE:
        return Motive.GIVES_LESS
    if move.piece <= LIGHT < max(each.piece for each in choices):
        return Motive.SAVES_HEAVY
    return Motive.SCORES


def _expected(placement: Placement) -> float:
    return placement.odds * placement.piece * placement.space.value

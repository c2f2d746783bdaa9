"""Why a placement is good, and why it is better than another."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from bot.computer.advice import Reason, Remark
from bot.computer.tribalance.forecast import Sketch, bargain
from bot.computer.tribalance.placements import SPACE_BITS, Placement
from bot.rules.tribalance.board import loaded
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


class Edge(Enum):
    """What one placement has over another."""

    CAN_STAY = auto()
    AVOIDS_KNOCK_OUT = auto()
    SAFER = auto()
    RICHER = auto()
    OFFERS_LESS = auto()
    """The next seat's best placement is worth less after it."""
    SHEDS_HEAVY = auto()
    KEEPS_HEAVY = auto()
    PAYS_LATER = auto()


@dataclass(frozen=True)
class Comparison(Reason):
    edge: Edge
    better: float = 0
    played: float = 0
    """The two figures that the edge is about: odds, points or pieces."""


@dataclass(frozen=True)
class Luck(Remark):
    placements: int
    expected: float
    stayed: int


def reason_for(state: TribalanceState, move: Place) -> PlacementReason:
    return PlacementReason(
        _motive(state, move), move.piece * move.space.value, state.odds(move.piece, move.space)
    )


def contrast(state: TribalanceState, played: Place, better: Place) -> Comparison:
    sketch, (old, new) = Sketch.of(state), (placement_of(state, move) for move in (played, better))
    if not old.odds:
        return Comparison(Edge.CAN_STAY)
    if state.endgame and new.odds > old.odds:
        return Comparison(Edge.AVOIDS_KNOCK_OUT, 1 - new.odds, 1 - old.odds)
    gain = bargain(new, sketch.going_rate) - bargain(old, sketch.going_rate)
    offers = [round(_on_offer(state, sketch.kept(state.mover - 1, each))) for each in (new, old)]
    if offers[1] - offers[0] >= max(gain, NOTABLE):
        return Comparison(Edge.OFFERS_LESS, *offers)
    points = [each.piece * each.space.value for each in (new, old)]
    if _expected(new) > _expected(old) or gain > 0:
        if new.odds > old.odds:
            return Comparison(Edge.SAFER, new.odds, old.odds)
        if points[0] - points[1] > max(gain / 2, 0):
            return Comparison(Edge.RICHER, *points)
    if new.piece != old.piece:
        return Comparison(
            Edge.SHEDS_HEAVY if new.piece > old.piece else Edge.KEEPS_HEAVY, new.piece, old.piece
        )
    if points[0] > points[1]:
        return Comparison(Edge.RICHER, *points)
    return Comparison(Edge.SAFER, new.odds, old.odds) if new.odds > old.odds else Comparison(Edge.PAYS_LATER)


def placement_of(state: TribalanceState, move: Place) -> Placement:
    piece, space = move.piece, move.space
    odds = float(state.odds(piece, space))
    return Placement(piece, space, SPACE_BITS[space], odds, loaded(state.loads, piece, space))


def _motive(state: TribalanceState, move: Place) -> Motive:
    sketch, seat = Sketch.of(state), state.mover - 1
    choices = sketch.choices(seat)
    chosen, richest = placement_of(state, move), max(choices, key=_expected)
    if len(state.hand(state.mover)) == 1 and not state.endgame:
        return Motive.LAST_PIECE
    if move.piece * move.space.value >= RICH or _expected(chosen) == _expected(richest):
        return Motive.SCORES
    left_on_offer = _on_offer(state, sketch.kept(seat, chosen))
    if _on_offer(state, sketch) - left_on_offer >= NOTABLE:
        return Motive.DENIES
    pays_more = richest.piece * richest.space.value > move.piece * move.space.value
    if pays_more and _on_offer(state, sketch.kept(seat, richest)) - left_on_offer >= NOTABLE:
        return Motive.GIVES_LESS
    if move.piece <= LIGHT < max(each.piece for each in choices):
        return Motive.SAVES_HEAVY
    return Motive.SCORES


def _on_offer(state: TribalanceState, position: Sketch) -> float:
    """The most points that the next seat to place can expect there."""
    rivals = (other - 1 for other in state.seats_after(state.mover) if other != state.mover)
    following = next((rival for rival in rivals if position.hands[rival]), None)
    return 0 if following is None else max(map(_expected, position.choices(following)), default=0)


def _expected(placement: Placement) -> float:
    return placement.odds * placement.piece * placement.space.value

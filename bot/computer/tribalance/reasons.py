"""Why a placement is good, and why it is better than another."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from statistics import fmean

from bot.computer.advice import Reason, Remark
from bot.computer.tribalance.placements import Placement, placements
from bot.rules.tribalance.board import loaded
from bot.rules.tribalance.state import PlacePiece, Stone, TribalanceState, without

RICH = 9
"""Points that are reason enough."""
NOTABLE = 2
"""Expected points that are worth a mention."""
LIGHT = 2
SPACE_SHARE = 0.3
"""How much of the free spaces' mean value a piece in hand can count on. The last pieces get the worst."""
PIECE_BURDEN = 1.3
"""Points that a piece in hand costs, whatever its number, because it takes a turn to place."""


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


def reason_for(state: TribalanceState, move: PlacePiece) -> PlacementReason:
    return PlacementReason(
        _motive(state, move), move.piece * move.space.value, state.odds(move.piece, move.space)
    )


def contrast(state: TribalanceState, played: PlacePiece, better: PlacePiece) -> Comparison:
    old, new = (_placement(state, move) for move in (played, better))
    if not old.odds:
        return Comparison(Edge.CAN_STAY)
    if state.endgame and new.odds > old.odds:
        return Comparison(Edge.AVOIDS_KNOCK_OUT, 1 - new.odds, 1 - old.odds)
    gain = _bargain(state, new) - _bargain(state, old)
    offers = [round(_on_offer(_kept(state, each))) for each in (new, old)]
    if offers[1] - offers[0] >= max(gain, NOTABLE):
        return Comparison(Edge.OFFERS_LESS, *offers)
    points = new.points, old.points
    if new.expected > old.expected or gain > 0:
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


def _placement(state: TribalanceState, move: PlacePiece) -> Placement:
    return Placement(move.piece, move.space, float(state.odds(move.piece, move.space)))


def _motive(state: TribalanceState, move: PlacePiece) -> Motive:
    choices = placements(state, state.mover)
    chosen, richest = _placement(state, move), max(choices, key=lambda each: each.expected)
    if len(state.hand(state.mover)) == 1 and not state.endgame:
        return Motive.LAST_PIECE
    if chosen.points >= RICH or chosen.expected == richest.expected:
        return Motive.SCORES
    left_on_offer = _on_offer(_kept(state, chosen))
    if _on_offer(state) - left_on_offer >= NOTABLE:
        return Motive.DENIES
    if richest.points > chosen.points and _on_offer(_kept(state, richest)) - left_on_offer >= NOTABLE:
        return Motive.GIVES_LESS
    if move.piece <= LIGHT < max(each.piece for each in choices):
        return Motive.SAVES_HEAVY
    return Motive.SCORES


def _bargain(state: TribalanceState, placement: Placement) -> float:
    """The points that a placement is expected to gain over keeping the piece for later."""
    going_rate = SPACE_SHARE * fmean(space.value for space in state.free_spaces)
    return placement.odds * (placement.piece * (placement.space.value - going_rate) + PIECE_BURDEN)


def _kept(state: TribalanceState, placement: Placement) -> TribalanceState:
    """The board once the piece has stayed, before the turn passes."""
    piece, space, _odds = placement
    hands = (
        without(hand, piece) if seat == state.mover else hand for seat, hand in enumerate(state.hands, 1)
    )
    stones = *state.stones, Stone(state.mover, piece, space)
    return replace(state, hands=tuple(hands), stones=stones, loads=loaded(state.loads, piece, space))


def _on_offer(state: TribalanceState) -> float:
    """The most points that the next seat to place can expect."""
    for seat in state.seats_after(state.mover):
        if seat != state.mover and seat not in state.knocked_out and state.hand(seat):
            return max((each.expected for each in placements(state, seat)), default=0)
    return 0

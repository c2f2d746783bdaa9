"""Looks ahead through placements and the chance that each stays, every seat playing for itself."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import NamedTuple, TypeAlias

from bot.computer.chances import shares
from bot.computer.contract import TIME_CAP
from bot.computer.tribalance.forecast import INITIATIVE, Sketch, bargain
from bot.computer.tribalance.placements import Placement, placements
from bot.rules.tribalance.board import Corners
from bot.rules.tribalance.state import TribalanceState

REPLIES = 3
"""How many placements are tried in each position after the first."""
FEWEST_CANDIDATES = 4
DEEPEST = 12
SETTLED = 0.5
"""The spread of a finished game: small, so that one point decides it."""
POINT_WORTH = 0.0005
"""In winning chances. It keeps a seat playing well in a game that is already won or lost."""

Measure: TypeAlias = Callable[[Sequence[float], float], Sequence[float]]
"""From forecast scores and their spread to what the position is worth to each seat."""


def winning_chances(scores: Sequence[float], spread: float) -> list[float]:
    chances = shares([score / spread for score in scores])
    return [chance + POINT_WORTH * max(score, 0) for chance, score in zip(chances, scores, strict=True)]


def leads(scores: Sequence[float], spread: float) -> list[float]:
    """Each seat's points over its best rival."""
    *_, second, best = sorted(scores)
    # A seat that has left never chooses, and its infinite score must stay out of the averages.
    return [max(score, 0) - (second if score == best else best) for score in scores]


class Rated(NamedTuple):
    value: float
    placement: Placement


class Search:
    def __init__(self, state: TribalanceState, measure: Measure = winning_chances) -> None:
        self._root = Sketch.of(state)
        self._mover = state.mover - 1
        self._measure = measure
        self._going_rate = self._root.going_rate
        self._visited = 0
        self._bargains: dict[tuple[Corners, bool], list[Rated]] = {}
        self._promising: dict[tuple[Corners, bool], list[Placement]] = {}
        seats = state.seats
        self._after = [[(seat + step) % seats for step in range(1, seats + 1)] for seat in range(seats)]

    def deepen(self, work: int, candidates: Sequence[Placement]) -> tuple[list[Rated], int]:
        """Rate ever fewer of the candidates ever deeper, until `work` positions have been seen.

        Returns the last ones, best first, and their depth.
        """
        deadline = monotonic() + TIME_CAP
        depth = 0
        while True:
            rated = self.rate(candidates, depth)
            if self._visited >= work or depth == DEEPEST or monotonic() >= deadline:
                return rated, depth
            candidates = [each.placement for each in rated[: max(FEWEST_CANDIDATES, len(rated) * 2 // 3)]]
            depth += 1

    def rate(self, candidates: Sequence[Placement], depth: int) -> list[Rated]:
        """The mover's placements, best first, looking `depth` placements past each."""
        outcomes = self._outcomes(self._root, self._mover, candidates, depth)
        rated = (Rated(values[self._mover], each) for values, each in zip(outcomes, candidates, strict=True))
        return sorted(rated, key=lambda each: -each.value)

    def _outcomes(
        self, sketch: Sketch, seat: int, candidates: Sequence[Placement], depth: int
    ) -> list[Sequence[float]]:
        outcomes = []
        returned = None  # The same for every candidate, so it is searched once at most.
        for placement in candidates:
            values = self._value(sketch.kept(seat, placement), seat, depth)
            if (odds := placement.odds) < 1:
                returned = returned or self._value(sketch.returned(seat), seat, depth)
                values = [odds * hit + (1 - odds) * miss for hit, miss in zip(values, returned, strict=True)]
            outcomes.append(values)
        return outcomes

    def _value(self, sketch: Sketch, last_mover: int, depth: int) -> Sequence[float]:
        self._visited += 1
        for seat in self._after[last_mover]:
            if not sketch.hands[seat]:
                continue
            if depth == 0:
                if best := self._best_bargain(sketch, seat):
                    return self._measure(sketch.forecast(seat, best.value), sketch.spread)
            elif replies := self._replies(sketch, seat):
                return max(self._outcomes(sketch, seat, replies, depth - 1), key=lambda values: values[seat])
            sketch = sketch.returned(seat)
        return self._measure(sketch.scores, SETTLED)

    def _best_bargain(self, sketch: Sketch, seat: int) -> Rated | None:
        hand, free = sketch.hands[seat], sketch.free
        for rated in self._bargains_at(sketch.loads, sketch.endgame):
            if rated.placement.space_bit & free and rated.placement.piece in hand:
                return rated
        return None

    def _replies(self, sketch: Sketch, seat: int) -> list[Placement]:
        hand, free = sketch.hands[seat], sketch.free
        replies = []
        for placement in self._promising_at(sketch.loads, sketch.endgame):
            if placement.space_bit & free and placement.piece in hand:
                replies.append(placement)
                if len(replies) == REPLIES:
                    break
        return replies

    def _bargains_at(self, loads: Corners, endgame: bool) -> list[Rated]:
        if (found := self._bargains.get((loads, endgame))) is None:
            rated = (
                Rated(bargain(each, self._going_rate), each)
                for each in placements(loads, self._root.limits, endgame)
                if each.space_bit & self._root.free
            )
            found = self._bargains[loads, endgame] = sorted(rated, key=lambda each: -each.value)
        return found

    def _promising_at(self, loads: Corners, endgame: bool) -> list[Placement]:
        """Best first, by what each gains less what it opens up for the next seat."""

        def on_offer(loads: Corners, taken: int) -> float:
            bargains = self._bargains_at(loads, endgame)
            return next((value for value, each in bargains if each.space_bit != taken), 0)

        def promise(rated: Rated) -> float:
            value, each = rated
            return value - INITIATIVE * each.odds * (
                on_offer(each.loads, each.space_bit) - on_offer(loads, 0)
            )

        if (found := self._promising.get((loads, endgame))) is None:
            ranked = sorted(self._bargains_at(loads, endgame), key=promise, reverse=True)
            found = self._promising[loads, endgame] = [each.placement for each in ranked]
        return found

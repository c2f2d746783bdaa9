"""Tribalance's puzzle: the opponent has placed their last piece, and the solver must catch up."""

from collections.abc import Container, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice, product
from math import inf
from typing import NamedTuple

from bot.computer.tribalance.placements import points
from bot.features.puzzles.finding.contract import Puzzle, PuzzleGenerator, SeededRandom
from bot.rules.record import Record
from bot.rules.tribalance.board import SPACES, STEADY_LIMITS, Balance, Corners, Space, judge, loaded
from bot.rules.tribalance.game import HANDS, TRIBALANCE, WOBBLE
from bot.rules.tribalance.state import PlacePiece, TribalanceState, without

_LIMIT = STEADY_LIMITS[0]
_SOLVER, _OPPONENT = 0, 1
_ROUNDS = range(len(HANDS[2]))
_LAST_ROUNDS = 3
_FINISHES_TRIED = 8
_MOST_DRAWS = 30
_CHOICES_WEIGHED = 2


class _Demands(NamedTuple):
    pieces: int
    winning_first_moves: int
    """The most first moves that may win."""
    one_in: tuple[float, float]
    """The bounds on N, where one in N tries wins by placing at random wherever a piece will stay."""


_WEEK = (
    _Demands(3, 2, (3, 8)),
    _Demands(3, 2, (8, inf)),
    _Demands(4, 2, (10, 30)),
    _Demands(4, 2, (30, 80)),
    _Demands(4, 2, (80, inf)),
    _Demands(5, 2, (100, 300)),
    _Demands(5, 1, (300, inf)),
)


class Finale(NamedTuple):
    """The position once the opponent has no pieces left, in a form that is quick to search."""

    loads: Corners
    hand: tuple[int, ...]
    free: tuple[Space, ...]
    lead: int
    """The solver's score less the opponent's."""

    @classmethod
    def of(cls, state: TribalanceState) -> "Finale":
        own, other = state.scores
        return cls(state.loads, state.hand(state.mover), tuple(state.free_spaces), own - other)

    @property
    def is_hopeless(self) -> bool:
        """Whether it would be lost even if every piece stayed wherever it was put."""
        best_first = sorted(self.free, key=lambda space: -space.value)
        return self.lead + sum(map(points, reversed(self.hand), best_first)) <= 0

    def placements(self) -> Iterator[tuple[PlacePiece, "Finale"]]:
        """Each placement that stays, with the position after it. Any other would end the game."""
        for piece in sorted(set(self.hand)):
            hand = without(self.hand, piece)
            for space in self.free:
                if judge(self.loads, piece, space, _LIMIT) is Balance.HOLDS:
                    lead = self.lead + points(piece, space)
                    after = Finale(loaded(self.loads, piece, space), hand, without(self.free, space), lead)
                    yield PlacePiece(piece, space, _LIMIT), after


@lru_cache(4096)
def chance_at_random(finale: Finale) -> Fraction:
    """The chance of winning at random. The search is exhaustive, so it is 0 only if no line wins."""
    if finale.is_hopeless:
        return Fraction(0)
    chances = [chance_at_random(after) for _move, after in finale.placements()]
    return sum(chances, Fraction(0)) / len(chances) if chances else Fraction(finale.lead > 0)


class TribalancePuzzleGenerator(PuzzleGenerator[TribalanceState]):
    def attempt(self, weekday: int, rng: SeededRandom) -> Puzzle | None:
        demands = _WEEK[weekday]
        lost = rng.shuffled(_ROUNDS)[: demands.pieces]
        opening = _Game().played(_ROUNDS[:-_LAST_ROUNDS], lost, rng)
        for _finish in range(_FINISHES_TRIED):
            game = opening and opening.played(_ROUNDS[-_LAST_ROUNDS:], lost, rng)
            if game and _is_fit(game.finale, demands):
                _lead, solution = _best_line(game.finale)
                if len(solution) == demands.pieces:
                    record = Record(TRIBALANCE.name, 2, {WOBBLE.name: False}, tuple(map(str, game.log)))
                    return Puzzle(record, tuple(map(str, solution)))
        return None


class _Game(NamedTuple):
    """A random game in the making, in which the solver starts."""

    loads: Corners = (0, 0, 0)
    hands: tuple[tuple[int, ...], ...] = (HANDS[2], HANDS[2])
    free: tuple[Space, ...] = tuple(SPACES.values())
    lead: int = 0
    """The solver's lead in points on the board, without the pieces in hand."""
    log: tuple[PlacePiece, ...] = ()

    @property
    def finale(self) -> Finale:
        hand = self.hands[_SOLVER]
        return Finale(self.loads, hand, self.free, self.lead - sum(hand))

    def played(self, rounds: range, lost: Container[int], rng: SeededRandom) -> "_Game | None":
        """Play these rounds, with the solver tipping the board in those that are `lost`. None if stuck."""
        game = self
        for number, player in product(rounds, (_SOLVER, _OPPONENT)):
            staying = islice(game._placements(player, rng, stay=True), _CHOICES_WEIGHED)
            # Without one, the rules would pass over the player.
            if not (move := max(staying, key=lambda move: move.space.value, default=None)):
                return None
            if player == _OPPONENT or number not in lost:
                game = game._keeping(player, move)
            elif not (move := next(game._placements(player, rng, stay=False), None)):
                return None
            game = game._replace(log=(*game.log, move))
        return game

    def _placements(self, player: int, rng: SeededRandom, *, stay: bool) -> Iterator[PlacePiece]:
        for _draw in range(_MOST_DRAWS):
            piece, space = rng.one_of(self.hands[player]), rng.one_of(self.free)
            if (judge(self.loads, piece, space, _LIMIT) is not Balance.STAYS_DOWN) == stay:
                yield PlacePiece(piece, space, _LIMIT)

    def _keeping(self, player: int, move: PlacePiece) -> "_Game":
        piece, space = move.piece, move.space
        return self._replace(
            loads=loaded(self.loads, piece, space),
            hands=tuple(
                without(hand, piece) if who == player else hand for who, hand in enumerate(self.hands)
            ),
            free=without(self.free, space),
            lead=self.lead + piece * space.value * (1 if player == _SOLVER else -1),
        )


def _is_fit(finale: Finale, demands: _Demands) -> bool:
    # The greedy may count what a piece scores, or also what it would have cost in the hand.
    if not chance_at_random(finale) or any(_greed_wins(finale, bonus) for bonus in (0, 1)):
        return False
    least, most = demands.one_in
    winning = sum(chance_at_random(after) > 0 for _move, after in finale.placements())
    return least <= 1 / chance_at_random(finale) < most and winning <= demands.winning_first_moves


def _greed_wins(finale: Finale, bonus: int) -> bool:
    """Whether always taking the most points can win, however ties are broken."""
    options = [(move.piece * (move.space.value + bonus), after) for move, after in finale.placements()]
    most = max((points for points, _after in options), default=0)
    return finale.lead > 0 or any(_greed_wins(after, bonus) for points, after in options if points == most)


def _best_line(finale: Finale) -> tuple[int, tuple[PlacePiece, ...]]:
    """The greatest lead that a winning finale allows, and the way to it."""
    lines = [(move, _best_line(after)) for move, after in finale.placements() if chance_at_random(after)]
    return max(
        ((lead, (move, *rest)) for move, (lead, rest) in lines),
        key=lambda line: line[0],
        default=(finale.lead, ()),
    )

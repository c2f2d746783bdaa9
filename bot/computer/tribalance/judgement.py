"""Tribalance's computer players."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from bot.computer.advice import Hint, Luck
from bot.computer.contract import Judgement, Regret
from bot.computer.levels import Level
from bot.computer.tribalance.placements import points
from bot.computer.tribalance.reasons import Scores
from bot.rules.contract import Move
from bot.rules.tribalance.state import Place, Placed, TribalanceState


def _expected(state: TribalanceState, move: Place) -> float:
    return float(state.odds(move.piece, move.space) * points(move.piece, move.space))


def greedy(state: TribalanceState, rng: Random) -> Place:
    """The baseline that the levels are measured against: most expected points now, ties by lot."""
    return max(state.legal_moves(), key=lambda move: (_expected(state, move), rng.random()))


class TribalanceJudgement(Judgement[TribalanceState]):
    def choose(self, state: TribalanceState, level: Level, rng: Random) -> tuple[Move, ...]:
        return (greedy(state, rng),)

    def hint(self, state: TribalanceState, rng: Random) -> Hint:
        move = greedy(state, rng)
        return Hint((move,), Scores(move.piece * move.space.value, float(state.odds(move.piece, move.space))))

    def standing(self, state: TribalanceState) -> list[float]:
        return [score / 15 for score in state.scores]

    def regret(self, state: TribalanceState, played: Sequence[Move], *, thorough: bool) -> Regret:
        (move,) = played
        assert isinstance(move, Place)
        best = greedy(state, Random(0))
        return Regret(_expected(state, best) - _expected(state, move), (best,))

    def luck(self, positions: Sequence[TribalanceState]) -> tuple[Luck, ...]:
        tries = [
            (event, before.odds(event.piece, event.space))
            for before, after in pairwise(positions)
            for event in after.events[len(before.events) :]
            if isinstance(event, Placed)
        ]
        return tuple(
            Luck(
                seat,
                placements=sum(event.seat == seat for event, _odds in tries),
                expected=float(sum(odds for event, odds in tries if event.seat == seat)),
                stayed=sum(event.stayed for event, _odds in tries if event.seat == seat),
            )
            for seat in positions[0].all_seats
        )

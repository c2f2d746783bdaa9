"""Tribalance's computer players, hints and reviews."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random

from bot.computer.advice import Hint, Reason
from bot.computer.contract import Engine, Player, Regret
from bot.computer.levels import Level
from bot.computer.tribalance import styles
from bot.computer.tribalance.forecast import Sketch, bargain
from bot.computer.tribalance.reasons import Luck, contrast, placement_of, reason_for
from bot.computer.tribalance.search import Search, leads
from bot.rules.contract import Move, State
from bot.rules.tribalance.state import Place, Placed, TribalanceState

_STYLES = {Level.EASY: styles.easy, Level.MEDIUM: styles.medium, Level.HARD: styles.hard}
QUICK_WORK = 300
ORDINARY_BARGAIN = 6
"""In points: about what is on offer in any position, and so to every seat in its turn."""
ORDINARY_SHARE = 1 / 3
"""How much of that a review credits to the seat to move: about half of what a quiet move gains."""


class TribalanceEngine(Engine[TribalanceState]):
    @property
    def other_players(self) -> Mapping[str, Player]:
        return {"greedy": _greedy}

    def choose(self, state: TribalanceState, level: Level, rng: Random) -> tuple[Move, ...]:
        return (_STYLES[level](state, rng),)

    def hint(self, state: TribalanceState, rng: Random) -> Hint:
        move = styles.hard(state, rng)
        return Hint((move,), reason_for(state, move))

    def evaluate(self, state: TribalanceState) -> list[float]:
        sketch, mover = Sketch.of(state), state.mover - 1
        best = max(bargain(each, sketch.going_rate) for each in sketch.choices(mover))
        # The search compares positions with the same mover, so it can be generous to that seat. A chart
        # compares one turn with the next, and would zigzag. Only a windfall counts in full here.
        ordinary = min(best, ORDINARY_BARGAIN)
        credit = ORDINARY_SHARE * ordinary + best - ordinary
        return [score / sketch.spread for score in sketch.forecast(mover, credit)]

    def regret(self, state: TribalanceState, played: Sequence[Move], *, thorough: bool) -> Regret:
        (move,) = played
        assert isinstance(move, Place)
        search = Search(state, leads)
        choices = Sketch.of(state).choices(state.mover - 1)
        (best, *_), depth = search.deepen(styles.HARD_WORK if thorough else QUICK_WORK, choices)
        cost = best.value - search.rate([placement_of(state, move)], depth)[0].value
        if cost <= 0:
            return Regret(0, ())
        return Regret(cost, (Place(best.placement.piece, best.placement.space),))

    def contrast(self, state: TribalanceState, played: Sequence[Move], better: Sequence[Move]) -> Reason:
        old, new = (move for move in (*played, *better) if isinstance(move, Place))
        return contrast(state, old, new)

    def remarks(self, positions: Sequence[TribalanceState]) -> tuple[Luck, ...]:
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


def _greedy(state: State, seed: int) -> tuple[Move, ...]:
    assert isinstance(state, TribalanceState)
    return (styles.greedy(state, Random(seed)),)

"""Tribalance's computer players, hints and reviews."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean

from bot.computer.advice import Hint, Reason
from bot.computer.contract import Engine, Player, Regret
from bot.computer.levels import Level
from bot.computer.tribalance import styles
from bot.computer.tribalance.reasons import Luck, contrast, reason_for
from bot.computer.tribalance.search import Pass, ranked, spread
from bot.rules.contract import Move, State
from bot.rules.tribalance.state import Placed, PlacePiece, TribalanceState

GLANCE = (Pass(6, 3, 16),)
"""The search behind each point of a chart, and the quick look at each turn."""


class TribalanceEngine(Engine[TribalanceState]):
    @property
    def other_players(self) -> Mapping[str, Player]:
        return {
            "greedy": partial(_play, lambda state, rng: styles.choose(state, styles.GREEDY, rng)),
            "beginner": partial(_play, styles.cautious),
        }

    def choose(self, state: TribalanceState, level: Level, rng: Random) -> tuple[Move, ...]:
        return (styles.choose(state, styles.STYLES[level], rng),)

    def hint(self, state: TribalanceState, rng: Random) -> Hint:
        move = styles.choose(state, styles.STYLES[Level.EXPERT], rng)
        return Hint((move,), reason_for(state, move))

    def estimate(self, state: TribalanceState) -> list[float]:
        chances = ranked(state, GLANCE)[0].chances
        return [0 if seat in state.left else chances[seat - state.mover] for seat in state.all_seats]

    def regret(self, state: TribalanceState, played: Sequence[Move], *, thorough: bool) -> Regret:
        (move,) = (replace(step, limit=None) for step in played if isinstance(step, PlacePiece))
        rated = ranked(state, styles.STYLES[Level.EXPERT].effort if thorough else GLANCE, including=[move])
        best, own = rated[0], next(each for each in rated if each.move == move)
        if own.worth >= best.worth:
            return Regret(0, (), 0)
        chance = max(best.chances[0] - own.chances[0], 0)
        # The right gamble can expect fewer points. It is worth the lead that adds as much to an even game.
        head_start = 4 * spread(state) * chance
        return Regret(best.lead - own.lead if best.lead > own.lead else head_start, (best.move,), chance)

    def luck(self, state: TribalanceState, played: Sequence[Move]) -> float:
        (move,) = (step for step in played if isinstance(step, PlacePiece))
        fell, *could_have = (
            self.chances(state.play(replace(move, limit=limit)))[state.mover - 1]
            for limit in (move.limit, *state.limits)
        )
        return fell - mean(could_have)

    def contrast(self, state: TribalanceState, played: Sequence[Move], better: Sequence[Move]) -> Reason:
        old, new = (move for move in (*played, *better) if isinstance(move, PlacePiece))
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


def _play(plan: Callable[[TribalanceState, Random], PlacePiece], state: State, seed: int) -> tuple[Move, ...]:
    assert isinstance(state, TribalanceState)
    return (plan(state, Random(seed)),)

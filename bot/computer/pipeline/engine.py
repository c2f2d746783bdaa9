"""Pipeline's computer players, hints and reviews."""

from collections.abc import Sequence
from random import Random

from bot.computer.advice import Hint, Reason
from bot.computer.contract import Engine, Regret
from bot.computer.levels import Level
from bot.computer.pipeline.network import Network
from bot.computer.pipeline.opening import place
from bot.computer.pipeline.planner import Planner
from bot.computer.pipeline.reasons import contrast, reason_for
from bot.computer.pipeline.regret import regret
from bot.computer.pipeline.styles import STYLES
from bot.rules.contract import Move
from bot.rules.pipeline.state import PipelineState

CONFIDENCE = 2.5
"""The logarithm of the odds that a pipeline all but finished has against none."""


class PipelineEngine(Engine[PipelineState]):
    def choose(self, state: PipelineState, level: Level, rng: Random) -> tuple[Move, ...]:
        if state.setting_up:
            return (place(state, STYLES[level], rng),)
        return Planner(state, STYLES[level], rng).best().steps

    def hint(self, state: PipelineState, rng: Random) -> Hint:
        forced = state.forced_move()
        steps = (forced,) if forced else self.choose(state, Level.HARD, rng)
        return Hint(steps, reason_for(state, steps))

    def evaluate(self, state: PipelineState) -> list[float]:
        worth = {
            seat: sum(run.worth for run in Network(state.tiles, seat, state.variant).runs)
            for seat in state.seats_after(state.mover)
        }
        return [
            CONFIDENCE * max(worth.get(partner, 0) for partner in state.side_of(seat))
            for seat in state.all_seats
        ]

    def regret(self, state: PipelineState, played: Sequence[Move], *, thorough: bool) -> Regret:
        return regret(state, played, thorough=thorough)

    def contrast(self, state: PipelineState, played: Sequence[Move], better: Sequence[Move]) -> Reason:
        return contrast(state, played, better)

"""Pipeline's computer players, hints and reviews."""

from collections.abc import Mapping, Sequence
from random import Random

from bot.computer.advice import Hint, Reason
from bot.computer.contract import Engine, Player, Regret
from bot.computer.levels import Level
from bot.computer.pipeline.chances import estimate
from bot.computer.pipeline.opening import place
from bot.computer.pipeline.planner import Planner
from bot.computer.pipeline.prospects import Prospects
from bot.computer.pipeline.reasons import contrast, reason_for
from bot.computer.pipeline.regret import luck, regret
from bot.computer.pipeline.styles import STYLES
from bot.rules.contract import Move, State
from bot.rules.pipeline.moves import End, Flip, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState


class PipelineEngine(Engine[PipelineState]):
    @property
    def other_players(self) -> Mapping[str, Player]:
        return {"beginner": _beginner}

    def choose(self, state: PipelineState, level: Level, rng: Random) -> tuple[Move, ...]:
        if state.setting_up:
            return (place(state, STYLES[level], rng),)
        return Planner(state, STYLES[level], rng).best().steps

    def hint(self, state: PipelineState, rng: Random) -> Hint:
        forced = state.forced_move()
        steps = (forced,) if forced else self.choose(state, Level.EXPERT, rng)
        return Hint(steps, reason_for(state, steps))

    def estimate(self, state: PipelineState) -> Sequence[float]:
        return estimate(state)

    def regret(self, state: PipelineState, played: Sequence[Move], *, thorough: bool) -> Regret:
        return regret(state, played, thorough=thorough)

    def luck(self, state: PipelineState, played: Sequence[Move]) -> float:
        return luck(state, played)

    def contrast(self, state: PipelineState, played: Sequence[Move], better: Sequence[Move]) -> Reason:
        return contrast(state, played, better)


def _beginner(state: State, seed: int) -> tuple[Move, ...]:
    """A beginner's plan, for self-play: the first tile that the board offers, and nothing else."""
    assert isinstance(state, PipelineState)
    if state.setting_up:
        return (place(state.seen_by(state.mover), STYLES[Level.MEDIUM], Random(seed)),)
    prospects, walk, square = Prospects(state), [], state.flipped
    if square is None:
        if not prospects.jobs:
            return (End(),)
        square, end, *_ = prospects.jobs[0]
        walk = [] if end is None else [Walk(Role.WORKER, end)]
    if not state.tiles[square]:
        return *walk, Flip(square)
    quarters = max(state.quarters_for(square), key=lambda each: prospects.effect(square, each).worth)
    return *walk, Turn(square, quarters)

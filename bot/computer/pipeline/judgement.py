"""Pipeline's computer players."""

from collections.abc import Sequence
from random import Random

from bot.computer.advice import Hint
from bot.computer.contract import Judgement, Regret
from bot.computer.levels import Level
from bot.computer.pipeline.reasons import Builds
from bot.rules.contract import Move
from bot.rules.pipeline.grid import AROUND
from bot.rules.pipeline.moves import Catch, End, Flip, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState


def _gain(state: PipelineState, move: Move) -> float:
    match move:
        case Turn():
            return state.play(move).progress[state.mover - 1] - state.progress[state.mover - 1]
        case Flip():
            return 0.2 + 0.7 * bool(state.best_pipeline(state.mover) & {*AROUND[move.square].values()})
        case Walk(role=Role.WORKER):
            return 0.1
        case Catch():
            return 1
    return 0 if isinstance(move, End) else -1


class PipelineJudgement(Judgement[PipelineState]):
    def choose(self, state: PipelineState, level: Level, rng: Random) -> tuple[Move, ...]:
        steps: list[Move] = []
        while True:
            steps.append(max(state.legal_moves(), key=lambda move: _gain(state, move) + rng.random() / 20))
            if not isinstance(steps[-1], Turn | Walk | Catch) or (state := state.play(steps[-1])).outcome:
                return tuple(steps)

    def hint(self, state: PipelineState, rng: Random) -> Hint:
        return Hint(self.choose(state, Level.HARD, rng), Builds())

    def standing(self, state: PipelineState) -> list[float]:
        return [progress / 3 for progress in state.progress]

    def regret(self, state: PipelineState, played: Sequence[Move], *, thorough: bool) -> Regret:
        turns = [move for move in state.legal_moves() if isinstance(move, Turn)]
        if not turns:
            return Regret(0, ())
        best, after = max(turns, key=lambda move: _gain(state, move)), state
        for move in played:
            after = after.play(move)
        seat = state.mover - 1
        return Regret(max(0, state.play(best).progress[seat] - after.progress[seat]), (best,))

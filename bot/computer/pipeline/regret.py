"""Measures a turn against the best one. A flip splits it in two, so that luck is not counted."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.computer.contract import Regret
from bot.computer.levels import Level
from bot.computer.pipeline.planner import Planner
from bot.computer.pipeline.styles import STYLES
from bot.rules.contract import Move
from bot.rules.pipeline.moves import Flip, Turn
from bot.rules.pipeline.state import PipelineState

_THOROUGH = STYLES[Level.HARD]
_QUICK = _THOROUGH._replace(imagination=STYLES[Level.MEDIUM].imagination)


def regret(state: PipelineState, played: Sequence[Move], *, thorough: bool) -> Regret:
    """The turn's cost in tiles, or in rows with `across`. Only a thorough look gives better steps."""
    worst = Regret(0, ())
    for start, end in _decisions(played):
        position = state.after(played[:start])
        if position.outcome or position.die is None:
            continue
        # A fixed seed, so that a game's review is the same each time.
        planner = Planner(position, _THOROUGH if thorough else _QUICK, Random(0))
        if thorough:
            best = planner.best()
            loss, better = best.value - planner.appraise(played[start:end]), (*played[:start], *best.steps)
        else:
            loss, better = _gain_missed(planner, played[start:end]), ()
        cost = min(loss / planner.tile_worth, state.variant.target)
        if cost > worst.cost:
            worst = Regret(cost, better)
    return worst


def _decisions(played: Sequence[Move]) -> Iterator[tuple[int, int]]:
    """The index ranges of the steps up to and including a flip, and of those after it."""
    revealed = next((index for index, step in enumerate(played, 1) if isinstance(step, Flip)), len(played))
    yield 0, revealed
    if revealed < len(played):
        yield revealed, len(played)


def _gain_missed(planner: Planner, steps: Sequence[Move]) -> float:
    gained = sum(planner.job_of(step).gain for step in steps if isinstance(step, Flip | Turn))
    return max((job.gain for job in planner.jobs()), default=0) - gained

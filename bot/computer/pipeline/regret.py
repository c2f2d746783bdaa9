"""Measures a turn against the best one, and its roll and its flip against the average."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from bot.computer.contract import Regret
from bot.computer.levels import Level
from bot.computer.pipeline.chances import estimate, shifted
from bot.computer.pipeline.planner import Planner
from bot.computer.pipeline.styles import STYLES, Foresight, PlayStyle
from bot.rules.contract import Move
from bot.rules.pipeline.moves import Flip, Turn
from bot.rules.pipeline.state import DIE, PipelineState

_THOROUGH = STYLES[Level.EXPERT]
_QUICK = _THOROUGH._replace(foresight=Foresight(2, 1, 1))


class _Decision:
    """A planner whose values can be read as chances of winning, measured from ending the turn at once."""

    def __init__(self, position: PipelineState, style: PlayStyle) -> None:
        # A fixed seed, so that a game's review is the same each time.
        self.planner = Planner(position, style, Random(0))
        self._idle_value = self.planner.appraise(())
        self._idle_chance = estimate(position, has_moved=True)[position.mover - 1]

    def chance(self, value: float, steps: Sequence[Move]) -> float:
        """For steps that end with a flip, it is the average over the tiles that could be found."""
        if steps and isinstance(flip := steps[-1], Flip):
            return fmean(self.by_tile(value, flip).values())
        return shifted(self._idle_chance, value - self._idle_value)

    def by_tile(self, value: float, flip: Flip) -> dict[int, float]:
        rest = value - self.planner.action_of(flip).gain
        return {
            number: self.chance(rest + gain, ()) for number, gain in self.planner.finds(flip.square).items()
        }

    def gained(self, gain: float) -> float:
        return shifted(self._idle_chance, gain)


def regret(state: PipelineState, played: Sequence[Move], *, thorough: bool) -> Regret:
    """The turn's cost in tiles, or in rows with `across`. Only a thorough look gives better steps."""
    worst = Regret(0, (), 0)
    for start, end in _decisions(played):
        position, steps = state.after(played[:start]), played[start:end]
        if position.outcome or position.die is None:
            continue
        decision = _Decision(position, _THOROUGH)
        planner = decision.planner
        if thorough:
            best, own = planner.best(), planner.appraise(steps)
            loss, better = best.value - own, (*played[:start], *best.steps)
            chance = decision.chance(*best) - decision.chance(own, steps)
        else:
            most = max((action.gain for action in planner.actions()), default=0)
            own = sum(planner.action_of(step).gain for step in steps if isinstance(step, Flip | Turn))
            loss, better, chance = most - own, (), decision.gained(most) - decision.gained(own)
        cost = min(loss / planner.tile_worth, state.variant.target)
        if cost > worst.cost:
            worst = Regret(cost, better, max(chance, 0))
    return worst


def luck(state: PipelineState, played: Sequence[Move]) -> float:
    """What the roll made possible against the other rolls, plus the tile found against the other tiles."""
    if state.die is None:
        return 0
    decisions = {pips: _Decision(replace(state, die=pips), _QUICK) for pips in DIE}
    by_roll = {pips: each.chance(*each.planner.best()) for pips, each in decisions.items()}
    total = by_roll[state.die] - fmean(by_roll.values())
    _start, end = next(_decisions(played))
    if isinstance(flip := played[end - 1], Flip) and flip.tile:
        rolled = decisions[state.die]
        by_tile = rolled.by_tile(rolled.planner.appraise(played[:end]), flip)
        total += by_tile[flip.tile] - fmean(by_tile.values())
    return total


def _decisions(played: Sequence[Move]) -> Iterator[tuple[int, int]]:
    """The index ranges of the steps up to and including a flip, and of those after it."""
    revealed = next((index for index, step in enumerate(played, 1) if isinstance(step, Flip)), len(played))
    yield 0, revealed
    if revealed < len(played):
        yield revealed, len(played)

"""Plans the rest of a turn: the worker's action first, and then the other pieces around it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from bot.computer.pipeline.making_way import steps_to_tile
from bot.computer.pipeline.masks import squares_in
from bot.computer.pipeline.outlook import Outlook, seats_to_come
from bot.computer.pipeline.plans import Crew, Plan
from bot.computer.pipeline.styles import PlayStyle
from bot.computer.pipeline.survey import DECISIVE, QUARTERS, TileAction, survey_of
from bot.rules.contract import Move
from bot.rules.pipeline.grid import Square
from bot.rules.pipeline.moves import End, Flip, Role, Turn
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import Tile, deck

CATCH_BONUS = 0.15
"""In tiles: what any catch is worth, beyond what the outlook shows."""
STEP_COST = 0.002
"""In tiles. A piece with nothing to gain stays put, which makes the turn easier to follow."""


class RatedTurn(NamedTuple):
    value: float
    steps: tuple[Move, ...]


class Planner:
    def __init__(self, state: PipelineState, style: PlayStyle, rng: Random) -> None:
        self._state = state
        self._style = style
        self._rng = rng
        self._crew = Crew(state)
        self._unfound = [deck(state.seats)[number] for number in state.unfound_tiles]
        faces = style.foresight.faces if style.foresight else 0
        self._imagined = rng.sample(self._unfound, min(faces, len(self._unfound)))
        self._survey = survey_of(state, state.tiles, style.rivalry)
        self._to_come = seats_to_come(state, has_moved=True)
        self._catch_bonus = CATCH_BONUS if state.mover in self._to_come else 0
        self._catchers = [role for role in self._crew.catchers if rng.random() >= style.forgetfulness]
        self.tile_worth = self._survey.tile_worth

    def best(self) -> RatedTurn:
        if self._style.foresight and (win := self._win()):
            return RatedTurn(DECISIVE, win)
        choices = []
        for action in self._shortlist():
            choices.append(
                self._idle() if action is None else self._doing(action, self._crew.approaches(action.square))
            )
            if choices[-1].value >= DECISIVE:
                break
        return max(choices, key=lambda choice: self._as_judged(choice.value))

    def appraise(self, steps: Sequence[Move]) -> float:
        """The value of steps that run to a flip or to the end of the turn, on the scale of `best`."""
        plan, action = self._crew.start, None
        for step in steps:
            if isinstance(step, Flip):
                return self._doing(self.action_of(step), [plan]).value
            if isinstance(step, Turn):
                action = self.action_of(step)
            if not isinstance(step, End):
                plan = self._crew.then(plan, step)
        if action is None:
            return self._worth(plan, self._present)
        return (
            action.gain
            if abs(action.gain) == DECISIVE
            else action.gain + self._worth(plan, self._after_turning(action))
        )

    def action_of(self, step: Flip | Turn) -> TileAction:
        quarters = step.quarters if isinstance(step, Turn) else None
        return next(action for action in self._survey.actions(step.square) if action.quarters == quarters)

    def finds(self, square: Square) -> dict[int, float]:
        """For each tile that a flip could find, the gain when it is laid the best way."""
        return {tile.number: self._laid(square, tile).gain for tile in self._unfound}

    def actions(self) -> list[TileAction]:
        """What the worker can do this turn, best first as this style sees it."""
        flipped = self._state.flipped
        squares = squares_in(self._crew.within_reach()) if flipped is None else [flipped]
        actions = [
            action
            for square in squares
            if any(self._crew.approaches(square))
            for action in self._survey.actions(square)
        ]
        self._rng.shuffle(actions)
        return sorted(actions, key=lambda action: -self._as_judged(action.gain))

    def _as_judged(self, value: float) -> float:
        return self._rng.gauss(value, self._style.blur * self.tile_worth)

    def _win(self) -> tuple[Move, ...] | None:
        """Steps that win at once, if any do, however many pieces must make way for the worker."""
        state = self._state
        if Role.WORKER in state.acted:
            return None
        face_up = (square for square in squares_in(self._crew.within_reach()) if state.tiles[square])
        for gain, square, quarters in (action for each in face_up for action in self._survey.actions(each)):
            if gain == DECISIVE and quarters and (steps := steps_to_tile(state, square)) is not None:
                return *steps, Turn(square, quarters)
        return None

    def _shortlist(self) -> list[TileAction | None]:
        """The actions that are worth planning a whole turn around. None stands for working on no tile."""
        actions = self.actions()
        may_idle = self._state.flipped is None
        if not (foresight := self._style.foresight):
            harmless = -self._style.blur * self.tile_worth
            return [next((action for action in actions if action.gain >= harmless or not may_idle), None)]
        turns = islice((action for action in actions if action.quarters is not None), foresight.turns)
        flips = islice((action for action in actions if action.quarters is None), foresight.flips)
        shortlist: list[TileAction | None] = [*turns, *flips]
        return [*shortlist, None] if may_idle and not (actions and actions[0].gain > 0) else shortlist

    def _idle(self) -> RatedTurn:
        plan = self._finished(self._crew.start, self._present)
        return RatedTurn(self._worth(plan, self._present), (*plan.steps, End()))

    def _doing(self, action: TileAction, approaches: Iterable[Plan]) -> RatedTurn:
        if action.quarters is None:
            return self._flipping(action, approaches)
        turn = Turn(action.square, action.quarters)
        if abs(action.gain) == DECISIVE:
            return RatedTurn(action.gain, (*next(iter(approaches)).steps, turn))
        outlook = self._after_turning(action)
        plan = self._finished(self._crew.then(self._best_of(approaches, outlook), turn), outlook)
        return RatedTurn(action.gain + self._worth(plan, outlook), (*plan.steps, End()))

    def _flipping(self, action: TileAction, approaches: Iterable[Plan]) -> RatedTurn:
        if not self._style.foresight:
            return RatedTurn(
                action.gain, (*self._best_of(approaches, self._present).steps, Flip(action.square))
            )
        outlooks = [self._after_finding(action.square, tile) for tile in self._imagined]
        going_on = [outlook for outlook in outlooks if outlook]
        plan = max(approaches, key=lambda plan: sum(self._worth(plan, outlook) for outlook in going_on))
        sequel = fmean(self._worth(self._finished(plan, each), each) if each else 0 for each in outlooks)
        return RatedTurn(action.gain + sequel, (*plan.steps, Flip(action.square)))

    def _finished(self, plan: Plan, outlook: Outlook) -> Plan:
        """Add the best remaining catches and walks. Catches come first, since they change where is safe."""
        crew = self._crew
        for role in self._catchers:
            if catches := list(crew.catches(plan, role)):
                plan = self._best_of([plan, *catches, *crew.walks(plan, role)], outlook)
        for role in (Role.WORKER, *self._catchers):
            if role not in plan.moved:
                plan = self._best_of([plan, *crew.walks(plan, role)], outlook)
        return plan

    def _best_of(self, plans: Iterable[Plan], outlook: Outlook) -> Plan:
        return max(plans, key=lambda plan: self._worth(plan, outlook))

    def _worth(self, plan: Plan, outlook: Outlook) -> float:
        extras = self._catch_bonus * plan.catches - STEP_COST * len(plan.steps)
        return outlook.value(plan.squares) + extras * self.tile_worth

    @cached_property
    def _present(self) -> Outlook:
        return self._outlook(self._state.tiles)

    def _after_turning(self, action: TileAction) -> Outlook:
        tile = self._state.tiles[action.square]
        assert tile
        return self._outlook(self._state.tiles_with(action.square, tile.turned(action.quarters or 0)))

    def _after_finding(self, square: Square, tile: Tile) -> Outlook | None:
        """The outlook once this tile is found and laid the best way, or None if that ends the game."""
        best = self._laid(square, tile)
        if abs(best.gain) == DECISIVE:
            return None
        return self._outlook(self._state.tiles_with(square, tile.turned(best.quarters or 0)))

    def _laid(self, square: Square, tile: Tile) -> TileAction:
        return max(self._survey.turning(square, tile, quarters) for quarters in QUARTERS)

    def _outlook(self, tiles: Sequence[Tile | None]) -> Outlook:
        survey = (
            self._survey if tiles is self._state.tiles else survey_of(self._state, tiles, self._style.rivalry)
        )
        return Outlook(self._state, survey, self._style.wariness, self._to_come)

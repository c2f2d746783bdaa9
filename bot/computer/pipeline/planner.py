"""Plans the rest of a turn: the worker's job first, and then the other pieces around it."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from bot.computer.contract import TIME_CAP
from bot.computer.pipeline.making_way import steps_to_tile
from bot.computer.pipeline.masks import squares_in
from bot.computer.pipeline.network import tile_worth
from bot.computer.pipeline.outlook import Outlook
from bot.computer.pipeline.plans import Crew, Plan
from bot.computer.pipeline.styles import Style
from bot.computer.pipeline.survey import DECISIVE, QUARTERS, Survey, TileAction
from bot.rules.contract import Move
from bot.rules.pipeline.grid import Square
from bot.rules.pipeline.moves import End, Flip, Role, Turn
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import Tile, deck

TURNS_WEIGHED = 5
FLIPS_WEIGHED = 2
FACES_WEIGHED = 3
"""How many imagined faces of a flipped tile are each played through."""
GLIMPSE = 6
"""How many imagined tiles stand for the unfound ones in the next round."""
CATCH_BONUS = 0.15
"""In tiles: what any catch is worth, beyond what the outlook shows."""
STEP_COST = 0.002
"""In tiles. A piece with nothing to gain stays put, which makes the turn easier to follow."""


class Choice(NamedTuple):
    value: float
    steps: tuple[Move, ...]


class Planner:
    def __init__(self, state: PipelineState, style: Style, rng: Random) -> None:
        self._state = state
        self._style = style
        self._rng = rng
        self._crew = Crew(state)
        unfound = [deck(state.seats)[number] for number in state.unfound_tiles]
        self._imagined = rng.sample(unfound, min(style.imagination, len(unfound)))
        self._survey = Survey(state, state.tiles, self._imagined, style.rivalry)
        self._catchers = [role for role in self._crew.catchers if rng.random() >= style.forgetfulness]
        leading = max(state.progress[seat - 1] for seat in state.seats_after(state.mover))
        self.tile_worth = tile_worth(leading, state.variant.target)

    def best(self) -> Choice:
        if self._style.looks_ahead and (win := self._win()):
            return Choice(DECISIVE, win)
        deadline = monotonic() + TIME_CAP
        choices = []
        for job in self._shortlist():
            choices.append(
                self._idle() if job is None else self._doing(job, self._crew.approaches(job.square))
            )
            if choices[-1].value >= DECISIVE or monotonic() >= deadline:
                break
        return max(choices, key=lambda choice: choice.value)

    def appraise(self, steps: Sequence[Move]) -> float:
        """The value of steps that run to a flip or to the end of the turn, on the scale of `best`."""
        plan, job = self._crew.start, None
        for step in steps:
            if isinstance(step, Flip):
                return self._doing(self.job_of(step), [plan]).value
            if isinstance(step, Turn):
                job = self.job_of(step)
            if not isinstance(step, End):
                plan = self._crew.then(plan, step)
        if job is None:
            return self._worth(plan, self._present)
        return (
            job.gain if abs(job.gain) == DECISIVE else job.gain + self._worth(plan, self._after_turning(job))
        )

    def job_of(self, step: Flip | Turn) -> TileAction:
        quarters = step.quarters if isinstance(step, Turn) else None
        return next(job for job in self._survey.jobs(step.square) if job.quarters == quarters)

    def jobs(self) -> list[TileAction]:
        """What the worker can do this turn, best first as this style sees it."""
        flipped, blur = self._state.flipped, self._style.blur * self.tile_worth
        squares = squares_in(self._crew.within_reach()) if flipped is None else [flipped]
        jobs = [
            job
            for square in squares
            if any(self._crew.approaches(square))
            for job in self._survey.jobs(square)
        ]
        self._rng.shuffle(jobs)
        return sorted(jobs, key=lambda job: -self._rng.gauss(job.gain, blur))

    def _win(self) -> tuple[Move, ...] | None:
        """Steps that win at once, if any do, however many pieces must make way for the worker."""
        state = self._state
        if Role.WORKER in state.acted:
            return None
        face_up = (square for square in squares_in(self._crew.within_reach()) if state.tiles[square])
        for gain, square, quarters in (job for each in face_up for job in self._survey.jobs(each)):
            if gain == DECISIVE and quarters and (steps := steps_to_tile(state, square)) is not None:
                return *steps, Turn(square, quarters)
        return None

    def _shortlist(self) -> list[TileAction | None]:
        """The actions that are worth planning a whole turn around. None stands for working on no tile."""
        jobs = self.jobs()
        may_idle = self._state.flipped is None
        if not self._style.looks_ahead:
            harmless = -self._style.blur * self.tile_worth
            return [next((job for job in jobs if job.gain >= harmless or not may_idle), None)]
        turns = islice((job for job in jobs if job.quarters is not None), TURNS_WEIGHED)
        flips = islice((job for job in jobs if job.quarters is None), FLIPS_WEIGHED)
        shortlist: list[TileAction | None] = [*turns, *flips]
        return [*shortlist, None] if may_idle and not (jobs and jobs[0].gain > 0) else shortlist

    def _idle(self) -> Choice:
        plan = self._finished(self._crew.start, self._present)
        return Choice(self._worth(plan, self._present), (*plan.steps, End()))

    def _doing(self, job: TileAction, approaches: Iterable[Plan]) -> Choice:
        if job.quarters is None:
            return self._flipping(job, approaches)
        turn = Turn(job.square, job.quarters)
        if abs(job.gain) == DECISIVE:
            return Choice(job.gain, (*next(iter(approaches)).steps, turn))
        outlook = self._after_turning(job)
        plan = self._finished(self._crew.then(self._best_of(approaches, outlook), turn), outlook)
        return Choice(job.gain + self._worth(plan, outlook), (*plan.steps, End()))

    def _flipping(self, job: TileAction, approaches: Iterable[Plan]) -> Choice:
        if not self._style.looks_ahead:
            return Choice(job.gain, (*self._best_of(approaches, self._present).steps, Flip(job.square)))
        outlooks = [self._after_finding(job.square, tile) for tile in self._imagined[-FACES_WEIGHED:]]
        going_on = [outlook for outlook in outlooks if outlook]
        plan = max(approaches, key=lambda plan: sum(self._worth(plan, outlook) for outlook in going_on))
        sequel = fmean(self._worth(self._finished(plan, each), each) if each else 0 for each in outlooks)
        return Choice(job.gain + sequel, (*plan.steps, Flip(job.square)))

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
        extras = CATCH_BONUS * plan.catches - STEP_COST * len(plan.steps)
        return outlook.value(plan.squares) + extras * self.tile_worth

    @cached_property
    def _present(self) -> Outlook:
        return self._outlook(self._state.tiles)

    def _after_turning(self, job: TileAction) -> Outlook:
        tile = self._state.tiles[job.square]
        assert tile
        return self._outlook(self._state.tiles_with(job.square, tile.turned(job.quarters or 0)))

    def _after_finding(self, square: Square, tile: Tile) -> Outlook | None:
        """The outlook once this tile is found and laid the best way, or None if that ends the game."""
        best = max(self._survey.turning(square, tile, quarters) for quarters in QUARTERS)
        if abs(best.gain) == DECISIVE:
            return None
        return self._outlook(self._state.tiles_with(square, tile.turned(best.quarters or 0)))

    def _outlook(self, tiles: Sequence[Tile | None]) -> Outlook:
        survey = Survey(self._state, tiles, self._imagined[:GLIMPSE], self._style.rivalry)
        return Outlook(self._state, survey, self._style.wariness, self.tile_worth)

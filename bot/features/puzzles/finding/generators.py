"""Finds daily and practice puzzles, for the games that have them."""

from datetime import date
from typing import Any

from bot.computer.levels import Level
from bot.features.puzzles.finding.contract import (
    WEEK,
    DailyPuzzle,
    PracticePuzzle,
    Puzzle,
    PuzzleGenerator,
    SeededRandom,
)
from bot.features.puzzles.finding.pipeline import PipelinePuzzleGenerator
from bot.features.puzzles.finding.tribalance import TribalancePuzzleGenerator
from bot.rules.pipeline.game import PIPELINE
from bot.rules.tribalance.game import TRIBALANCE

PUZZLE_GENERATORS: dict[str, PuzzleGenerator[Any]] = {
    TRIBALANCE.name: TribalancePuzzleGenerator(),
    PIPELINE.name: PipelinePuzzleGenerator(),
}


def find(game: str, day: date) -> DailyPuzzle:
    found = _search(game, day.weekday(), SeededRandom(f"{game} {day}"))
    return DailyPuzzle(found.record, found.solution, day)


def find_practice(game: str, level: Level, number: int) -> PracticePuzzle:
    """Its seed is never a day's, so it gives no daily puzzle away."""
    rng = SeededRandom(f"{game} practice {level} {number}")
    found = _search(game, rng.one_of([weekday for weekday, each in enumerate(WEEK) if each is level]), rng)
    return PracticePuzzle(found.record, found.solution, level, number)


def _search(game: str, weekday: int, rng: SeededRandom) -> Puzzle:
    while True:
        if puzzle := PUZZLE_GENERATORS[game].attempt(weekday, rng):
            return puzzle

"""Each day's puzzle, for the games that have one."""

from datetime import date
from typing import Any

from bot.features.puzzles.finding.contract import Puzzle, PuzzleGenerator, SeededRandom
from bot.features.puzzles.finding.pipeline import PipelinePuzzleGenerator
from bot.features.puzzles.finding.tribalance import TribalancePuzzleGenerator
from bot.rules.pipeline.game import PIPELINE
from bot.rules.tribalance.game import TRIBALANCE

PUZZLE_GENERATORS: dict[str, PuzzleGenerator[Any]] = {
    TRIBALANCE.name: TribalancePuzzleGenerator(),
    PIPELINE.name: PipelinePuzzleGenerator(),
}


def find(game: str, day: date) -> Puzzle:
    rng = SeededRandom(f"{game} {day}")
    while True:
        if puzzle := PUZZLE_GENERATORS[game].attempt(day, rng):
            return puzzle

"""Each day's puzzle, for the games that have one."""

from datetime import date
from typing import Any

from bot.computer.puzzles.contract import Draws, Puzzle, Setter
from bot.computer.puzzles.pipeline import PipelineSetter
from bot.computer.puzzles.tribalance import TribalanceSetter
from bot.rules.pipeline.game import PIPELINE
from bot.rules.tribalance.game import TRIBALANCE

SETTERS: dict[str, Setter[Any]] = {TRIBALANCE.name: TribalanceSetter(), PIPELINE.name: PipelineSetter()}


def find(game: str, day: date) -> Puzzle:
    draws = Draws(f"{game} {day}")
    while True:
        if puzzle := SETTERS[game].attempt(day, draws):
            return puzzle

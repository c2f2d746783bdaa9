"""How well a computer player plays."""

from enum import StrEnum


class Level(StrEnum):
    """Weakest first."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

"""How well a computer player plays."""

from enum import StrEnum


class Level(StrEnum):
    """Weakest first."""

    EASY = "easy"
    CASUAL = "casual"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

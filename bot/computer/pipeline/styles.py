"""What sets the levels apart. They share one planner."""

from typing import NamedTuple

from bot.computer.levels import Level


class Foresight(NamedTuple):
    """How many of the best-looking actions are judged by the board that each would leave."""

    turns: int
    flips: int
    faces: int
    """How many imagined tiles are played through for each flip."""


class PlayStyle(NamedTuple):
    rivalry: float
    """How much the rivals' pipes count against one's own."""
    wariness: float
    """How much what the rivals can do next turn counts."""
    blur: float = 0
    """The standard deviation of its misjudgement, in tiles or, when setting up, in steps."""
    forgetfulness: float = 0
    """The chance that a saboteur or guard is left standing for a turn."""
    foresight: Foresight | None = None


STYLES = {
    Level.EASY: PlayStyle(rivalry=0, wariness=0, blur=0.5, forgetfulness=0.6),
    Level.CASUAL: PlayStyle(rivalry=0.18, wariness=0, blur=0.31, forgetfulness=0.35),
    Level.MEDIUM: PlayStyle(rivalry=0.25, wariness=0.1, blur=0.23, forgetfulness=0.22),
    Level.HARD: PlayStyle(
        rivalry=0.6, wariness=0.3, blur=0.2, forgetfulness=0.15, foresight=Foresight(2, 1, 1)
    ),
    Level.EXPERT: PlayStyle(rivalry=0.9, wariness=0.8, foresight=Foresight(8, 3, 3)),
}

"""What sets the levels apart. They share one planner."""

from typing import NamedTuple

from bot.computer.levels import Level


class Style(NamedTuple):
    rivalry: float
    """How much the rivals' pipes count against one's own."""
    wariness: float
    """How much what the rivals can do next turn counts."""
    blur: float
    """The standard deviation of its misjudgement, in tiles or, when setting up, in steps."""
    forgetfulness: float
    """The chance that a saboteur or guard is left standing for a turn."""
    imagination: int
    """How many of the unfound tiles it pictures on a face-down square."""
    looks_ahead: bool
    """Whether it judges its best few jobs by the board that each would leave."""


STYLES = {
    Level.EASY: Style(rivalry=0, wariness=0, blur=0.8, forgetfulness=0.5, imagination=4, looks_ahead=False),
    Level.MEDIUM: Style(
        rivalry=0.3, wariness=0.15, blur=0.15, forgetfulness=0, imagination=8, looks_ahead=False
    ),
    Level.HARD: Style(rivalry=0.9, wariness=0.8, blur=0, forgetfulness=0, imagination=64, looks_ahead=True),
}

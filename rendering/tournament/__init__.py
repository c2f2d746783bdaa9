"""A tournament's table and its bracket."""

from rendering.tournament.bracket import BracketScene, Match, Slot
from rendering.tournament.table import Mark, TableLine, TableScene

__all__ = ["BracketScene", "Mark", "Match", "Slot", "TableLine", "TableScene"]

"""A tournament's table and its bracket."""

from rendering.tournament.bracket import BracketScene, Match, Slot
from rendering.tournament.table import ResultMark, TableLine, TableScene

__all__ = ["BracketScene", "Match", "ResultMark", "Slot", "TableLine", "TableScene"]

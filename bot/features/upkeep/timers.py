"""The timers of upkeep. Of several processes, shard 0's attends to them for all."""

from enum import StrEnum, auto


class Chore(StrEnum):
    BACKUP = auto()
    SUMMARY = auto()
    PRUNING = auto()

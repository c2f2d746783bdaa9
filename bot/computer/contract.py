"""What a game gives the computer. Workers, reviews and self-play are written against this alone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

from bot.computer.advice import Hint, Luck
from bot.computer.levels import Level
from bot.rules.contract import Move, State

TIME_CAP = 3.0
"""Seconds for one decision. Searches are bounded by work, and reach this only on a starved machine."""

StateT = TypeVar("StateT", bound=State)


class Regret(NamedTuple):
    cost: float
    """In the game's own points. Zero if nothing better was found."""
    better: tuple[Move, ...]


class Engine(ABC, Generic[StateT]):
    """One game's sense of good play. Every state that it is given is still being played."""

    @abstractmethod
    def choose(self, state: StateT, level: Level, rng: Random) -> tuple[Move, ...]:
        """The mover's next steps, as far as the first that needs chance or ends the turn or the game."""

    @abstractmethod
    def hint(self, state: StateT, rng: Random) -> Hint: ...

    @abstractmethod
    def evaluate(self, state: StateT) -> Sequence[float]:
        """For each seat, the logarithm of its winning chances, give or take a constant."""

    @abstractmethod
    def regret(self, state: StateT, played: Sequence[Move], *, thorough: bool) -> Regret:
        """What a whole turn gave away. Unless thorough, this is quick enough to ask of every turn."""

    def luck(self, positions: Sequence[StateT]) -> tuple[Luck, ...]:
        """How chance treated each seat over a game, where that can be counted."""
        return ()

"""The interface of a game's computer player. Workers, reviews and self-play use nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from bot.computer.advice import Hint, Reason, Remark
from bot.computer.levels import Level
from bot.rules.contract import Move, State

StateT = TypeVar("StateT", bound=State)

Player: TypeAlias = Callable[[State, int], tuple[Move, ...]]
"""From a position and a seed to the next steps."""


class Regret(NamedTuple):
    cost: float
    """In the game's own points. Zero if nothing better was found."""
    better: tuple[Move, ...]
    chance: float
    """How much of the chance of winning was given away."""


class Engine(ABC, Generic[StateT]):
    """Chooses and judges moves in one game. Only `chances` may be given a finished position."""

    @property
    def other_players(self) -> Mapping[str, Player]:
        """Baseline players for self-play besides the levels, by name."""
        return {}

    @abstractmethod
    def choose(self, state: StateT, level: Level, rng: Random) -> tuple[Move, ...]:
        """The mover's next steps, as far as the first that needs chance or ends the turn or the game."""

    def hint(self, state: StateT, rng: Random) -> Hint:
        return Hint(self.choose(state, Level.EXPERT, rng), Reason())

    def chances(self, state: StateT) -> Sequence[float]:
        """For each seat, its side's chance of winning. Sides that share a win split it."""
        if not state.outcome:
            return self.estimate(state)
        sides = set(map(state.side_of, state.outcome.winners))
        return [(seat in state.outcome.winners) / len(sides) for seat in state.all_seats]

    @abstractmethod
    def estimate(self, state: StateT) -> Sequence[float]:
        """The chances between two turns of a game that goes on."""

    @abstractmethod
    def regret(self, state: StateT, played: Sequence[Move], *, thorough: bool) -> Regret:
        """How much worse a turn was than the best. Unless thorough, it is quick enough for every turn."""

    @abstractmethod
    def luck(self, state: StateT, played: Sequence[Move]) -> float:
        """What the chance drawn for a turn added to the mover's chance of winning, against the average."""

    def contrast(self, state: StateT, played: Sequence[Move], better: Sequence[Move]) -> Reason:
        """Why the steps that `regret` found are better than those that were played."""
        return Reason()

    def remarks(self, positions: Sequence[StateT]) -> tuple[Remark, ...]:
        """Whatever else a review of this game should say."""
        return ()

"""A puzzle, and the interface of a game's puzzle generator."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from random import Random
from typing import Generic, Self, TypeVar

from bot.computer.contract import StateT
from bot.computer.levels import Level
from bot.rules.contract import Move, State
from bot.rules.games import GAMES
from bot.rules.record import Record

T = TypeVar("T")

WEEK = Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.HARD
"""How hard each weekday's puzzle is, from Monday."""


@dataclass(frozen=True)
class Puzzle:
    record: Record
    """The moves that lead to the position, in which the solver is to move."""
    solution: tuple[str, ...]
    """The log entries of one winning line."""

    @property
    def game(self) -> str:
        return self.record.game

    @cached_property
    def position(self) -> State:
        """The position to solve, without the events that led to it, which would clutter the picture."""
        return replace(self.record.replay(), events=())

    def moves(self, entries: Sequence[str]) -> list[Move]:
        return [GAMES[self.game].parse(entry) for entry in entries]

    def after(self, entries: Sequence[str]) -> State:
        return self.position.after(self.moves(entries))

    def is_won(self, state: State) -> bool:
        return state.outcome is not None and state.outcome.winners == (self.position.mover,)


@dataclass(frozen=True)
class DailyPuzzle(Puzzle):
    day: date

    @classmethod
    def from_json(cls, text: str) -> Self:
        extras = json.loads(text)
        record = replace(Record.from_json(text), extras={})
        return cls(record, tuple(extras["solution"]), date.fromisoformat(extras["date"]))

    def to_json(self) -> str:
        """The record as one line of JSON, with the date and the solution added."""
        return json.dumps(self.record.as_dict() | {"date": self.day.isoformat(), "solution": self.solution})


@dataclass(frozen=True)
class PracticePuzzle(Puzzle):
    level: Level
    number: int


class SeededRandom:
    """Seeded random choices that are alike in every Python version, as `Random.choice` need not be."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def one_of(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _item: self._random())


class PuzzleGenerator(ABC, Generic[StateT]):
    """Makes one game's puzzles. It must depend on `rng` alone, never on a clock or a set's order."""

    @abstractmethod
    def attempt(self, weekday: int, rng: SeededRandom) -> Puzzle | None:
        """Play one game, and give the puzzle in it if it has one that is proved fit for this weekday."""

    def allows(self, move: Move) -> bool:
        """Whether the solver may take this step. One that involves chance is refused."""
        return True

    def is_decided(self, puzzle: Puzzle, state: StateT) -> bool:
        """Whether a try that has come this far is over."""
        return state.to_move != puzzle.position.mover

"""What a game gives its messages. Boards, results, replays and tutorials are written against this alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.computer.advice import Hint
from bot.rules.contract import Move, Options, Seat, State
from bot.views.controls import Row
from bot.views.page import Page
from bot.views.table import Table
from rendering import Scene

StateT = TypeVar("StateT", bound=State)


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[StateT]):
    """A task for seat 1, in untranslated phrases."""

    title: str
    task: str
    praise: str
    help: str
    """For a learner who did something else."""
    position: StateT
    is_done: Callable[[StateT], bool]
    moves: int = 1
    """How many moves the learner gets. Their controls remember them, and have room for three."""
    chance: int = 0
    """What chance draws, where it can."""


class GameView(ABC, Generic[StateT]):
    title: str
    option_names: tuple[str, ...]
    """Posted controls list options in this order, so new ones go last."""

    @abstractmethod
    def blurb(self) -> str:
        """The game in one sentence."""

    @abstractmethod
    def tell_options(self, options: Options) -> list[str]: ...

    @abstractmethod
    def scene(self, table: Table[StateT], mark: Sequence[Move] = ()) -> Scene:
        """The board, with any moves to mark on it."""

    def final_scene(self, table: Table[StateT]) -> Scene:
        return self.scene(table)

    @abstractmethod
    def story(self, table: Table[StateT]) -> list[str]:
        """What has just happened, oldest first."""

    @abstractmethod
    def prompt(self, table: Table[StateT]) -> str:
        """What the person to move can do now."""

    @abstractmethod
    def controls(self, table: Table[StateT]) -> list[Row]:
        """The mover's controls. Between them and those that they lead to, they reach every legal move."""

    @abstractmethod
    def check_focus(self, state: StateT, focus: str) -> None:
        """Raise a `Refusal` unless the mover may pick this up."""

    @abstractmethod
    def position(self, table: Table[StateT]) -> list[str]:
        """The whole position in sentences, the most important first."""

    @abstractmethod
    def choices(self, table: Table[StateT]) -> list[str]:
        """Everything that the mover can do, in sentences, with the commands that do it."""

    @abstractmethod
    def text_board(self, table: Table[StateT]) -> str:
        """Stands in for the picture."""

    @abstractmethod
    def tell_moves(self, moves: Sequence[Move]) -> str: ...

    @abstractmethod
    def tell_score(self, state: StateT, seat: Seat) -> str: ...

    @abstractmethod
    def tell_cost(self, cost: float) -> str:
        """An amount of the game's own points, with their unit."""

    @abstractmethod
    def tell_ending(self, state: StateT) -> str:
        """Why the game ended, when it was not that the others left."""

    @abstractmethod
    def tell_high_score(self, high_score: int) -> str: ...

    @abstractmethod
    def tell_statistics(self, totals: Mapping[str, int], scores: Sequence[int]) -> list[str]:
        """A player's `State.statistics`, added up over games in which they had these scores."""

    @abstractmethod
    def explain(self, hint: Hint) -> str: ...

    @abstractmethod
    def rules(self) -> list[Page]: ...

    @abstractmethod
    def lessons(self) -> Sequence[Lesson[StateT]]: ...

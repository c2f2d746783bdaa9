"""What a game gives its messages. Boards, results, replays and tutorials are written against this alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from bot.computer.advice import Hint, Remark
from bot.locale import N_, Phrase, _, decimal, listed
from bot.rules.contract import Move, Options, Seat, State
from bot.views.controls import Choice, Row, menus
from bot.views.id_format import UnknownControl
from bot.views.page import Page, lines
from bot.views.table import Table, playing
from rendering import Scene
from rendering.beats import Beat

StateT = TypeVar("StateT", bound=State)


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[StateT]):
    """A task for seat 1, in untranslated phrases."""

    title: str
    task: str
    praise: str
    position: StateT
    is_done: Callable[[StateT], bool]
    mistake: Callable[[StateT], str | None]
    """What went wrong, once the task can no longer be done. It must answer if the turn is over."""
    chance: int = 0
    """What chance draws, where it can."""
    task_by_tapping: str = ""
    """The task for someone who taps the picture, if it names other controls."""
    points_at: Callable[[Table[StateT]], Collection[str]] = lambda _table: ()
    """The places to tap next, which the page points at, and which come first among the buttons."""


class SecretWords(NamedTuple):
    """For the private page on which a game is played while something in it is hidden."""

    open: Phrase = N_("Play in private")
    for_me: Phrase = N_("Set up for me")
    reminder: Phrase = N_("Only you can see this.")
    revealed: Phrase = N_("Nothing is hidden any more. Play goes on at the channel's board.")


class Showing(ABC, Generic[StateT]):
    """A position, in a picture and in words."""

    has_spotlight = False
    """Whether the scene heeds `Table.spotlight`, and its painter can `locate` each seat's colour."""

    @abstractmethod
    def scene(self, table: Table[StateT], mark: Sequence[Move] = ()) -> Scene:
        """The board, with any moves to mark on it."""

    @abstractmethod
    def story(self, table: Table[StateT]) -> list[str]:
        """What has just happened, oldest first."""

    @abstractmethod
    def position(self, table: Table[StateT]) -> list[str]:
        """The whole position in sentences, the most important first."""

    def compared(self, table: Table[StateT], played: Sequence[Move], better: Sequence[Move]) -> Scene:
        """The board before a turn, with the moves that were played and any that were better."""
        return self.scene(table, better or played)

    def round_of(self, state: StateT) -> int:
        """The round that is being played, or in which the game ended. It is 0 while setting up."""
        own = 0 if state.outcome or state.setting_up else state.turns_taken[state.mover - 1] + 1
        return max(own, *state.turns_taken)

    def headline(self, table: Table[StateT]) -> str:
        """What the last turn changed, in one short line."""
        return "".join(self.story(table)[-1:])

    def status(self, table: Table[StateT]) -> list[str]:
        """What changes as a game runs, under its picture: the standing and any warning, in plain lines."""
        return []

    def beats(self, before: Table[StateT], entry: Move | None, after: Table[StateT]) -> Sequence[Beat]:
        """How one entry of the record is seen to happen. It is None while anything in the game is hidden.

        They begin from whatever is on show, and a glide to the next picture follows the last entry's.
        """
        return [Beat(self.scene(after))]

    def text_board(self, table: Table[StateT]) -> str:
        """Stands in for the picture."""
        return lines(*self.position(table))


class Moving(Generic[StateT]):
    """Choosing a move. By default every legal move is in a menu, as the log writes it."""

    secret_words = SecretWords()

    def secret_default(self, state: StateT, rng: Random) -> str:
        """The focus that a private page opens with. It must not be guessable, or its choices would not be."""
        return ""

    def format_waiting(self, table: Table[StateT]) -> str:
        """On the private page of someone who is not to move."""
        return _("This is what you can see. Come back when it is your turn.")

    def format_moves(self, moves: Sequence[Move]) -> str:
        return listed([str(move) for move in moves])

    def prompt(self, table: Table[StateT]) -> str:
        """What the person to move can do now."""
        return _("Choose a move.")

    def controls(self, table: Table[StateT]) -> list[Row]:
        """The mover's controls. Between them and those that they lead to, they reach every legal move.

        If the table can be tapped, they may include `Taps`, on places that the scene's painter can `locate`.
        """
        moves = [Choice(self.format_moves([move]), playing(move)) for move in table.state.legal_moves()]
        return menus(self.prompt(table), table.stepper, moves)

    def hint_controls(self, table: Table[StateT], moves: Sequence[Move]) -> list[Row]:
        """The controls on a hint's picture. Tapping what it shows must play just that."""
        return self.controls(table)

    def check_focus(self, state: StateT, focus: str) -> None:
        """Raise a `Refusal` unless the mover may pick this up."""
        if focus:
            raise UnknownControl

    def choices(self, table: Table[StateT]) -> list[str]:
        """Everything that the mover can do, in sentences, with the commands that do it."""
        return [_("You can play: {moves}.").format(moves=self.format_moves(table.state.legal_moves()))]


class Scoring(Generic[StateT]):
    """Results and statistics. By default a score is a bare number."""

    def format_score(self, state: StateT, seat: Seat) -> str:
        return f"**{state.scores[seat - 1]}**"

    def format_cost(self, cost: float) -> str:
        """An amount of the game's own points, with their unit."""
        return _("{amount} points").format(amount=decimal(cost))

    def format_ending(self, state: StateT) -> str:
        """Why the game ended, when it was not that the others left."""
        return ""

    def format_high_score(self, high_score: int) -> str:
        return str(high_score)

    def format_statistics(self, totals: Mapping[str, int], scores: Sequence[int]) -> list[str]:
        """A player's `State.statistics`, added up over games in which they had these scores."""
        return []


class Teaching(ABC, Generic[StateT]):
    @abstractmethod
    def rules(self) -> list[Page]: ...

    def lessons(self) -> Sequence[Lesson[StateT]]:
        """Without any, `tutorial` gives the rules."""
        return ()

    def first_help(self, table: Table[StateT]) -> str:
        """One line for a mover's first game, if this kind of step is new to them. Anyone may read it."""
        return ""

    def explain(self, hint: Hint) -> str:
        return ""

    def format_difference(self, moves: Sequence[Move], others: Sequence[Move]) -> str:
        """In a few words, what these moves of a turn do that the others do not."""
        return listed([str(move) for move in moves])

    def format_luck(self, before: Table[StateT], played: Sequence[Move], *, is_good: bool) -> str:
        """In a sentence, how chance fell in a turn."""
        return ""

    def format_remark(self, remark: Remark) -> str:
        return ""


class GameView(Showing[StateT], Moving[StateT], Scoring[StateT], Teaching[StateT]):
    blurb: Phrase
    """The game in one sentence."""
    assist: Phrase | None = None
    """What the `assist` option of `start` shows, if the game has one."""
    feel: Phrase | None = None
    """What the `feel` option of `start` hides, if the game has one."""

    @property
    @abstractmethod
    def title(self) -> str:
        """A plain attribute will do for a name that is the same in every language."""

    def format_options(self, options: Options) -> list[str]:
        return []

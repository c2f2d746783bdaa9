"""What every game offers. Lobby, storage, clocks, ratings and replay are written against this alone."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import Generic, Self, TypeAlias, TypeVar

from bot.locale import Phrase
from bot.rules.errors import BadOptions, Fault, IllegalMove, UnreadableMove, excerpt
from bot.rules.notation import read_number
from bot.rules.options import Option
from bot.rules.options import Options as Options

Seat: TypeAlias = int
"""A player's position in the turn order, counted from 1."""


class Move:
    """One step of a game. `str()` gives its log entry, which `Game.parse` reads back.

    A move that involves chance has a field for it, which is None until `State.with_chance` draws it.
    """


@dataclass(frozen=True)
class Leave(Move):
    seat: Seat
    timed_out: bool = False

    def __str__(self) -> str:
        return f"{'timeout' if self.timed_out else 'resign'} {self.seat}"


@dataclass(frozen=True)
class Event:
    """Something that happened to a seat, for telling the players. It holds no secret."""

    seat: Seat


@dataclass(frozen=True)
class Left(Event):
    timed_out: bool


class Ending(Enum):
    OTHERS_LEFT = auto()
    NOBODY_CAN_MOVE = auto()
    STALLED = auto()
    GOAL = auto()
    ROUND_LIMIT = auto()
    STOPPED = auto()
    """Ended from outside the rules, with no winners. Only views give a position this ending."""
    VOIDED = auto()
    """Like `STOPPED`, for a game whose result a manager has voided."""


@dataclass(frozen=True)
class Outcome:
    winners: tuple[Seat, ...]
    ending: Ending
    is_draw: bool = False
    """Every side that is left is level. They are all in `winners`, but none has won."""


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """A position. It never changes: `play` checks a move and returns the next one."""

    seats: int
    turns_taken: tuple[int, ...]
    mover: Seat = 1
    """Whose turn it is, or was when the game ended."""
    setting_up: bool = False
    """The players are still arranging their pieces, which the computer may do for them."""
    left: frozenset[Seat] = frozenset()
    timed_out: frozenset[Seat] = frozenset()
    """Those in `left` who ran out of time."""
    order_of_leaving: tuple[Seat, ...] = ()
    outcome: Outcome | None = None
    events: tuple[Event, ...] = ()
    """What has happened, oldest first, reaching back at least to each other seat's last turn."""

    @property
    def to_move(self) -> Seat | None:
        return None if self.outcome else self.mover

    @property
    def all_seats(self) -> range:
        return range(1, self.seats + 1)

    @property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        """The seats that win and lose together."""
        return tuple((seat,) for seat in self.all_seats)

    @property
    def is_public(self) -> bool:
        """Whether an onlooker may know all of it."""
        return self.seen_by(None) is self

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1: the winners, the other sides by score, then leavers, latest first."""
        scores, winners = self.scores, self.outcome.winners if self.outcome else ()

        def merit(seat: Seat) -> tuple[int, int]:
            if seat in winners:
                return 2, 0
            if seat in self.left:
                return 0, self.order_of_leaving.index(seat)
            return 1, max(scores[partner - 1] for partner in self.side_of(seat) if partner not in self.left)

        merits = [merit(seat) for seat in self.all_seats]
        return tuple(1 + sum(other > own for other in merits) for own in merits)

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """A number for every seat, as if the game ended now. More is better."""

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """Every step open to the seat to move, apart from leaving, with chance not yet drawn."""

    @abstractmethod
    def seen_by(self, seat: Seat | None) -> Self:
        """The position without what this seat (or, for None, an onlooker) may not know.

        When nothing is hidden it is this very object. There is no default, so that no game leaks by omission.
        """

    def with_chance(self, move: Move, rng: Random) -> Move:
        """The move with its chance freshly drawn, whatever it held before."""
        return move

    def statistics(self, seat: Seat) -> dict[str, int]:
        """Counts that describe how a seat played, to be added up over its games."""
        return {}

    def high_score(self, seat: Seat) -> int | None:
        """What a finished game offers the table of records for this seat, if anything."""
        return None

    def forced_move(self) -> Move | None:
        """A step that involves no decision, so that the host takes it for the player."""
        return None

    def play(self, move: Move) -> Self:
        if self.outcome:
            raise IllegalMove(Fault.GAME_OVER)
        return self._leave(move) if isinstance(move, Leave) else self._play(move)

    def after(self, moves: Iterable[Move]) -> Self:
        """The position after these moves. Unlike `advance`, it draws no chance and takes no forced step."""
        state = self
        for move in moves:
            state = state.play(move)
        return state

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        return next(side for side in self.sides if seat in side)

    def seats_after(self, seat: Seat) -> Iterator[Seat]:
        """The seats still in the game, in turn order from the next one round to this one."""
        around = ((seat + step) % self.seats + 1 for step in range(self.seats))
        return (other for other in around if other not in self.left)

    @abstractmethod
    def _play(self, move: Move) -> Self: ...

    def _carry_on_without(self, seat: Seat) -> Self:
        """The game after a seat has left, when two or more sides remain."""
        return replace(self, mover=next(self.seats_after(seat))) if seat == self.mover else self

    def _leave(self, move: Leave) -> Self:
        if move.seat not in self.all_seats:
            raise IllegalMove(Fault.NO_SUCH_SEAT, seat=move.seat)
        if move.seat in self.left:
            raise IllegalMove(Fault.ALREADY_LEFT, seat=move.seat)
        timed_out = self.timed_out | {move.seat} if move.timed_out else self.timed_out
        order = (*self.order_of_leaving, move.seat)
        state = replace(self, left=frozenset(order), timed_out=timed_out, order_of_leaving=order)
        state = state._noting(Left(move.seat, move.timed_out))
        if sum(not state.left.issuperset(side) for side in self.sides) == 1:
            return state._won_by(list(state.seats_after(move.seat)), Ending.OTHERS_LEFT)
        return state._carry_on_without(move.seat)

    def _noting(self, event: Event) -> Self:
        return replace(self, events=(*self.events, event))

    def _counting_turn(self) -> Self:
        turns = tuple(taken + (seat == self.mover) for seat, taken in enumerate(self.turns_taken, 1))
        return replace(self, turns_taken=turns)

    def _won_by(self, seats: Sequence[Seat], ending: Ending) -> Self:
        winners = {partner for seat in seats for partner in self.side_of(seat)} - self.left
        is_draw = ending is not Ending.OTHERS_LEFT and winners == set(self.all_seats) - self.left
        return replace(self, outcome=Outcome(tuple(sorted(winners)), ending, is_draw))

    def _won_on_points(self, ending: Ending) -> Self:
        scores = {seat: score for seat, score in enumerate(self.scores, 1) if seat not in self.left}
        best = max(scores.values())
        return self._won_by([seat for seat, score in scores.items() if score == best], ending)


StateT_co = TypeVar("StateT_co", bound=State, covariant=True)


class Game(ABC, Generic[StateT_co]):
    """How a game begins, and how its moves are written."""

    name: str
    seats: range
    options: tuple[Option, ...] = ()
    """The game's options. Posted controls list them in this order, so new ones go last."""
    lower_high_score_is_better = False

    def seat_counts(self, options: Options) -> range:
        """How many can play with these options. Raises `BadOptions` if nobody can."""
        if unknown := set(options).difference(option.name for option in self.options):
            raise BadOptions(Fault.UNKNOWN_OPTION, option=excerpt(min(unknown)))
        for option in self.options:
            option.read(options)
        return self.seats

    def is_standard(self, seats: int, options: Options) -> bool:
        """Whether the options amount to the default rules."""
        return all(option.read(options) == option.read({}) for option in self.options)

    def why_unrated(self, options: Options) -> Phrase | None:
        """A sentence that says why these options make a game unrated, or None if they do not."""
        return None

    def can_take_back(self, move: Move) -> bool:
        """Whether the mover may undo this step if it is the last. It must have shown nothing new."""
        return False

    def start(self, seats: int, options: Options | None = None) -> StateT_co:
        allowed = self.seat_counts(options or {})
        if seats not in allowed:
            raise BadOptions(Fault.WRONG_SEATS, seats=excerpt(seats), allowed=", ".join(map(str, allowed)))
        return self._start(seats, options or {})

    def parse(self, text: str) -> Move:
        words = text.lower().split()
        match words:
            case [("resign" | "timeout") as verb, seat]:
                return Leave(read_number(seat), timed_out=verb == "timeout")
        if move := self._parse(words):
            return move
        raise UnreadableMove(Fault.NOT_A_MOVE, text=excerpt(text))

    @abstractmethod
    def _start(self, seats: int, options: Options) -> StateT_co: ...

    @abstractmethod
    def _parse(self, words: list[str]) -> Move | None: ...


def same_turn(before: State, after: State) -> bool:
    def turn(state: State) -> object:
        return state.to_move, state.turns_taken, state.setting_up

    return turn(before) == turn(after)


def is_same_choice(state: State, one: Move, other: Move) -> bool:
    """Whether two moves differ in nothing but the chance that was drawn for them."""
    return state.with_chance(one, Random(0)) == state.with_chance(other, Random(0))


def advance(state: State, moves: Sequence[Move], rng: Random) -> tuple[State, list[Move]]:
    """Play the moves and then any forced ones, drawing chance. Returns the position and the new entries."""
    entries: list[Move] = []
    waiting = list(moves)
    while move := waiting.pop(0) if waiting else state.forced_move():
        entries.append(state.with_chance(move, rng))
        state = state.play(entries[-1])
    return state, entries

"""A finished game turn by turn, and the lines that people try from its positions. None of it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from random import Random
from threading import Lock
from typing import NamedTuple, Self

from cachetools import LRUCache, cached

from bot.computer.advice import PlayedTurn
from bot.computer.review import played_turns
from bot.rules.contract import Move, State, is_same_choice, same_turn
from bot.rules.record import turn_ends
from bot.sessions.games.session import Session

_GAMES_KEPT = 16
_LINES_KEPT = 4096


class Stop(NamedTuple):
    """The position between two turns. Stop n comes after n turns."""

    entries: int
    state: State
    next_turn: PlayedTurn | None
    """None while setting up, at the end, and where someone left instead."""

    @property
    def can_be_played(self) -> bool:
        return not (self.state.outcome or self.state.setting_up)


@cached(
    LRUCache(_GAMES_KEPT),
    lambda session: (session.game, str(session.options), session.log, session.id),
    Lock(),
)
def stops_of(session: Session) -> list[Stop]:
    positions = list((record := session.record()).positions())
    turns = {turn.number: turn for turn in played_turns(record, positions)}
    return [
        Stop(end, positions[end], turns.get(number)) for number, end in enumerate(turn_ends(positions), 1)
    ]


@dataclass(frozen=True)
class Variation:
    """Play that branches off a finished game at one of its stops."""

    session: Session
    number: int
    stop: Stop
    state: State
    entries: tuple[Move, ...] = ()

    @property
    def key(self) -> str:
        """Short enough for a control's id."""
        return _key(self.entries)

    @property
    def earlier_key(self) -> str:
        return _key(self.entries[:-1])

    @property
    def has_left_first_turn(self) -> bool:
        return not same_turn(self.stop.state, self.state)

    @property
    def first_turn(self) -> PlayedTurn:
        """From its first decision. The variation must have gone no further than the turn's end."""
        forced = int(self.stop.state.forced_move() is not None)
        state = self.stop.state.after(self.entries[:forced])
        return PlayedTurn(self.number + 1, self.stop.entries + forced, state, self.entries[forced:])

    def after(self, entries: Sequence[Move]) -> Self:
        return replace(self, state=self.state.after(entries), entries=(*self.entries, *entries))

    def choosing(self, move: Move) -> Self:
        """A step of the game's own turn falls as it did then, and any other the same way every time."""
        alike = (each for each in self._as_played() if is_same_choice(self.state, each, move))
        seed = f"{self.session.id} {self.state.turns_taken} {type(move).__name__}"
        return self.after([next(alike, None) or self.state.with_chance(move, Random(seed))])

    def _as_played(self) -> list[Move]:
        """The game's own entries for the turn in hand, if it has any."""
        if self.has_left_first_turn or not (turn := self.stop.next_turn):
            return []
        forced = self.session.log[self.stop.entries : turn.entry]
        return [*map(self.session.rules.parse, forced), *turn.played]


class Variations:
    """The latest variations, which controls name by their keys. A restart forgets them."""

    def __init__(self) -> None:
        self._entries = LRUCache[tuple[int, int, str], tuple[Move, ...]](_LINES_KEPT)

    def keep(self, variation: Variation) -> None:
        """With the step before it, so that it can be taken back."""
        for entries in (variation.entries[:-1], variation.entries):
            self._entries[variation.session.id, variation.number, _key(entries)] = entries

    def find(self, session: Session, number: int, key: str) -> tuple[Move, ...] | None:
        return self._entries.get((session.id, number, key)) if key else ()


def _key(entries: Sequence[Move]) -> str:
    return blake2b(";".join(map(str, entries)).encode(), digest_size=5).hexdigest()

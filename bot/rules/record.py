"""The game record: one format for export, replay and tests. See docs/records.md."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Self

from bot.locale import N_
from bot.rules.contract import Options, State, same_turn
from bot.rules.errors import Refusal, excerpt
from bot.rules.games import GAMES

FORMAT = 1
MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 2**20


class RecordFault(Enum):
    UNREADABLE = N_("The file cannot be read: {cause}.")
    TOO_LARGE = N_("The file is larger than {megabytes} MB.")
    NOT_UNICODE = N_("The file is not Unicode text. Save it as UTF-8.")
    NOT_JSON = N_("The file is not JSON: {cause} (line {line}, column {column}).")
    NOT_A_RECORD = N_("The file is not a game record, which is one JSON object.")
    REPEATED_KEY = N_("The record has `{key}` twice.")
    MISSING = N_("The record has no `{key}`.")
    NOT_A_NUMBER = N_("`{key}` must be a whole number.")
    UNKNOWN_FORMAT = N_("The record has format {found}; this version reads format {known}.")
    UNKNOWN_GAME = N_("`{game}` is not one of the games: {games}.")
    OPTIONS_NOT_AN_OBJECT = N_("`options` must be an object.")
    LOG_NOT_A_LIST = N_("`log` must be a list of entries.")


class BadRecord(Refusal):
    """The file is no record at all."""


class IllegalEntry(Refusal):
    """A record's log breaks the rules at `entry`, counted from 1."""

    def __init__(self, cause: Refusal, entry: int) -> None:
        super().__init__(cause.reason, **cause.details)
        self.entry = entry


@dataclass(frozen=True)
class Record:
    game: str
    seats: int
    options: Options = field(default_factory=dict)
    log: tuple[str, ...] = ()
    extras: Options = field(default_factory=dict)
    """Other top-level keys, such as colours and dates. The rules ignore them."""

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file:
                # One byte more shows that it is too large, even for a pipe, which reports no size.
                return cls.from_json(file.read(MAX_BYTES + 1))
        except OSError as error:
            raise BadRecord(RecordFault.UNREADABLE, cause=error.strerror) from error

    @classmethod
    def from_json(cls, content: bytes | str) -> Self:
        fields = _decode(content)
        if (found := _whole_number(fields, "format")) != FORMAT:
            raise BadRecord(RecordFault.UNKNOWN_FORMAT, found=excerpt(found), known=FORMAT)
        game = str(_required(fields, "game")).strip().lower()
        if game not in GAMES:
            raise BadRecord(RecordFault.UNKNOWN_GAME, game=excerpt(game), games=", ".join(GAMES))
        seats = _whole_number(fields, "seats")
        options = fields.pop("options", None)
        if not isinstance(options, dict | None):
            raise BadRecord(RecordFault.OPTIONS_NOT_AN_OBJECT)
        log = _required(fields, "log")
        if not isinstance(log, list):
            raise BadRecord(RecordFault.LOG_NOT_A_LIST)
        return cls(game, seats, options or {}, tuple(map(str, log)), extras=fields)

    def as_dict(self) -> dict[str, object]:
        rules = {"format": FORMAT, "game": self.game, "seats": self.seats, "options": dict(self.options)}
        return {**rules, **self.extras, "log": list(self.log)}

    def to_json(self) -> str:
        return json.dumps(self.as_dict(), indent=1) + "\n"

    def positions(self) -> Iterator[State]:
        """The opening position, then the one after each entry."""
        game = GAMES[self.game]
        state = game.start(self.seats, self.options)
        yield state
        for number, text in enumerate(self.log, 1):
            try:
                state = state.play(game.parse(text))
            except Refusal as refusal:
                raise IllegalEntry(refusal, number) from refusal
            yield state

    def replay(self) -> State:
        """The last position."""
        return deque(self.positions(), maxlen=1)[0]


def turn_ends(positions: Sequence[State]) -> list[int]:
    """The index of the position after each turn, with 0 for turn 0. All turn numbers come from here."""
    last = len(positions) - 1
    return [
        index
        for index in range(last + 1)
        if index in (0, last) or not same_turn(*positions[index - 1 : index + 1])
    ]


def _decode(content: bytes | str) -> dict[str, object]:
    if len(content) > MAX_BYTES:
        raise BadRecord(RecordFault.TOO_LARGE, megabytes=MAX_MEGABYTES)
    try:
        # Given bytes, json detects UTF-8, UTF-16 and a byte order mark by itself.
        fields = json.loads(content, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        raise BadRecord(RecordFault.NOT_UNICODE) from error
    except json.JSONDecodeError as error:
        raise BadRecord(
            RecordFault.NOT_JSON, cause=error.msg, line=error.lineno, column=error.colno
        ) from error
    except BadRecord:
        raise
    except (RecursionError, ValueError) as error:  # Absurd nesting, or a number of thousands of digits.
        raise BadRecord(RecordFault.NOT_A_RECORD) from error
    if not isinstance(fields, dict):
        raise BadRecord(RecordFault.NOT_A_RECORD)
    return fields


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise BadRecord(RecordFault.REPEATED_KEY, key=excerpt(key))
        fields[key] = value
    return fields


def _required(fields: dict[str, object], key: str) -> object:
    if key not in fields:
        raise BadRecord(RecordFault.MISSING, key=key)
    return fields.pop(key)


def _whole_number(fields: dict[str, object], key: str) -> int:
    value = _required(fields, key)
    if type(value) is not int:
        raise BadRecord(RecordFault.NOT_A_NUMBER, key=key)
    return value

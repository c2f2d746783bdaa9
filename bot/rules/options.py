"""A game's options. Each is declared once, for `start`, for `selfplay` and for checking a record."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from bot.locale import Phrase
from bot.rules.errors import BadOptions, Fault

Options: TypeAlias = Mapping[str, object]
"""The options that were given, by name."""


@dataclass(frozen=True)
class Option(ABC):
    kind: ClassVar[type]
    name: str
    description: Phrase
    label: Phrase = field(kw_only=True)
    """In a form: the name of a number, or of playing with the value that is not the default."""

    @abstractmethod
    def read(self, options: Options) -> object:
        """The option's value, or its default if it was not given. Raises `BadOptions`."""


@dataclass(frozen=True)
class Switch(Option):
    kind = bool
    default: bool = False

    def read(self, options: Options) -> bool:
        value = options.get(self.name, self.default)
        if not isinstance(value, bool):
            raise BadOptions(Fault.NOT_A_SWITCH, option=self.name)
        return value


@dataclass(frozen=True)
class Number(Option):
    kind = int
    allowed: range
    default: int

    def read(self, options: Options) -> int:
        value = options.get(self.name, self.default)
        if type(value) is not int or value not in self.allowed:
            raise BadOptions(Fault.OUT_OF_RANGE, option=self.name, low=self.allowed[0], high=self.allowed[-1])
        return value


@dataclass(frozen=True)
class OneOf(Option):
    kind = str
    choices: tuple[Phrase, ...]
    """The allowed values. The first is the default."""

    def read(self, options: Options) -> str:
        value = str(options.get(self.name, self.choices[0])).strip().lower()
        if value not in self.choices:
            raise BadOptions(Fault.NOT_A_CHOICE, option=self.name, choices=", ".join(self.choices))
        return value

"""A form as plain data, and its answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias
from urllib.parse import parse_qs, urlencode

from bot.views.controls import Choice
from bot.views.id_format import Argument, Control, Stem


@dataclass(frozen=True)
class ChoiceField:
    name: str
    label: str
    choices: Sequence[Choice]
    takes_any: bool = False
    """Any number of the choices can be ticked. Otherwise exactly one is chosen."""

    @classmethod
    def one_of(cls, name: str, label: str, labels: Mapping[str, str], chosen: str) -> Self:
        """A field whose choices are these values, each with its label."""
        return cls(
            name, label, [Choice(text, value, chosen=value == chosen) for value, text in labels.items()]
        )


@dataclass(frozen=True)
class TextField:
    """One line, which may be left empty."""

    name: str
    label: str
    note: str
    longest: int
    value: str = ""


@dataclass(frozen=True)
class ChannelField:
    """One of the server's text channels."""

    name: str
    label: str
    note: str
    channel_id: int | None


Field: TypeAlias = ChoiceField | TextField | ChannelField


@dataclass(frozen=True)
class Answers:
    """What was chosen, ticked or written in each field, by the field's name."""

    values: Mapping[str, Sequence[str]]

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(parse_qs(text))

    def __str__(self) -> str:
        return urlencode(self.values, doseq=True)

    def one(self, name: str) -> str:
        """The field's only value, or an empty text."""
        return next(iter(self.all(name)), "").strip()

    def all(self, name: str) -> Sequence[str]:
        return self.values.get(name, ())


ANSWERS = Argument(Answers.read)


@dataclass(frozen=True)
class Form:
    """Up to five fields that are sent together. The answers are the last argument of its control."""

    title: str
    control: Stem
    fields: Sequence[Field]

    def sent_with(self, answers: Answers) -> Control:
        return self.control.plus(str(answers))

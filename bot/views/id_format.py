"""How a control's id says what it does, so that nothing is kept for it and it outlives restarts.

An id is `1:action:argument:…#position`, and what follows the `#` means nothing, in a menu's value either.
Ids on public messages must keep working in every later release, so their actions are never renamed, and
only ever gain optional arguments.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple, cast

from bot.locale import N_
from bot.rules.errors import Refusal

_FORMAT = "1"
LARGEST_NUMBER = 2**63 - 1
_REQUIRED = object()

T = TypeVar("T")
Default = TypeVar("Default")
Arguments = TypeVarTuple("Arguments")
Leading = TypeVarTuple("Leading")


class ControlFault(Enum):
    UNKNOWN = N_("That control is out of date.")


class UnknownControl(Refusal):
    def __init__(self) -> None:
        super().__init__(ControlFault.UNKNOWN)


@dataclass(frozen=True)
class Argument(Generic[T]):
    """How one kind of value is written in an id. `read` raises `ValueError` for text that is not one."""

    read: Callable[[str], T]
    write: Callable[[Any], str] = str
    default: object = _REQUIRED

    def optional(self, default: Default) -> "Argument[T | Default]":
        return Argument(self.read, self.write, default)


@dataclass(frozen=True)
class Action(Generic[*Arguments]):
    """What a control can ask for, with the types of its arguments. `action / argument` adds one."""

    name: str
    arguments: tuple[Argument[Any], ...] = field(default=(), compare=False)
    on_page: bool = field(default=False, compare=False)
    """Whether the tappable board offers it. A key cannot ping, make links, or touch settings or data."""
    only_shows: bool = field(default=False, compare=False)
    """It changes nothing, so the page may press it again after a reload, or for the Back button."""
    verb: str | None = field(default=None, compare=False)
    """A word that ends the id, to tell apart several actions that share a name."""

    def __truediv__(self, argument: Argument[T]) -> "Action[*Arguments, T]":
        return cast("Action[*Arguments, T]", replace(self, arguments=(*self.arguments, argument)))

    def __call__(self, *values: *Arguments) -> "Control":
        """Make the control that asks for this. Defaults at the end are left out of its id."""
        given: list[object] = list(values)
        while given and given[-1] == self.arguments[len(given) - 1].default:
            given.pop()
        return Control(self, self._written(given) + ((self.verb,) if self.verb else ()))

    def stem(self: "Action[*Leading, T]", *values: *Leading) -> "Stem":
        """Make a control that lacks its last argument."""
        return Stem(self, self._written(values))

    def read(self, texts: Sequence[str]) -> tuple[*Arguments]:
        """Give the values that a control's arguments stand for."""
        texts = texts[:-1] if self.verb else texts
        defaults = [argument.default for argument in self.arguments[len(texts) :]]
        if len(texts) > len(self.arguments) or _REQUIRED in defaults:
            raise UnknownControl
        try:
            values = [argument.read(text) for argument, text in zip(self.arguments, texts, strict=False)]
        except ValueError:
            raise UnknownControl from None
        return cast("tuple[*Arguments]", (*values, *defaults))

    def _written(self, values: Sequence[object]) -> tuple[str, ...]:
        return tuple(argument.write(value) for argument, value in zip(self.arguments, values, strict=False))


class Control(NamedTuple):
    """What a click asks for."""

    action: Action[*tuple[Any, ...]]
    arguments: tuple[str, ...] = ()

    @classmethod
    def read(cls, custom_id: str, values: Sequence[str] = ()) -> "Control":
        """Read an id, and what was chosen if it is a menu's."""
        match ":".join(each.partition("#")[0] for each in (custom_id, *values)).split(":"):
            case [version, name, *arguments] if version == _FORMAT:
                return cls(Action(name), tuple(arguments))
        raise UnknownControl

    @property
    def as_choice(self) -> str:
        """Its arguments, as a value in a menu whose stem has none."""
        return ":".join(self.arguments)

    def custom_id(self, position: int) -> str:
        """Write its id. The position keeps two controls with one meaning apart, as Discord demands."""
        return ":".join((_FORMAT, self.action.name, *self.arguments)) + f"#{position}"


class Stem(NamedTuple):
    """A control that a menu's choice or a step on a board completes."""

    action: Action[*tuple[Any, ...]]
    arguments: tuple[str, ...] = ()

    def plus(self, value: str) -> Control:
        return Control(self.action, (*self.arguments, *value.split(":")))

    def custom_id(self, position: int) -> str:
        return Control(*self).custom_id(position)


def action(name: str, *, on_page: bool = False, verb: str | None = None) -> Action[()]:
    return Action(name, on_page=on_page, verb=verb)


def page_action(name: str) -> Action[()]:
    """An action that only shows a page, in either front end."""
    return Action(name, on_page=True, only_shows=True)


def _number(text: str) -> int:
    if not text.isdecimal() or int(text) > LARGEST_NUMBER:
        raise ValueError(text)
    return int(text)


TEXT = Argument(str)
NUMBER = Argument(_number)
FLAG = Argument(lambda text: bool(_number(text)), "{:d}".format)

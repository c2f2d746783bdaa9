"""Buttons and menus as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias, TypeVar

from bot.views.id_format import Control, Stem
from rendering.parts import Part

BUTTONS_IN_A_ROW = 5
CHOICES_IN_A_MENU = 25


T = TypeVar("T")


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Button:
    label: str
    control: Control
    style: Style = Style.PLAIN
    disabled: bool = False
    needs_channel: bool = False
    """Whether it posts to the channel, so that the web page leaves it out although it offers the action."""
    symbol: str = ""
    """The web page shows this in place of the label, which stays the button's name."""


@dataclass(frozen=True)
class LinkButton:
    label: str
    url: str


@dataclass(frozen=True)
class Choice:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    control: Stem
    choices: Sequence[Choice]


@dataclass(frozen=True)
class PersonMenu:
    placeholder: str
    control: Stem


class Tap(NamedTuple):
    place: str
    """The place's name, as the painter gives it."""
    label: str
    """The place's name, followed by what the tap will do."""
    control: Control
    lifts: str = ""
    """The name of a part that rises as soon as this is touched, and can be dragged to another place."""
    shows: Sequence[Part] = ()
    """Parts that are added or changed while a finger, the mouse or the keyboard is on this place."""
    is_pointed_at: bool = False


@dataclass(frozen=True)
class Taps:
    """Controls that are laid over the picture. They are offered only to someone who can tap it."""

    taps: Sequence[Tap]


@dataclass(frozen=True)
class Scrubber:
    """Controls spread evenly along one place of a picture. Dragging there presses each as it is reached."""

    place: str
    label: str
    controls: Sequence[Control]
    at: int
    words: str
    """Names where it stands, for a screen reader."""


Row: TypeAlias = Sequence[Button] | LinkButton | Menu | PersonMenu | Taps | Scrubber


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [*_even_parts(buttons, BUTTONS_IN_A_ROW)]


def menus(placeholder: str, control: Stem, choices: Sequence[Choice]) -> list[Row]:
    """As many menus as the choices need. If there are several, each names the range that it holds."""
    parts = _even_parts(choices, CHOICES_IN_A_MENU)
    if len(parts) == 1:
        return [Menu(placeholder, control, parts[0])]
    return [
        Menu(f"{placeholder} {part[0].label.split()[0]} – {part[-1].label.split()[0]}", control, part)
        for part in parts
    ]


def _even_parts(items: Sequence[T], most: int) -> list[Sequence[T]]:
    count = -(-len(items) // most)
    return [items[len(items) * part // count : len(items) * (part + 1) // count] for part in range(count)]

"""Buttons and menus as plain data, and the ids that carry their meaning across restarts.

An id is `1:action:argument:…#position`, and what follows the `#` means nothing, in a menu's value either.
Posted ids must keep working in every later release, so an action is never renamed and its arguments only
ever gain optional ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self, TypeAlias, TypeVar

from bot.locale import N_
from bot.rules.errors import Refusal
from rendering.parts import Part

BUTTONS_IN_A_ROW = 5
CHOICES_IN_A_MENU = 25
ROWS_IN_A_MESSAGE = 5
_ID_FORMAT = "1"

T = TypeVar("T")


class Action(StrEnum):
    START = auto()
    THREAD = auto()
    JOIN = auto()
    LEAVE = auto()
    BEGIN = auto()
    CANCEL = auto()
    INVITE = auto()
    OPEN = auto()
    FIRST = auto()
    COMPUTER = auto()
    REMATCH = auto()
    CALL = auto()
    CHALLENGE = auto()
    LISTEN = auto()
    TAKE_UP = auto()
    GIVE_UP = auto()
    REFRESH = auto()

    STEP = auto()
    UNDO = auto()
    SECRETS = auto()
    FOR_ME = auto()
    MORE = auto()
    TURN = auto()
    DESCRIBE = auto()
    HINT = auto()
    QUIT = auto()
    RESIGN = auto()
    ABANDON = auto()

    BOARD = auto()
    START_ON_BOARD = auto()
    REVOKE = auto()

    RULES = auto()
    LESSON = auto()
    PUZZLES = auto()
    PUZZLE = auto()
    PUZZLE_STEP = auto()
    PUZZLE_UNDO = auto()
    PUZZLE_BOARD = auto()
    PUZZLE_DESCRIBE = auto()
    PUZZLE_SHARE = auto()
    PUZZLE_LEADERS = auto()
    PUZZLE_POST = auto()
    LEADERBOARD = auto()
    HISTORY = auto()
    REPLAY = auto()
    ANIMATION = auto()
    REVIEW = auto()
    RETRY = auto()
    RETRY_ANSWER = auto()
    STATS = auto()
    PAST_SEASON = auto()

    VOID = auto()
    CLOSE_SEASON = auto()
    ACTS = auto()
    BARRED = auto()

    TOURNAMENT = auto()
    TOURNAMENT_NEWS = auto()

    SETTING = auto()
    PRIVACY = auto()
    FORGET = auto()
    DISMISS = auto()


class ControlFault(Enum):
    UNKNOWN = N_("That control is not one that I know. Use `/games help` to find the command.")


class UnknownControl(Refusal):
    def __init__(self) -> None:
        super().__init__(ControlFault.UNKNOWN)


class Control(NamedTuple):
    """What a click asks for. A menu adds the chosen value as the last argument."""

    action: Action
    arguments: tuple[str, ...] = ()

    @classmethod
    def of(cls, action: Action, *arguments: object) -> Self:
        return cls(action, tuple(map(str, arguments)))

    @classmethod
    def read(cls, custom_id: str, values: Sequence[str] = ()) -> Self:
        match custom_id.partition("#")[0].split(":"):
            case [version, action, *arguments] if version == _ID_FORMAT and action in list(Action):
                return cls(Action(action), (*arguments, *(value.partition("#")[0] for value in values)))
        raise UnknownControl

    def plus(self, *arguments: object) -> Self:
        return self.of(self.action, *self.arguments, *arguments)

    def custom_id(self, position: int) -> str:
        """The position keeps two controls with one meaning apart, as Discord demands."""
        return ":".join((_ID_FORMAT, self.action, *self.arguments)) + f"#{position}"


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
    """It posts what is on show, though its action alone would not."""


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
    control: Control
    choices: Sequence[Choice]


@dataclass(frozen=True)
class PersonMenu:
    placeholder: str
    control: Control


class Tap(NamedTuple):
    place: str
    """As the painter names it."""
    label: str
    """It starts with the place's name, and says what the tap will do."""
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


Row: TypeAlias = Sequence[Button] | LinkButton | Menu | PersonMenu | Taps


def button_rows(buttons: Sequence[Button]) -> list[Row]:
    return [*_even_parts(buttons, BUTTONS_IN_A_ROW)]


def menus(placeholder: str, control: Control, choices: Sequence[Choice]) -> list[Row]:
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

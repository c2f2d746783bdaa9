"""Checks a game's options, which may come from a command or a record."""

from collections.abc import Iterable

from bot.rules.contract import Options
from bot.rules.errors import BadOptions, Fault, excerpt


def allow_only(options: Options, names: Iterable[str]) -> None:
    if unknown := set(options).difference(names):
        raise BadOptions(Fault.UNKNOWN_OPTION, option=excerpt(min(unknown)))


def switch(options: Options, name: str, *, default: bool) -> bool:
    value = options.get(name, default)
    if not isinstance(value, bool):
        raise BadOptions(Fault.NOT_A_SWITCH, option=name)
    return value


def number(options: Options, name: str, allowed: range, *, default: int) -> int:
    value = options.get(name, default)
    if type(value) is not int or value not in allowed:
        raise BadOptions(Fault.OUT_OF_RANGE, option=name, low=allowed[0], high=allowed[-1])
    return value


def choice(options: Options, name: str, *choices: str) -> str:
    """The first choice is the default."""
    value = str(options.get(name, choices[0])).strip().lower()
    if value not in choices:
        raise BadOptions(Fault.NOT_A_CHOICE, option=name, choices=", ".join(choices))
    return value

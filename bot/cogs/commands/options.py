"""The options that several commands share."""

from collections.abc import Mapping
from typing import TypeVar

import discord
from discord import app_commands

from bot.cogs.commands.base import Field
from bot.rules.errors import Refusal
from bot.rules.options import OneOf, Option
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import colours_of
from bot.sessions.times import TURN_CLOCKS
from bot.views.words import CLOCKS, COLOURS, LEVELS

Key = TypeVar("Key", bound=str)


def choices(names: Mapping[Key, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=str(value)) for value, name in names.items()]


def colour_choices(game: str) -> list[app_commands.Choice[str]]:
    return choices({each: COLOURS[each].name for each in colours_of(game)})


def option_field(option: Option) -> Field:
    names = option.choices if isinstance(option, OneOf) else ()
    return Field(option.kind, option.description, choices({name: name for name in names}))


def check_invitable(user: discord.abc.User) -> int:
    if user.bot:
        raise Refusal(SessionFault.INVITING_BOT)
    return user.id


LEVEL_CHOICES = choices(LEVELS)
CLOCK_CHOICES = choices({name: CLOCKS[seconds] for name, seconds in TURN_CLOCKS.items()})

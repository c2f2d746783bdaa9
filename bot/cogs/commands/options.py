"""The options that several commands share."""

from collections.abc import Mapping
from typing import TypeVar

import discord
from discord import app_commands

from bot.computer.levels import Level
from bot.locale import N_
from bot.rules.errors import Refusal
from bot.sessions.clock import TURN_CLOCKS
from bot.sessions.faults import SessionFault
from bot.sessions.games.lobby import Request
from bot.sessions.games.session import colours_of
from bot.views.words import CLOCKS, COLOURS, LEVELS

Key = TypeVar("Key", bound=str)


def choices(names: Mapping[Key, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=str(value)) for value, name in names.items()]


def check_invitable(user: discord.abc.User) -> int:
    if user.bot:
        raise Refusal(SessionFault.INVITING_BOT)
    return user.id


def colour_choices(game: str) -> list[app_commands.Choice[str]]:
    return choices({colour: COLOURS[colour].name for colour in colours_of(game)})


LEVEL_CHOICES = choices(LEVELS)
CLOCK_CHOICES = choices({name: CLOCKS[seconds] for name, seconds in TURN_CLOCKS.items()})
START_CHOICES = {
    "computer": LEVEL_CHOICES,
    "first": choices({"random": N_("random"), "me": N_("me")}),
    "clock": CLOCK_CHOICES,
}
START_DESCRIPTIONS: dict[str, str] = {
    "opponent": N_("Someone to invite"),
    "computer": N_("Begin at once against the computer"),
    "first": N_("Who starts: drawn by lot (the default), or you and then the others as they join"),
    "colour": N_("Your colour"),
    "clock": N_("The time for each turn"),
}


def request(
    game: str,
    options: Mapping[str, object],
    opponent: discord.User | None,
    computer: str | None,
    first: str | None,
    colour: str | None,
    clock: str | None,
    *,
    assist: bool = False,
) -> Request:
    """Options that were not given are None."""
    return Request(
        game,
        {name: value for name, value in options.items() if value is not None},
        assist=assist,
        opponent=check_invitable(opponent) if opponent else None,
        computer=Level(computer) if computer else None,
        shuffle=first != "me",
        colour=colour,
        clock=TURN_CLOCKS[clock] if clock else None,
    )

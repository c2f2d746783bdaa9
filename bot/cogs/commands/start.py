"""A game's `start` command, made from the options that its rules declare."""

from typing import Any

import discord

from bot.actions import starting
from bot.actions.context import Context
from bot.cogs.commands.base import Command, Field, build_command
from bot.cogs.commands.options import (
    CLOCK_CHOICES,
    LEVEL_CHOICES,
    check_invitable,
    choices,
    colour_choices,
    option_field,
)
from bot.cogs.responder import Responder
from bot.computer.levels import Level
from bot.locale import N_
from bot.rules.games import GAMES
from bot.sessions.games.lobby import StartRequest
from bot.sessions.times import TURN_CLOCKS
from bot.views.games import view_of


def start_command(game: str, responder: Responder) -> Command:
    async def start(ctx: Context, given: dict[str, Any]) -> None:
        await starting.start(ctx, _request(game, given))

    return build_command(responder, "start", N_("Start a game in this channel"), _fields(game), start)


def _fields(game: str) -> dict[str, Field]:
    fields = {
        "opponent": Field(discord.User, N_("Someone to invite")),
        "computer": Field(str, N_("Begin at once against the computer"), LEVEL_CHOICES),
        "first": Field(
            str,
            N_("Who starts: drawn by lot (the default), or you and then the others as they join"),
            choices({"random": N_("random"), "me": N_("me")}),
        ),
        "colour": Field(str, N_("Your colour"), colour_choices(game)),
        "clock": Field(str, N_("The time for each turn"), CLOCK_CHOICES),
        **{option.name: option_field(option) for option in GAMES[game].options},
    }
    view = view_of(game)
    for name, description in (("assist", view.assist), ("feel", view.feel)):
        if description:
            fields[name] = Field(bool, description)
    fields["challenge"] = Field(bool, N_("Wait for days for an opponent, and play in a thread"))
    return fields


def _request(game: str, given: dict[str, Any]) -> StartRequest:
    return StartRequest(
        game,
        {option.name: given[option.name] for option in GAMES[game].options if given[option.name] is not None},
        assist=bool(given.get("assist")),
        feel=bool(given.get("feel")),
        opponent=given["opponent"] and check_invitable(given["opponent"]),
        computer=given["computer"] and Level(given["computer"]),
        shuffle=given["first"] != "me",
        colour=given["colour"],
        clock=TURN_CLOCKS.get(given["clock"]),
        challenge=bool(given["challenge"]),
    )

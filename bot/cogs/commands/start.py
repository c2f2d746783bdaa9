"""A game's `start` command, made from the options that its rules declare."""

from collections.abc import Sequence
from inspect import Parameter, Signature
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.actions import starting
from bot.cogs.commands.base import Command
from bot.cogs.commands.options import CLOCK_CHOICES, LEVEL_CHOICES, check_invitable, choices, colour_choices
from bot.cogs.responder import Responder
from bot.computer.levels import Level
from bot.locale import N_
from bot.rules.games import GAMES
from bot.rules.options import OneOf
from bot.sessions.clock import TURN_CLOCKS
from bot.sessions.games.lobby import Request
from bot.views.games import view_of


class _Field(NamedTuple):
    kind: type
    description: str
    choices: Sequence[app_commands.Choice[str]] = ()


def start_command(game: str, responder: Responder) -> Command:
    fields = _fields(game)

    async def start(interaction: discord.Interaction, **given: object) -> None:
        await responder.answer(interaction, lambda ctx: starting.start(ctx, _request(game, given)))

    # discord.py reads a command's options from its signature.
    start.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter("interaction", Parameter.POSITIONAL_ONLY),
            *(
                Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=field.kind | None)
                for name, field in fields.items()
            ),
        ]
    )
    app_commands.describe(**{name: field.description for name, field in fields.items()})(start)
    app_commands.choices(**{name: list(field.choices) for name, field in fields.items() if field.choices})(
        start
    )
    return app_commands.command(description=N_("Start a game in this channel"))(start)


def _fields(game: str) -> dict[str, _Field]:
    fields = {
        "opponent": _Field(discord.User, N_("Someone to invite")),
        "computer": _Field(str, N_("Begin at once against the computer"), LEVEL_CHOICES),
        "first": _Field(
            str,
            N_("Who starts: drawn by lot (the default), or you and then the others as they join"),
            choices({"random": N_("random"), "me": N_("me")}),
        ),
        "colour": _Field(str, N_("Your colour"), colour_choices(game)),
        "clock": _Field(str, N_("The time for each turn"), CLOCK_CHOICES),
    }
    for option in GAMES[game].options:
        names = option.choices if isinstance(option, OneOf) else ()
        fields[option.name] = _Field(option.kind, option.description, choices({name: name for name in names}))
    view = view_of(game)
    for name, description in (("assist", view.assist), ("feel", view.feel)):
        if description:
            fields[name] = _Field(bool, description)
    fields["challenge"] = _Field(bool, N_("Wait for days for an opponent, and play in a thread"))
    return fields


def _request(game: str, given: dict[str, Any]) -> Request:
    """Turn the command's options into a `Request`. Those that were not given are None."""
    return Request(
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

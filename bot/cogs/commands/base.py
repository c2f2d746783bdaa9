"""Declaring slash commands whose callbacks take a `Context`, as an action does."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import wraps
from inspect import Parameter, Signature
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.actions.context import Context
from bot.cogs.responder import Responder

Command: TypeAlias = app_commands.Command[Any, ..., None]


class Commands(commands.GroupCog):
    def __init__(self, responder: Responder) -> None:
        self.responder = responder


def value_of(typed: str) -> str:
    """Strip the label from a pasted suggestion, such as `A1 · 5 points`, leaving its value."""
    return typed.partition("·")[0].strip() or typed


def command(
    description: str, *, is_secret: bool = False
) -> Callable[[Callable[..., Awaitable[None]]], Command]:
    """Declare a `Commands` method as a slash command.

    A secret one is never answered in public, since Discord would then show its options to everyone.
    """

    def declare(method: Callable[..., Awaitable[None]]) -> Command:
        @wraps(method)
        async def callback(cog: Commands, interaction: discord.Interaction, **options: object) -> None:
            options = {
                name: value_of(given) if isinstance(given, str) else given for name, given in options.items()
            }
            await cog.responder.answer(
                interaction, lambda ctx: method(cog, ctx, **options), is_secret=is_secret
            )

        return app_commands.command(description=description)(callback)

    return declare


class Field(NamedTuple):
    """One option of a command that `build_command` makes."""

    kind: object
    description: str
    choices: Sequence[app_commands.Choice[str]] = ()
    is_required: bool = False


def build_command(
    responder: Responder,
    name: str,
    description: str,
    fields: Mapping[str, Field],
    work: Callable[[Context, dict[str, Any]], Awaitable[None]],
) -> Command:
    """Make a command whose options are data. `work` gets them by name, with None for any left out."""

    async def callback(interaction: discord.Interaction, **given: object) -> None:
        await responder.answer(interaction, lambda ctx: work(ctx, given))

    # discord.py reads a command's options from its signature.
    parameters = [Parameter("interaction", Parameter.POSITIONAL_ONLY)]
    for key, field in fields.items():
        default = Parameter.empty if field.is_required else None
        parameters.append(Parameter(key, Parameter.KEYWORD_ONLY, default=default, annotation=field.kind))
        app_commands.describe(**{key: field.description})(callback)
        if field.choices:
            app_commands.choices(**{key: list(field.choices)})(callback)
    callback.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return app_commands.command(name=name, description=description)(callback)

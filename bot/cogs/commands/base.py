"""Declaring a slash command whose callback takes a `Context`, as an action does."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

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

"""`/manage`: for those who run a server."""

import discord
from discord import app_commands

from bot.features.moderation import actions as moderation
from bot.actions.context import Context
from bot.cogs.commands.base import Commands, command
from bot.locale import N_
from bot.rules.errors import Refusal
from bot.features.moderation.service import ModerationFault


# This only hides the commands, and a server can show them to anyone, so every action checks again.
@app_commands.default_permissions(manage_guild=True)
@app_commands.guild_only()
@app_commands.guild_install()
class ManageCommands(Commands, group_name="manage", group_description=N_("Seasons and moderation")):
    @command(N_("Take a finished game out of the standings"))
    @app_commands.describe(game=N_("The game's number"))
    async def void(self, ctx: Context, game: int) -> None:
        await moderation.ask_before_voiding(ctx, game)

    @command(N_("Keep someone out of rated games, tournaments and leaderboards"))
    @app_commands.describe(player=N_("Whom to bar"))
    async def bar(self, ctx: Context, player: discord.User) -> None:
        if player.bot:
            raise Refusal(ModerationFault.BARRING_BOT)
        await moderation.bar(ctx, player.id)

    @command(N_("Lift a bar"))
    @app_commands.describe(player=N_("Whom to let back in"))
    async def unbar(self, ctx: Context, player: discord.User) -> None:
        await moderation.unbar(ctx, player.id)

    @command(N_("List those who are barred"))
    async def barred(self, ctx: Context) -> None:
        await moderation.list_barred(ctx)

    @command(N_("Close the season, name its champions and start the leaderboards afresh"))
    async def season(self, ctx: Context) -> None:
        await moderation.ask_before_closing_season(ctx)

    @command(N_("List what managers have done, and when"))
    async def log(self, ctx: Context) -> None:
        await moderation.list_acts(ctx)

"""`/manage`: for those who run a server."""

import discord
from discord import app_commands

from bot.actions.context import Context
from bot.cogs.commands.base import Commands, command
from bot.cogs.responder import Responder
from bot.features.moderation.actions import ModerationActions
from bot.features.moderation.service import ModerationFault
from bot.locale import N_
from bot.rules.errors import Refusal


# This only hides the commands, and a server can show them to anyone, so every action checks again.
@app_commands.default_permissions(manage_guild=True)
@app_commands.guild_only()
@app_commands.guild_install()
class ManageCommands(Commands, group_name="manage", group_description=N_("Seasons and moderation")):
    def __init__(self, responder: Responder, actions: ModerationActions) -> None:
        super().__init__(responder)
        self._actions = actions

    @command(N_("Take a finished game out of the standings"))
    @app_commands.describe(game=N_("The game's number"))
    async def void(self, ctx: Context, game: int) -> None:
        await self._actions.ask_before_voiding(ctx, game)

    @command(N_("Keep someone out of rated games, tournaments and leaderboards"))
    @app_commands.describe(player=N_("Whom to bar"))
    async def bar(self, ctx: Context, player: discord.User) -> None:
        if player.bot:
            raise Refusal(ModerationFault.BARRING_BOT)
        await self._actions.bar(ctx, player.id)

    @command(N_("Lift a bar"))
    @app_commands.describe(player=N_("Whom to let back in"))
    async def unbar(self, ctx: Context, player: discord.User) -> None:
        await self._actions.unbar(ctx, player.id)

    @command(N_("List those who are barred"))
    async def barred(self, ctx: Context) -> None:
        await self._actions.list_barred(ctx)

    @command(N_("Close the season, name its champions and start the leaderboards afresh"))
    async def season(self, ctx: Context) -> None:
        await self._actions.ask_before_closing_season(ctx)

    @command(N_("List what managers have done, and when"))
    async def log(self, ctx: Context) -> None:
        await self._actions.list_acts(ctx)

"""`/play` and `/games`: what concerns all the games."""

from discord import Interaction, app_commands

from bot.actions import account, finding, home, links, play
from bot.actions.context import Context
from bot.cogs.commands.base import Command, Commands, command
from bot.cogs.commands.options import CLOCK_CHOICES, choices
from bot.cogs.responder import Responder
from bot.locale import LANGUAGES, N_
from bot.sessions.times import TURN_CLOCKS
from bot.views.set_up import SERVER_LOCALE


def play_command(responder: Responder) -> Command:
    @app_commands.command(description=N_("Start here: play, learn, or go on with your games"))
    async def play(interaction: Interaction) -> None:
        await responder.answer(interaction, home.home)

    return play


class GamesCommands(Commands, group_name="games", group_description=N_("Help, your games and settings")):
    @command(N_("What this bot can do"))
    async def help(self, ctx: Context) -> None:
        await home.home(ctx)

    @command(N_("List your running games"))
    async def mine(self, ctx: Context) -> None:
        await account.open_games(ctx)

    @command(N_("Get your link to this channel's game, on a board that you can tap"))
    async def open(self, ctx: Context) -> None:
        await links.open_here(ctx)

    @command(N_("See what can be joined or watched here"))
    async def live(self, ctx: Context) -> None:
        await finding.live(ctx)

    @command(N_("See or change your settings, and as a manager the server's"))
    @app_commands.describe(
        pings=N_("Whether you are pinged when it is your turn"),
        language=N_("For managers: the language of the boards, and of everyone who has not chosen one"),
        my_language=N_("The language of what only you see"),
        calls=N_("Whether you are pinged when someone in this server calls for players"),
        clock=N_("For managers: the default time for each turn"),
        threads=N_("For managers: whether games open in their own thread"),
    )
    @app_commands.choices(
        language=choices({SERVER_LOCALE: N_("the server's own"), **LANGUAGES}),
        my_language=choices({SERVER_LOCALE: N_("automatic"), **LANGUAGES}),
        clock=CLOCK_CHOICES,
    )
    async def settings(
        self,
        ctx: Context,
        pings: bool | None = None,
        language: str | None = None,
        clock: str | None = None,
        threads: bool | None = None,
        my_language: str | None = None,
        calls: bool | None = None,
    ) -> None:
        # The server's come first, so that refusing one of them changes nothing.
        given = {
            "language": language,
            "clock": clock and TURN_CLOCKS[clock],
            "threads": threads,
            "calls": calls,
            "pings": pings,
            "my_language": my_language,
        }
        for name, value in given.items():
            if value is not None:
                await account.save_setting(ctx, name, value if isinstance(value, str) else f"{value:d}")
        await account.show_settings(ctx)

    @command(N_("Offer to stop this channel's game unrated, or agree to that"))
    async def abandon(self, ctx: Context) -> None:
        await play.abandon(ctx, await ctx.session(await ctx.services.finder.own_open_here(ctx.caller)))

    @command(N_("For managers: end this channel's game, unrated"))
    async def end(self, ctx: Context) -> None:
        await play.end(ctx, await ctx.services.finder.any_open_here(ctx.caller))

    @command(N_("Get a copy of your data"))
    async def data(self, ctx: Context) -> None:
        await account.send_data(ctx)

    @command(N_("Get a copy of your data, and delete it"))
    async def forget(self, ctx: Context) -> None:
        await account.ask_before_forgetting(ctx)

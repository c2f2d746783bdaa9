"""The commands that every game has."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, cast

import discord
from discord import Interaction, app_commands

from bot.actions import archive, learning, lobby, play, starting
from bot.actions.context import Context
from bot.cogs.commands.base import Command, Commands, Field, build_command, command, value_of
from bot.cogs.commands.options import LEVEL_CHOICES, check_invitable, choices, colour_choices
from bot.cogs.commands.start import start_command
from bot.cogs.responder import Responder
from bot.locale import N_, speaking
from bot.rules.contract import State
from bot.rules.errors import Refusal
from bot.rules.notation import tidy_place
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.standings.archive import LAST_PAGE
from bot.sessions.standings.rankings import Ranking
from bot.views.controls import CHOICES_IN_A_MENU
from bot.views.leaderboard import RANKINGS
from bot.views.table import Table, table_of

StateT = TypeVar("StateT", bound=State)
Value = TypeVar("Value", str, int)

_WAYS_TO_REPLAY = {
    "steps": N_("step by step"),
    "animation": N_("as an animation"),
    "review": N_("as a review"),
}


class GameCommands(Commands, Generic[StateT]):
    """The base of each game's commands, to which the game adds its moves. Discord allows 25 in all."""

    game: str

    def __init__(self, responder: Responder) -> None:
        super().__init__(responder)
        assert self.app_command
        self.app_command.add_command(start_command(self.game, responder))
        self.app_command.add_command(self._join_command())

    async def my_turn(self, ctx: Context) -> tuple[Session, StateT]:
        session = await ctx.here(self.game)
        session.check_turn(ctx.caller.user_id)
        return session, cast(StateT, session.state)

    async def suggest(
        self,
        interaction: Interaction,
        typed: str,
        offer: Callable[[Table[StateT]], Iterable[tuple[Value, str]]],
    ) -> list[app_commands.Choice[Value]]:
        """Autocomplete from the values and labels on offer. Only the player to move is offered anything."""
        caller = self.responder.caller_of(interaction)
        with speaking(await self.responder.language_for(interaction)):
            try:
                session = await self.responder.services.finder.open_here(caller, self.game)
                session.check_turn(caller.user_id)
                offered = list(offer(cast("Table[StateT]", table_of(session, session.state.mover))))
            except Refusal:
                return []
        wanted = tidy_place(value_of(str(typed)))
        matching = [
            app_commands.Choice(name=label, value=value) for value, label in offered if wanted in str(value)
        ]
        return matching[:CHOICES_IN_A_MENU]

    def _join_command(self) -> Command:
        """Build `join`, which is made for each game because their colours differ."""

        async def join(ctx: Context, given: dict[str, Any]) -> None:
            session = await ctx.services.finder.to_join_here(ctx.caller, self.game)
            await lobby.join(ctx, session, given["colour"])

        fields = {"colour": Field(str, N_("Your colour"), colour_choices(self.game))}
        return build_command(self.responder, "join", N_("Take a seat in this channel's lobby"), fields, join)

    @command(N_("Leave the lobby, or decline an invitation"))
    async def leave(self, ctx: Context) -> None:
        await lobby.leave(ctx, await ctx.lobby_here(self.game))

    @command(N_("Begin with the players who have joined"))
    async def begin(self, ctx: Context) -> None:
        await lobby.begin(ctx, await ctx.lobby_here(self.game))

    @command(N_("Close your lobby"))
    async def cancel(self, ctx: Context) -> None:
        await lobby.cancel(ctx, await ctx.lobby_here(self.game))

    @command(N_("Invite someone to the lobby, or give a seat to the computer"))
    @app_commands.describe(player=N_("Someone to invite"), computer=N_("The computer's level"))
    @app_commands.choices(computer=LEVEL_CHOICES)
    async def invite(
        self, ctx: Context, player: discord.User | None = None, computer: str | None = None
    ) -> None:
        session = await ctx.lobby_here(self.game)
        if player and not computer:
            await lobby.invite(ctx, session, check_invitable(player))
        elif computer and not player:
            await lobby.change_computers(ctx, session, computer)
        else:
            raise Refusal(SessionFault.INVITE_WHOM)

    @command(N_("Show the board again, at the bottom of the channel"))
    async def board(self, ctx: Context) -> None:
        await play.show_board(ctx, self.game)

    @command(N_("Describe the whole board and your options in words"))
    async def describe(self, ctx: Context) -> None:
        await play.describe(ctx, await ctx.last_begun(self.game))

    @command(N_("Suggest a good move, in an unrated game"))
    async def hint(self, ctx: Context) -> None:
        await play.hint(ctx, await ctx.here(self.game))

    @command(N_("Leave the game at once"))
    async def resign(self, ctx: Context) -> None:
        await play.resign(ctx, await ctx.here(self.game), even_if_rated=True)

    @command(N_("Ask for a rematch of this channel's last game, or agree to one"))
    async def rematch(self, ctx: Context) -> None:
        await starting.rematch(ctx, await ctx.last_begun(self.game))

    @command(N_("Send the record of this channel's running or last game"))
    async def export(self, ctx: Context) -> None:
        await play.export(ctx, await ctx.last_begun(self.game))

    @command(N_("Read the rules"))
    async def rules(self, ctx: Context) -> None:
        await learning.rules(ctx, self.game)

    @command(N_("Learn the game in a few private lessons"))
    async def tutorial(self, ctx: Context) -> None:
        await learning.lesson(ctx, self.game)

    @command(N_("See this server's best players"))
    @app_commands.describe(
        view=N_("Which list"), page=N_("Which page"), season=N_("An earlier season's number")
    )
    @app_commands.choices(view=choices(RANKINGS))
    async def leaderboard(
        self,
        ctx: Context,
        view: str = Ranking.RATING.value,
        page: app_commands.Range[int, 1, LAST_PAGE] = 1,
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        await archive.leaderboard(ctx, self.game, Ranking(view), page, season or 0)

    @command(N_("See a player's statistics"))
    @app_commands.describe(player=N_("Whose, if not your own"))
    async def stats(self, ctx: Context, player: discord.User | None = None) -> None:
        await archive.stats(ctx, self.game, player.id if player else ctx.caller.user_id)

    @command(N_("List a player's finished games"))
    @app_commands.describe(player=N_("Whose, if not your own"))
    async def history(self, ctx: Context, player: discord.User | None = None) -> None:
        await archive.history(ctx, self.game, player.id if player else ctx.caller.user_id)

    @command(N_("Go through a finished game"))
    @app_commands.describe(game=N_("The game's number, if not your latest"), view=N_("How to see it"))
    @app_commands.choices(view=choices(_WAYS_TO_REPLAY))
    async def replay(self, ctx: Context, game: int | None = None, view: str = "steps") -> None:
        session = await ctx.visible(await ctx.services.archive.finished(ctx.caller, self.game, game))
        if view == "animation":
            await archive.post_animation(ctx, session)
        elif view == "review":
            await archive.review(ctx, session)
        else:
            await archive.replay(ctx, session)

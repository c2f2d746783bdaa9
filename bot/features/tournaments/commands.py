"""`/tournament`: organising, entering and following the tournament of a channel."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.actions.context import Context
from bot.cogs.commands.base import Command, Commands, Field, build_command, command
from bot.cogs.commands.options import CLOCK_CHOICES, choices, option_field
from bot.cogs.responder import Responder
from bot.features.tournaments.actions import TournamentActions
from bot.features.tournaments.model.progress import Ruling
from bot.features.tournaments.model.tournament import System
from bot.features.tournaments.pages.words import SYSTEMS
from bot.features.tournaments.service.organising import LONGEST_NAME, TournamentRequest
from bot.locale import N_
from bot.rules.games import GAMES
from bot.rules.options import Number, Option, Switch
from bot.sessions.times import TURN_CLOCKS
from bot.views.games import view_of

_MOST_ROUNDS = 20
_RULINGS = {
    Ruling.WIN: N_("they win"),
    Ruling.LOSS: N_("they lose"),
    Ruling.DRAW: N_("a draw"),
    Ruling.BOTH_LOSE: N_("both lose"),
    Ruling.REPLAY: N_("play it again"),
}
_ORGANISERS = {"anyone": N_("anyone"), "managers": N_("only managers")}


@app_commands.guild_only()
@app_commands.guild_install()
class TournamentCommands(
    Commands, group_name="tournament", group_description=N_("Find the server's champion")
):
    def __init__(self, responder: Responder, actions: TournamentActions) -> None:
        super().__init__(responder)
        self._actions = actions
        assert self.app_command
        self.app_command.add_command(_create_command(responder, actions))

    @command(N_("Enter this channel's tournament"))
    async def join(self, ctx: Context) -> None:
        await self._actions.join(ctx, await self._actions.here(ctx))

    @command(N_("Leave the tournament at once, resigning any game that you are in"))
    async def leave(self, ctx: Context) -> None:
        await self._actions.leave(ctx, await self._actions.here(ctx))

    @command(N_("For the organiser: begin with those who have entered"))
    async def begin(self, ctx: Context) -> None:
        await self._actions.begin(ctx, await self._actions.here(ctx))

    @command(N_("See the standings and this round's games"))
    async def standings(self, ctx: Context) -> None:
        await self._actions.standings(ctx, await self._actions.here(ctx))

    @command(N_("Get all the pairings and results as a file"))
    async def export(self, ctx: Context) -> None:
        await self._actions.export(ctx, await self._actions.here(ctx))

    @command(N_("For the organiser: cancel the tournament at once, and stop its games"))
    async def cancel(self, ctx: Context) -> None:
        await self._actions.cancel(ctx, await self._actions.here(ctx))

    @command(N_("For the organiser: decide how a game counts in the tournament"))
    @app_commands.describe(
        player=N_("One of the game's players"),
        result=N_("How it counts for them"),
        round_number=N_("The round, if it is not their latest game"),
    )
    @app_commands.rename(round_number="round")
    @app_commands.choices(result=choices(_RULINGS))
    async def rule(
        self,
        ctx: Context,
        player: discord.User,
        result: str,
        round_number: Range[int, 1, _MOST_ROUNDS] | None = None,
    ) -> None:
        await self._actions.rule(ctx, player.id, round_number, Ruling(result))

    @command(N_("For the organiser: take a player out of the tournament"))
    @app_commands.describe(player=N_("Whom to take out"))
    async def remove(self, ctx: Context, player: discord.User) -> None:
        await self._actions.remove(ctx, player.id)

    @command(N_("See who may organise tournaments here, or as a manager change it"))
    @app_commands.describe(who=N_("For managers: who may organise"))
    @app_commands.choices(who=choices(_ORGANISERS))
    async def organisers(self, ctx: Context, who: str | None = None) -> None:
        await self._actions.organisers(ctx, None if who is None else who == "managers")


def _create_command(responder: Responder, actions: TournamentActions) -> Command:
    """Build `/tournament create`, with its own options followed by those that the games declare."""
    games = choices({game: view_of(game).title for game in GAMES})
    fields = {
        "game": Field(str, N_("Which game"), games, is_required=True),
        "system": Field(str, N_("Swiss (the default), round robin or knockout"), choices(SYSTEMS)),
        "rounds": Field(
            Range[int, 1, _MOST_ROUNDS],
            N_("How many rounds a Swiss has. By default, enough to find one winner"),
        ),
        "clock": Field(str, N_("The time for each turn"), CLOCK_CHOICES),
        "name": Field(Range[str, 1, LONGEST_NAME], N_("What to call it")),
        "starts": Field(str, N_("When it begins by itself, as in: in 2 hours, or 20:00 UTC")),
    }
    options = {f"game_{each.name}" if each.name in fields else each.name: each for each in _options_for_two()}
    fields |= {key: _field(option) for key, option in options.items()}

    async def create(ctx: Context, given: dict[str, Any]) -> None:
        chosen = {option.name: given[key] for key, option in options.items() if given[key] is not None}
        system, clock = System(given["system"] or System.SWISS), TURN_CLOCKS.get(given["clock"])
        request = TournamentRequest(
            given["game"], chosen, system, given["rounds"], clock, given["name"], given["starts"]
        )
        await actions.create(ctx, request)

    return build_command(responder, "create", N_("Organise a tournament in this channel"), fields, create)


def _options_for_two() -> list[Option]:
    return [
        option
        for game in GAMES.values()
        for option in game.options
        if not isinstance(option, Switch) or 2 in game.seat_counts({option.name: not option.default})
    ]


def _field(option: Option) -> Field:
    if isinstance(option, Number):
        return Field(Range[int, option.allowed[0], option.allowed[-1]], option.description)
    return option_field(option)

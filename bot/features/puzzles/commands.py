"""`/games puzzle`."""

from discord import Interaction, app_commands

from bot.cogs.commands.base import Command
from bot.cogs.commands.options import choices
from bot.cogs.responder import Responder
from bot.features.puzzles.actions import PuzzleActions
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS
from bot.locale import N_
from bot.views.games import view_of


def puzzle_command(responder: Responder, actions: PuzzleActions) -> Command:
    @app_commands.command(description=N_("Solve today's puzzle, in private"))
    @app_commands.describe(game=N_("Which game's puzzle. Leave it out to see them all, and your streaks"))
    @app_commands.choices(game=choices({name: view_of(name).title for name in PUZZLE_GENERATORS}))
    async def puzzle(interaction: Interaction, game: str | None = None) -> None:
        await responder.answer(
            interaction, lambda ctx: actions.show(ctx, game) if game else actions.overview(ctx)
        )

    return puzzle

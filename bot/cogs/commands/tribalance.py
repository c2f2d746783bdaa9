"""`/tribalance`."""

from collections.abc import Iterator

from discord import Interaction, app_commands

from bot.actions import play
from bot.actions.context import Context
from bot.cogs.commands.base import command
from bot.cogs.commands.shared import GameCommands
from bot.locale import N_
from bot.rules.tribalance.board import read_space
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import PlacePiece, TribalanceState
from bot.views.table import Table
from bot.views.tribalance.controls import format_worth, may_stay


class TribalanceCommands(
    GameCommands[TribalanceState],
    group_name=TRIBALANCE.name,
    group_description=N_("Balance numbered pieces on a tipping board"),
):
    game = TRIBALANCE.name

    @command(N_("Put one of your pieces on a space"))
    @app_commands.describe(piece=N_("The number on the piece"), space=N_("A free space, such as G1"))
    async def place(self, ctx: Context, piece: int, space: str) -> None:
        session, _state = await self.my_turn(ctx)
        await play.play(ctx, session, [PlacePiece(piece, read_space(space))])

    @place.autocomplete("piece")
    async def _pieces(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        def in_hand(table: Table[TribalanceState]) -> Iterator[tuple[int, str]]:
            return ((piece, str(piece)) for piece in table.state.playable_pieces)

        return await self.suggest(interaction, typed, in_hand)

    @place.autocomplete("space")
    async def _spaces(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        piece = interaction.namespace.piece

        def free(table: Table[TribalanceState]) -> Iterator[tuple[str, str]]:
            state = table.state
            if piece not in state.hand(state.mover):
                return ((space.name, f"{space.name} · ×{space.value}") for space in state.free_spaces)
            # Discord shows 25, so the hopeless ones go last.
            spaces = sorted(state.free_spaces, key=lambda space: not may_stay(table, piece, space))
            return ((space.name, f"{space.name} · {format_worth(table, piece, space)}") for space in spaces)

        return await self.suggest(interaction, typed, free)

"""`/pipeline`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.actions import play
from bot.actions.context import Context
from bot.cogs.commands.base import command
from bot.cogs.commands.options import choices
from bot.cogs.commands.shared import GameCommands
from bot.locale import N_
from bot.rules.errors import IllegalMove
from bot.rules.pipeline.faults import PipelineFault
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import read_square
from bot.rules.pipeline.moves import Catch, End, Flip, PlacePiece, Role, Turn, Walk, read_role
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline import suggestions
from bot.views.pipeline.focus import Focus, walking
from bot.views.pipeline.words import ROLES

_ROLES = choices(ROLES)
_CATCHERS = [choice for choice in _ROLES if choice.value != Role.WORKER]


class PipelineCommands(
    GameCommands[PipelineState],
    group_name=PIPELINE.name,
    group_description=N_("Turn tiles to build a pipeline"),
):
    game = PIPELINE.name

    @command(N_("Place a piece face down. Only you see this command"), is_secret=True)
    @app_commands.describe(role=N_("Which piece"), square=N_("A free square, such as C3"))
    @app_commands.choices(role=_ROLES)
    async def place(self, ctx: Context, role: str, square: str) -> None:
        session, _state = await self.my_turn(ctx)
        await play.play(ctx, session, [PlacePiece(read_role(role), read_square(square))])

    @command(N_("Move a piece as far as the die shows"))
    @app_commands.describe(role=N_("Which piece"), square=N_("Where it ends"))
    @app_commands.choices(role=_ROLES)
    async def move(self, ctx: Context, role: str, square: str) -> None:
        session, _state = await self.my_turn(ctx)
        await play.play(ctx, session, [Walk(read_role(role), read_square(square))])

    @command(N_("Choose a tile beside your worker, flipping it if it is face down"))
    @app_commands.describe(square=N_("The tile's square"))
    async def work(self, ctx: Context, square: str) -> None:
        session, state = await self.my_turn(ctx)
        if state.tiles[chosen := read_square(square)] is None:
            await play.play(ctx, session, [Flip(chosen)])
        else:
            await play.pick_up(ctx, session, str(Focus(tile=chosen)))

    @command(N_("Turn the tile that you have chosen"))
    @app_commands.describe(quarters=N_("Quarter turns clockwise, from 0 to 3"))
    async def turn(self, ctx: Context, quarters: int) -> None:
        session, state = await self.my_turn(ctx)
        focus = Focus.of(state, session.focus)
        if focus.tile is None:
            raise IllegalMove(PipelineFault.NO_TILE_CHOSEN)
        await play.play(ctx, session, [*walking(focus.walk_to), Turn(focus.tile, quarters)])

    @command(N_("Catch a piece, and send it to a corner"))
    @app_commands.describe(
        role=N_("The piece that catches"),
        square=N_("Where the other piece stands"),
        corner=N_("A free corner"),
    )
    @app_commands.choices(role=_CATCHERS)
    async def catch(self, ctx: Context, role: str, square: str, corner: str) -> None:
        session, _state = await self.my_turn(ctx)
        await play.play(ctx, session, [Catch(read_role(role), read_square(square), read_square(corner))])

    @command(N_("Take back your last step, as far as the roll or your flip"))
    async def undo(self, ctx: Context) -> None:
        session = await ctx.here(self.game)
        await play.take_back(ctx, session, session.position_number)

    @command(N_("End your turn"))
    async def end(self, ctx: Context) -> None:
        session, _state = await self.my_turn(ctx)
        await play.play(ctx, session, [End()])

    @place.autocomplete("square")
    async def _free_squares(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, typed, suggestions.free_squares)

    @move.autocomplete("square")
    async def _walks(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        role = interaction.namespace.role or Role.WORKER
        return await self.suggest(interaction, typed, lambda table: suggestions.walks(table, read_role(role)))

    @work.autocomplete("square")
    async def _tiles(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, typed, suggestions.tiles)

    @turn.autocomplete("quarters")
    async def _rotations(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await self.suggest(interaction, typed, suggestions.rotations)

    @catch.autocomplete("square")
    async def _prey(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        role = interaction.namespace.role
        return await self.suggest(interaction, typed, lambda table: suggestions.prey(table, role))

    @catch.autocomplete("corner")
    async def _corners(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, typed, suggestions.corners)

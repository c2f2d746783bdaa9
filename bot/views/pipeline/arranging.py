"""Two-seat positions laid out directly, for teaching."""

from dataclasses import replace

from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import read_square
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import deck


def arranged(*, first: str = "", second: str = "", tiles: str = "", die: int | None = None) -> PipelineState:
    """Seat 1 is to move.

    `first` and `second` give the squares of each seat's worker, saboteur and guard, with `-` for one that is
    left out. Each of `tiles` is like `C4:54/2`: on C4, tile 54, turned two quarters.
    """
    state = replace(PIPELINE.start(2), setting_up=False, die=die)
    for laid in tiles.split():
        square, number, quarters = laid.replace("/", ":").split(":")
        tile = deck(state.seats)[int(number)].turned(int(quarters))
        state = replace(state, tiles=state.tiles_with(read_square(square), tile))
    pieces = (
        Piece(seat, role, read_square(square))
        for seat, squares in enumerate((first, second), 1)
        for role, square in zip(state.variant.roles, squares.split(), strict=False)
        if square != "-"
    )
    return replace(state, pieces=tuple(pieces), progress=state.progress_with(state.tiles))

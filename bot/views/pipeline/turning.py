"""A tile that is being turned: every way at once under the board, or one way at a time in its place.

Without previews a picture shows how the pipes would lie, but not what that would come to.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.pipeline.grid import AROUND, SQUARES, Square
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.scenes import best_pipelines, board_scene, emphases_of, faces_of
from rendering.pipeline.scene import BoardScene, Face, Forecast, Rotation, Turning


def with_rotations(
    state: PipelineState, colours: Sequence[str], square: Square, *, previews: bool = True
) -> BoardScene:
    scene, tile = board_scene(state, colours, tile=square), state.tiles[square]
    if tile is None or tile.is_blank:
        return scene
    seats = [state.mover, *(seat for seat in state.seats_after(state.mover) if seat != state.mover)]

    def rotation(quarters: int) -> Rotation:
        turned = _turned(state, square, quarters, previews=previews)
        forecasts = tuple(
            Forecast(colours[seat - 1], turned.progress[seat - 1], change)
            for seat in (seats if previews else ())
            if (change := turned.progress[seat - 1] - state.progress[seat - 1]) or seat == state.mover
        )
        around = [square, *AROUND[square].values()]
        return Rotation(quarters, _faces(turned, turned if previews else state, colours, around), forecasts)

    return replace(scene, turning=Turning(square, tuple(map(rotation, state.quarters_for(square)))))


def turned_in_place(
    state: PipelineState, colours: Sequence[str], square: Square, quarters: int, *, previews: bool = True
) -> BoardScene:
    turned = _turned(state, square, quarters, previews=previews)
    scene = board_scene(turned, colours, tile=square)
    if previews:
        return scene
    return replace(scene, board=replace(scene.board, faces=_faces(turned, state, colours, SQUARES)))


def _turned(state: PipelineState, square: Square, quarters: int, *, previews: bool) -> PipelineState:
    if (tile := state.tiles[square]) is None:
        return state
    tiles = state.tiles_with(square, tile.turned(quarters))
    return replace(state, tiles=tiles, progress=state.progress_with(tiles) if previews else state.progress)


def _faces(
    state: PipelineState, bold_as_in: PipelineState, colours: Sequence[str], squares: Sequence[Square]
) -> tuple[Face, ...]:
    best = best_pipelines(bold_as_in, state.seats_after(state.mover))
    return faces_of(state, colours, emphases_of(state, best), squares)

"""What autocomplete offers the player to move: each value, with its label."""

from collections.abc import Iterable

from bot.rules.pipeline.grid import NAMES, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.controls import by_name
from bot.views.pipeline.focus import Focus, chases
from bot.views.pipeline.words import progress_by_rotation, tell_progress, tell_tile
from bot.views.table import Table


def free_squares(table: Table[PipelineState]) -> list[tuple[str, str]]:
    return _named(table.state.free_squares if table.state.setting_up else ())


def walks(table: Table[PipelineState], role: Role) -> list[tuple[str, str]]:
    can_walk = role in table.state.variant.roles and table.state.flipped is None
    return _named(table.state.walks(role) if can_walk else ())


def tiles(table: Table[PipelineState]) -> list[tuple[str, str]]:
    squares = [] if table.state.setting_up else by_name(table.state.workable_squares())
    return [(NAMES[square], f"{NAMES[square]} · {tell_tile(table, square)}") for square in squares]


def rotations(table: Table[PipelineState]) -> list[tuple[int, str]]:
    state = table.state
    if (square := Focus.of(state, table.focus).tile) is None:
        return []
    progress = progress_by_rotation(state, square)
    return [(quarters, f"{quarters} · {tell_progress(state, own)}") for quarters, own in progress.items()]


def prey(table: Table[PipelineState], role: str | None) -> list[tuple[str, str]]:
    """What can be caught without a walk, by this role or, before one is chosen, by any."""
    possible = [] if table.state.setting_up or table.state.flipped is not None else chases(table.state)
    return _named({chase.prey for chase in possible if chase.walk_to is None and role in (None, chase.role)})


def corners(table: Table[PipelineState]) -> list[tuple[str, str]]:
    return _named(table.state.free_corners)


def _named(squares: Iterable[Square]) -> list[tuple[str, str]]:
    return [(NAMES[square], NAMES[square]) for square in by_name(squares)]

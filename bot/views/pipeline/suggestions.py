"""What autocomplete offers the player to move: each value, with its label."""

from collections.abc import Iterable

from bot.computer.pipeline.prospects import prospects_of
from bot.rules.pipeline.grid import NAMES, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.controls import by_name
from bot.views.pipeline.focus import Focus, chases
from bot.views.pipeline.previews import format_job, format_rotation, format_walk, joined
from bot.views.table import Table


def free_squares(table: Table[PipelineState]) -> list[tuple[str, str]]:
    return _named(table.state.free_squares if table.state.setting_up else ())


def walks(table: Table[PipelineState], role: Role) -> list[tuple[str, str]]:
    can_walk = role in table.state.variant.roles and table.state.flipped is None
    ends = by_name(table.state.walks(role)) if can_walk else []
    return [(NAMES[end], joined(NAMES[end], format_walk(table, role, end))) for end in ends]


def tiles(table: Table[PipelineState]) -> list[tuple[str, str]]:
    jobs = (job for job in prospects_of(table.state).jobs if job.walk_to is None)
    return [(NAMES[job.square], joined(NAMES[job.square], format_job(table, job))) for job in jobs]


def rotations(table: Table[PipelineState]) -> list[tuple[int, str]]:
    state = table.state
    if (square := Focus.of(state, table.focus).tile) is None or state.tiles[square] is None:
        return []
    return [
        (each, joined(str(each), format_rotation(table, square, each))) for each in state.quarters_for(square)
    ]


def prey(table: Table[PipelineState], role: str | None) -> list[tuple[str, str]]:
    """What can be caught without a walk, by this role or, before one is chosen, by any."""
    possible = [] if table.state.setting_up or table.state.flipped is not None else chases(table.state)
    return _named({chase.prey for chase in possible if chase.walk_to is None and role in (None, chase.role)})


def corners(table: Table[PipelineState]) -> list[tuple[str, str]]:
    return _named(table.state.free_corners)


def _named(squares: Iterable[Square]) -> list[tuple[str, str]]:
    return [(NAMES[square], NAMES[square]) for square in by_name(squares)]

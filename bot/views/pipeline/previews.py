"""What each choice would do, in few enough words for a button or a menu."""

from collections.abc import Mapping

from bot.computer.pipeline.prospects import Job, prospects_of
from bot.locale import _, ngettext
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import AROUND, BESIDE, NAMES, Square, distance
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.words import owned, progress_after, tell_progress
from bot.views.table import Table
from bot.views.words import percent

_LONGEST = 100


def joined(*parts: str | None) -> str:
    """As many of the parts as a menu has room for."""
    text = ""
    for part in filter(None, parts):
        if len(longer := f"{text} · {part}" if text else part) <= _LONGEST:
            text = longer
    return text


def jobs_of(table: Table[PipelineState]) -> list[Job]:
    """Best first. In a puzzle that would tell, and a flip would be luck."""
    jobs = prospects_of(table.state).jobs
    if table.previews:
        return jobs
    return sorted((job for job in jobs if table.state.tiles[job.square]), key=lambda job: NAMES[job.square])


def tell_job(table: Table[PipelineState], job: Job) -> str:
    state = table.state
    if not table.previews:
        return ""
    if job.reaches:
        changes = _tell_changes(table, job.reaches)
        return changes if job.chance == 1 else f"{changes} ({percent(job.chance)})"
    if state.mover in job.loose_ends:
        return _("next to a pipe of yours")
    if job.loose_ends:
        return _("in {colour}'s way").format(colour=table.colour(job.loose_ends[0]))
    return _("no change in progress") if state.tiles[job.square] else _("away from your pipes")


def tell_stand(table: Table[PipelineState], walk_to: Square | None) -> str:
    """Where the worker does a job from."""
    if walk_to is None:
        return _("From where the worker stands")
    walk = _("The worker walks to {square}").format(square=NAMES[walk_to])
    return joined(walk, tell_danger(table, Role.WORKER, walk_to))


def tell_danger(table: Table[PipelineState], role: Role, square: Square) -> str | None:
    if role is Role.GUARD or not table.previews:
        return None
    if chance := prospects_of(table.state).danger(role, square):
        return "⚠️ " + _("{chance} risk of being caught").format(chance=percent(chance))
    return _("safe")


def tell_walk(table: Table[PipelineState], role: Role, end: Square) -> str:
    state, opens = table.state, None
    if not table.previews:
        return ""
    if role is Role.WORKER:
        if job := next(
            (job for job in prospects_of(state).jobs if job.worth > 0 and job.square in AROUND[end].values()),
            None,
        ):
            opens = f"{NAMES[job.square]}: {tell_job(table, job)}"
    elif prey := min(state.prey_of(role), key=lambda prey: distance(prey.square, end), default=None):
        if prey.square in BESIDE[end] and role not in state.acted and set(state.free_corners) - {end}:
            opens = "🎯 " + _("Then you can catch {victim}").format(victim=tell_piece(table, prey))
        else:
            steps = distance(prey.square, end)
            words = ngettext("{count} step from {victim}", "{count} steps from {victim}", steps)
            opens = words.format(count=steps, victim=tell_piece(table, prey))
    return joined(tell_danger(table, role, end), opens)


def tell_rotation(table: Table[PipelineState], square: Square, quarters: int) -> str:
    """The mover's progress, and any other that changes."""
    state = table.state
    if not table.previews:
        return ""
    after = progress_after(state, square, quarters)
    own = tell_progress(state, after[state.mover - 1])
    others = {
        seat: after[seat - 1]
        for seat in state.seats_after(state.mover)
        if seat != state.mover and after[seat - 1] != state.progress[seat - 1]
    }
    return joined(
        f"{own} 🏆" if after[state.mover - 1] >= state.variant.target else own, _tell_changes(table, others)
    )


def steps_back(state: PipelineState, prey: Piece, corner: Square) -> int:
    """How far a corner is from where a caught piece wants to be: its pipeline, or else the mover's worker."""
    if prey.role is Role.WORKER:
        return min(distance(corner, square) for square in state.best_pipeline(prey.seat) or [prey.square])
    return distance(corner, state.square_of(Role.WORKER))


def tell_piece(table: Table[PipelineState], piece: Piece) -> str:
    assert piece.role
    return owned(piece.role, table.colour(piece.seat))


def _tell_changes(table: Table[PipelineState], progress: Mapping[Seat, int]) -> str:
    state = table.state

    def tell(seat: Seat, after: int) -> str:
        who = _("you") if seat == state.mover else table.colour(seat)
        return f"{who} {state.progress[seat - 1]}→{after}{' 🏆' if after >= state.variant.target else ''}"

    return ", ".join(tell(seat, after) for seat, after in progress.items())

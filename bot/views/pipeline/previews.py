"""What each choice would do, in few enough words for a button or a menu."""

from collections.abc import Sequence

from bot.computer.pipeline.prospects import Effect, Job, prospects_of, walk_ends
from bot.computer.pipeline.risk import Risk, risk_to
from bot.locale import _, ngettext
from bot.rules.contract import Move, Seat
from bot.rules.pipeline.grid import AROUND, BESIDE, NAMES, SIZE, Square, distance
from bot.rules.pipeline.moves import End, Role, Walk
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.focus import Chase, walked
from bot.views.pipeline.words import format_progress, owned
from bot.views.table import Table
from bot.views.words import percent

_LONGEST_CHOICE, LONGEST_BUTTON = 100, 80
_CATCH_WORTH = 3
"""Roughly, in tiles of progress."""


def joined(*parts: str | None, most: int = _LONGEST_CHOICE) -> str:
    """As many of the parts as there is room for."""
    text = ""
    for part in filter(None, parts):
        if len(longer := f"{text} · {part}" if text else part) <= most:
            text = longer
    return text


def jobs_of(table: Table[PipelineState]) -> list[Job]:
    """Best first. In a puzzle that would tell, and a flip would be luck."""
    jobs = prospects_of(table.state).jobs
    if table.previews:
        return jobs
    return sorted((job for job in jobs if table.state.tiles[job.square]), key=lambda job: NAMES[job.square])


def format_job(table: Table[PipelineState], job: Job) -> str:
    state = table.state
    if not table.previews:
        return ""
    if job.effect.changes:
        changes = _format_changes(table, job.effect)
        return changes if job.chance == 1 else f"{changes} ({percent(job.chance)})"
    if state.mover in job.loose_ends:
        return _("next to a pipe of yours")
    if job.loose_ends and job.loose_ends[0] in state.side_of(state.mover):
        return _("next to a pipe of your partner's")
    if job.loose_ends:
        return _("in {colour}'s way").format(colour=table.colour(job.loose_ends[0]))
    return _("at best no change") if state.tiles[job.square] else _("away from your pipes")


def format_stand(table: Table[PipelineState], walk_to: Square | None) -> str:
    """Where the worker does a job from."""
    if walk_to is None:
        return _("From where the worker stands")
    walk = _("The worker walks to {square}").format(square=NAMES[walk_to])
    return joined(walk, format_danger(table, Role.WORKER, walk_to))


def format_danger(table: Table[PipelineState], role: Role, square: Square) -> str | None:
    if role is Role.GUARD or not table.previews:
        return None
    return format_risk(prospects_of(table.state).risk(role, square))


def format_danger_after(table: Table[PipelineState], chase: Chase) -> str | None:
    """The risk to the catcher once its prey is gone, whichever corner that is sent to."""
    if chase.role is Role.GUARD or not table.previews:
        return None
    corners = chase.arrived(table.state).free_corners
    risks = {risk_to(table.state.after(chase.moves(corner)), chase.role) for corner in corners}
    return format_risk(max(risks) if len(risks) == 1 else Risk(max(risks).chance, is_exact=False))


def format_risk(risk: Risk) -> str:
    if not risk.chance:
        return _("safe")
    words = _("{chance} risk of being caught") if risk.is_exact else _("up to {chance} risk of being caught")
    return "⚠️ " + words.format(chance=percent(risk.percent / 100))


def format_risk_briefly(table: Table[PipelineState], role: Role, square: Square) -> str | None:
    """For a button, which says nothing of a guard, or of anything in a puzzle."""
    if role is Role.GUARD or not table.previews:
        return None
    risk = prospects_of(table.state).risk(role, square)
    return f"⚠️ {'' if risk.is_exact else '≤'}{percent(risk.percent / 100)}" if risk.chance else _("safe")


def best_walks(table: Table[PipelineState], role: Role) -> list[Square]:
    """Best first, judged by the risk and by what the piece could then do. In a puzzle that would tell."""
    state, prospects = table.state, prospects_of(table.state)

    def worth(end: Square) -> float:
        if role is Role.WORKER:
            jobs = (job.worth for job in prospects.jobs if job.square in AROUND[end].values())
            chances = max(jobs, default=0)
        else:
            steps = min((distance(prey.square, end) for prey in state.prey_of(role)), default=0)
            chances = _CATCH_WORTH * (steps == 1 and role not in state.acted) - steps / SIZE
        return chances - _CATCH_WORTH * prospects.risk(role, end).chance

    return sorted(walk_ends(state, role), key=worth, reverse=True) if table.previews else []


def format_walk(table: Table[PipelineState], role: Role, end: Square) -> str:
    state, opens = table.state, None
    ending = format_ending(state, [Walk(role, end)])
    if not table.previews:
        return ending or ""
    if role is Role.WORKER:
        if job := next(
            (job for job in prospects_of(state).jobs if job.worth > 0 and job.square in AROUND[end].values()),
            None,
        ):
            opens = f"{NAMES[job.square]}: {format_job(table, job)}"
    elif prey := min(state.prey_of(role), key=lambda prey: distance(prey.square, end), default=None):
        if prey.square in BESIDE[end] and role not in state.acted and walked(state, end, role).free_corners:
            opens = "🎯 " + _("Then you can catch {victim}").format(victim=format_piece(table, prey))
        else:
            steps = distance(prey.square, end)
            words = ngettext("{count} step from {victim}", "{count} steps from {victim}", steps)
            opens = words.format(count=steps, victim=format_piece(table, prey))
    return joined(format_danger(table, role, end), ending, opens)


def format_rotation(table: Table[PipelineState], square: Square, quarters: int) -> str:
    """The mover's progress, and any other that changes."""
    state = table.state
    if not table.previews:
        return ""
    effect = prospects_of(state).effect(square, quarters)
    own = effect.changes.get(state.mover, state.progress[state.mover - 1])
    return joined(
        format_progress(state, own) + _trophy(state, effect, state.mover),
        _format_changes(table, effect, but_for=state.mover),
    )


def is_good(state: PipelineState, effect: Effect) -> bool | None:
    """Whether a rotation helps or harms the mover's side. None if it does neither, or both."""
    side = state.side_of(state.mover)
    gain = sum(after - state.progress[seat - 1] for seat, after in effect.changes.items() if seat in side)
    if effect.winners:
        return state.mover in effect.winners
    if gain < 0:
        return None if effect.worth > 0 else False
    return True if gain or effect.worth > 0 else None


def ends_turn(state: PipelineState, moves: Sequence[Move]) -> bool:
    """Whether nothing is left to do after these steps, so that the turn passes with no way to undo them."""
    return isinstance(state.after(moves).forced_move(), End)


def format_ending(state: PipelineState, moves: Sequence[Move]) -> str | None:
    return _("ends your turn") if ends_turn(state, moves) else None


def steps_back(state: PipelineState, prey: Piece, corner: Square) -> int:
    """How far a corner is from where a caught piece wants to be: its pipeline, or else the mover's worker."""
    if prey.role is Role.WORKER:
        return min(distance(corner, square) for square in state.best_pipeline(prey.seat) or [prey.square])
    return distance(corner, state.square_of(Role.WORKER))


def format_piece(table: Table[PipelineState], piece: Piece) -> str:
    assert piece.role
    return owned(piece.role, table.colour(piece.seat))


def _format_changes(table: Table[PipelineState], effect: Effect, but_for: Seat | None = None) -> str:
    state = table.state

    def tell(seat: Seat, after: int) -> str:
        who = _("you") if seat == state.mover else table.colour(seat)
        return f"{who} {state.progress[seat - 1]}→{after}{_trophy(state, effect, seat)}"

    return ", ".join(tell(seat, after) for seat, after in effect.changes.items() if seat != but_for)


def _trophy(state: PipelineState, effect: Effect, seat: Seat) -> str:
    """Only for a pipeline that wins: when two are finished at once, one of them may not."""
    return " 🏆" if seat in effect.winners and effect.changes.get(seat, 0) >= state.variant.target else ""

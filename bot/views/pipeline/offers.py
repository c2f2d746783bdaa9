"""The picture for someone who is choosing: the position, with their choices or a hint marked on it.

Without previews it shows what can be done, but not what that would come to.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.computer.pipeline.prospects import Job, prospects_of, walk_ends
from bot.locale import _
from bot.rules.contract import Move
from bot.rules.pipeline.grid import NAMES, Square
from bot.rules.pipeline.moves import Catch, Flip, PlacePiece, Role, Roll, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.views.pipeline.advice import key_step
from bot.views.pipeline.focus import Focus, chases, walking
from bot.views.pipeline.previews import is_good, jobs_of
from bot.views.pipeline.scenes import ICONS, board_scene, faces_of
from bot.views.table import Table
from rendering.pipeline.scene import (
    BoardContents,
    BoardScene,
    Candidate,
    Forecast,
    Mark,
    Marker,
    PlannedStep,
    Rotation,
    Sign,
    Token,
    Turning,
)


def scene(table: Table[PipelineState], mark: Sequence[Move] = ()) -> BoardScene:
    plain, state = board_scene(table), table.state
    if not mark and (state.die is None or table.viewer not in (None, state.to_move) or state.outcome):
        return plain
    focus = Focus.of(state, table.focus)
    board = _hinted(table, plain.board, mark) if mark else _offering(table, plain.board, focus)
    is_turning = not mark and focus.tile is not None and state.tiles[focus.tile]
    return replace(
        plain,
        board=replace(board, names_squares=bool(mark) or not table.can_tap),
        legend=(*plain.legend, *_signs(state, focus, board)),
        turning=_turning(table, focus.tile) if is_turning and focus.tile is not None else None,
    )


def compared(table: Table[PipelineState], played: Sequence[Move], better: Sequence[Move]) -> BoardScene:
    """A flip that both turns make is shown as made, since what follows it depends on its tile."""
    flip = next((index for index, move in enumerate(played, 1) if isinstance(move, Flip)), 0)
    start = 0 if better and better[:flip] != played[:flip] else flip
    table = replace(table, state=table.state.after(played[:start]))
    plain, better_steps = board_scene(table), _plan(table, better[start:])
    other_steps = tuple(step for step in _plan(table, played[start:]) if step not in better_steps)

    def marked(key: Flip | Turn | Catch | Walk | None, words: str) -> tuple[int, str]:
        square = key.square if key else table.state.square_of(Role.WORKER)
        return square, f"{words}: {NAMES[square] if key else _('End turn')}"

    candidates = [Candidate(other_steps, *marked(key_step(played, better), _("Played")), is_better=False)]
    if better:
        candidates.append(
            Candidate(better_steps, *marked(key_step(better, played), _("Better")), is_better=True)
        )
    board = BoardContents(plain.board.faces, plain.board.tokens, candidates=tuple(candidates))
    return replace(plain, board=board)


def _offering(table: Table[PipelineState], board: BoardContents, focus: Focus) -> BoardContents:
    """Once something is picked up, the last turn's marks would only be in the way."""
    state, plan = table.state, []
    if focus.tile is not None:
        marks, prey, plan = [Marker(focus.tile, Mark.CHOSEN)], set(), walking(focus.walk_to)
    elif chase := focus.chase:
        marks = [Marker(corner, Mark.FREE_CORNER) for corner in chase.arrived(state).free_corners]
        prey, plan = {chase.prey}, walking(chase.walk_to, chase.role)
    elif role := focus.role:
        marks = [Marker(end, Mark.WALK, _risk(table, role, end)) for end in walk_ends(state, role)]
        marks.append(Marker(state.square_of(role), Mark.CHOSEN))
        prey = {chase.prey for chase in chases(state) if chase.role is role}
    else:
        # A tap on the worker's own square picks it up.
        jobs = (job for job in jobs_of(table) if not (table.can_tap and job.square in state.occupied))
        marks = [Marker(job.square, Mark.WORK, gain=_gain(table, job)) for job in jobs]
        prey = {chase.prey for chase in chases(state)}
    if focus not in (Focus(), Focus(is_ending=True)):
        board = BoardContents(board.faces, board.tokens, plan=_plan(table, plan))
    tokens = tuple(token._replace(is_prey=token.square in prey) for token in board.tokens)
    return replace(board, tokens=tokens, marks=tuple(marks))


def _hinted(table: Table[PipelineState], board: BoardContents, moves: Sequence[Move]) -> BoardContents:
    plan = _plan(table, moves)
    squares = dict.fromkeys(square for step in plan for square in (step.path[-1], step.corner))
    marks = tuple(Marker(square, Mark.HINT) for square in squares if square is not None)
    return BoardContents(board.faces, board.tokens, marks, plan=plan)


def _risk(table: Table[PipelineState], role: Role, end: Square) -> int | None:
    return prospects_of(table.state).risk(role, end).percent if table.previews else None


def _gain(table: Table[PipelineState], job: Job) -> str:
    """A first tile adds to no pipeline, and would mark the whole board."""
    state = table.state
    builders = [seat for seat in state.side_of(state.mover) if state.progress[seat - 1]]
    changes = job.effect.changes
    gain = sum(changes[seat] - state.progress[seat - 1] for seat in builders if seat in changes)
    return f"+{gain}{'' if job.chance == 1 else '?'}" if table.previews and gain > 0 else ""


def _signs(state: PipelineState, focus: Focus, board: BoardContents) -> Iterator[tuple[Sign, str]]:
    if any(marker.mark is Mark.WORK for marker in board.marks):
        yield Sign.WORK, _("Work")
    if any(marker.gain for marker in board.marks):
        yield Sign.GAIN, _("Gain")
    if any(marker.risk == 0 for marker in board.marks):
        yield Sign.SAFE, _("Safe")
    if focus.role and (risky := [Square(marker.square) for marker in board.marks if marker.risk]):
        is_exact = all(prospects_of(state).risk(focus.role, square).is_exact for square in risky)
        yield Sign.RISK, _("Risk") if is_exact else _("Risk, at most")
    if any(token.is_prey for token in board.tokens):
        yield Sign.PREY, _("Catch")


def _turning(table: Table[PipelineState], square: Square) -> Turning:
    state, tile = table.state, table.state.tiles[square]
    assert tile

    def rotation(quarters: int) -> Rotation:
        turned = replace(state, tiles=state.tiles_with(square, tile.turned(quarters)))
        judged = turned if table.previews else state
        (face,) = faces_of(replace(table, state=judged), turned.tiles, [square])
        assert face
        if not table.previews:
            return Rotation(quarters, face, ())
        effect = prospects_of(state).effect(square, quarters)
        forecasts = tuple(
            Forecast(table.colours[seat - 1], after, after - state.progress[seat - 1])
            for seat, after in {state.mover: state.progress[state.mover - 1], **effect.changes}.items()
        )
        return Rotation(quarters, face, forecasts, is_good(state, effect))

    return Turning(square, tuple(map(rotation, state.quarters_for(square))))


def _plan(table: Table[PipelineState], moves: Sequence[Move]) -> tuple[PlannedStep, ...]:
    # Only pieces get in the way of a walk, so the tiles are left alone: a suggested flip has no face yet.
    state, colour = replace(table.state, flipped=None), table.colours[table.state.mover - 1]
    steps: list[PlannedStep] = []
    for move in moves:
        match move:
            case PlacePiece():
                steps.append(PlannedStep((move.square,), piece=Token(move.square, colour, ICONS[move.role])))
            case Roll(pips=int()):
                state = replace(state, die=move.pips)
            case Walk():
                path = state.walks(move.role, (move.square,)).get(move.square, (move.square,))
                steps.append(PlannedStep(path, piece=Token(move.square, colour, ICONS[move.role])))
                state = state.play(move)
            case Flip():
                steps.append(PlannedStep((move.square,)))
            case Turn():
                if steps[-1:] == [PlannedStep((move.square,))]:
                    steps.pop()
                steps.append(PlannedStep((move.square,), quarters=move.quarters))
            case Catch():
                steps.append(PlannedStep((move.square,), corner=move.corner))
                state = state.play(move)
    return tuple(steps)

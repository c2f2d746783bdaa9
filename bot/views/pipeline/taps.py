"""Playing on the picture: a piece and a square, a tile as often as it must turn, or the prey and a corner."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.computer.pipeline.prospects import Job, walk_ends
from bot.locale import _
from bot.rules.contract import Move
from bot.rules.pipeline.grid import NAMES, Square
from bot.rules.pipeline.moves import Catch, Flip, Place, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.views.controls import Button, Row, Style, Tap, Taps
from bot.views.pipeline import controls as buttons
from bot.views.pipeline.focus import Focus, chases, walking
from bot.views.pipeline.previews import jobs_of, joined, tell_job, tell_rotation, tell_stand, tell_walk
from bot.views.pipeline.story import tell_moves
from bot.views.pipeline.words import tell_quarters, the
from bot.views.table import Table, focusing, playing


def prompt(table: Table[PipelineState]) -> str:
    state, focus = table.state, Focus.of(table.state, table.focus)
    if state.setting_up:
        words = _("Tap a square for **{role}**. Only you can see your roles for now.")
        return words.format(role=the(_role_to_place(state, focus)))
    if focus.role in state.moved and any(chase.role is focus.role for chase in chases(state)):
        return _("Tap the piece to catch.")
    if focus.tile is None:
        return buttons.prompt(table)
    if state.tiles[focus.tile] is None:
        words = _("Tap **{square}** again to flip it. A flip cannot be undone.")
    else:
        words = _("Tap **{square}** to turn it, until it lies as you want. Then confirm.")
    walk = "" if focus.walk_to is None else f" {tell_stand(table, focus.walk_to)}."
    return words.format(square=NAMES[focus.tile]) + walk


def controls(table: Table[PipelineState]) -> list[Row]:
    state, focus = table.state, Focus.of(table.state, table.focus)
    if state.setting_up:
        role = _role_to_place(state, focus)
        words = _("place {role} here").format(role=the(role))
        places = [_tap(table, square, words, playing(Place(role, square))) for square in state.free_squares]
        return [Taps(places), buttons.role_buttons(table, role)]
    if focus.is_ending:
        return buttons.controls(table)
    if focus.chase:
        corners = buttons.corner_buttons(table, focus.chase).items()
        taps = [Tap(NAMES[at], button.label.replace(" ·", ",", 1), button.control) for at, button in corners]
        return [Taps(taps), [buttons.back(table)]]
    # Of two taps on one square, the later holds.
    taps = [] if state.flipped is not None else [*_jobs(table, focus), *_pieces(table, focus.role)]
    if focus.tile is None:
        row = buttons.undo_and_end(table, with_back=focus.role is not None)
    else:
        tap, confirm = _working(table, focus.tile, focus)
        taps, row = [*taps, tap], [confirm] if state.flipped is not None else [buttons.back(table), confirm]
    return [Taps(sorted({tap.place: tap for tap in taps}.values(), key=lambda tap: tap.place[::-1])), row]


def hint_controls(table: Table[PipelineState], moves: Sequence[Move]) -> list[Row]:
    """The usual controls, except that a square which the hint marks plays its steps as far as that square."""
    if isinstance(moves[0], Place):
        return controls(replace(table, focus=str(Focus(role=moves[0].role))))
    usual, *rows = controls(table)
    assert isinstance(usual, Taps)
    taps = {tap.place: tap for tap in usual.taps}
    # Backwards, so that a square which is marked twice plays the earlier step.
    for count, move in reversed(list(enumerate(moves, 1))):
        if isinstance(move, Walk | Flip | Turn | Catch):
            for square in (move.square, move.corner) if isinstance(move, Catch) else (move.square,):
                taps[NAMES[square]] = _tap(table, square, tell_moves(moves[:count]), playing(*moves[:count]))
    return [Taps(sorted(taps.values(), key=lambda tap: tap.place[::-1])), *rows]


def _role_to_place(state: PipelineState, focus: Focus) -> Role:
    return focus.role or state.unplaced_roles()[0]


def _jobs(table: Table[PipelineState], focus: Focus) -> Iterator[Tap]:
    """With a piece picked up, a tap is taken for its walk, so only the worker's own tiles stay on offer."""
    for job in jobs_of(table):
        if focus.role is None or (focus.role is Role.WORKER and job.walk_to is None):
            step = focusing(Focus(tile=job.square, walk_to=job.walk_to, quarters=0))
            yield _tap(table, job.square, _tell(table, job), step)


def _pieces(table: Table[PipelineState], selected: Role | None) -> Iterator[Tap]:
    state = table.state
    # With no piece picked up, a saboteur that need not walk comes last, and so makes the catch.
    for chase in sorted(chases(state), key=lambda chase: chase.walk_to is None):
        if selected in (None, chase.role):
            choice = buttons.catch_choice(table, chase)
            yield _tap(table, chase.prey, joined(choice.label, choice.description), choice.value)
    for role in state.variant.roles:
        if role is selected:
            yield _tap(table, state.square_of(role), _("put {role} down").format(role=the(role)), focusing())
            for end in walk_ends(state, role):
                words = joined(_("move {role} here").format(role=the(role)), tell_walk(table, role, end))
                yield _tap(table, end, words, playing(Walk(role, end)))
        elif role not in state.moved or any(chase.role is role for chase in chases(state)):
            words = _("pick up {role}").format(role=the(role))
            yield _tap(table, state.square_of(role), words, focusing(Focus(role=role)))


def _working(table: Table[PipelineState], square: Square, focus: Focus) -> tuple[Tap, Button]:
    """What one more tap on the chosen tile does, and the button that settles it."""
    if table.state.tiles[square] is None:
        flip = playing(*walking(focus.walk_to), Flip(square))
        preview = next((tell_job(table, job) for job in jobs_of(table) if job.square == square), None)
        label = joined(_("Flip {square}").format(square=NAMES[square]), preview)
        return _tap(table, square, joined(_("flip it"), preview), flip), Button(
            label, table.stepper.plus(flip), Style.GO
        )
    quarters = focus.quarters or 0
    following = (quarters + 1) % 4
    words = _("turn it to {quarters}").format(quarters=tell_quarters(following))
    words = joined(words if following else _("turn it back"), tell_rotation(table, square, following))
    confirm = buttons.turning(table, _("Confirm"), Turn(square, quarters), focus.walk_to)
    return (
        _tap(table, square, words, focusing(replace(focus, quarters=following))),
        replace(confirm, disabled=quarters not in table.state.quarters_for(square)),
    )


def _tell(table: Table[PipelineState], job: Job) -> str:
    verb = _("a tile to turn") if table.state.tiles[job.square] else _("a tile to flip")
    return joined(verb, tell_job(table, job), None if job.walk_to is None else tell_stand(table, job.walk_to))


def _tap(table: Table[PipelineState], square: Square, words: str, step: str) -> Tap:
    return table.tap(NAMES[square], f"{NAMES[square]}, {words}", step)

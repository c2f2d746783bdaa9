"""Playing on the picture: a piece and a square, a tile and how it lies, or the prey and a corner."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.computer.pipeline.prospects import Job, walk_ends
from bot.locale import _
from bot.rules.contract import Move
from bot.rules.pipeline.grid import NAMES, Square
from bot.rules.pipeline.moves import Catch, Flip, PlacePiece, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.views.controls import Row, Tap, Taps
from bot.views.pipeline import controls as buttons
from bot.views.pipeline.focus import Focus, chases
from bot.views.pipeline.previews import format_job, format_stand, format_walk, jobs_of, joined
from bot.views.pipeline.scenes import piece_name
from bot.views.pipeline.story import format_moves
from bot.views.pipeline.words import the
from bot.views.table import Table, focusing, playing
from rendering.pipeline.scene import card_place


def prompt(table: Table[PipelineState]) -> str:
    state, focus = table.state, Focus.of(table.state, table.focus)
    if state.setting_up:
        words = _("Tap a square for **{role}**. Only you can see your roles for now.")
        return words.format(role=the(_role_to_place(state, focus)))
    if focus.role in state.moved and any(chase.role is focus.role for chase in chases(state)):
        return _("Tap the piece to catch.")
    return buttons.prompt(table)


def controls(table: Table[PipelineState]) -> list[Row]:
    state, focus = table.state, Focus.of(table.state, table.focus)
    if state.setting_up:
        role = _role_to_place(state, focus)
        words = _("place {role} here").format(role=the(role))
        places = [
            _tap(table, square, words, playing(PlacePiece(role, square))) for square in state.free_squares
        ]
        return [Taps(places), buttons.role_buttons(table, role)]
    if focus.is_ending:
        return buttons.controls(table)
    if focus.chase:
        corners = buttons.corner_buttons(table, focus.chase).items()
        taps = [Tap(NAMES[at], button.label.replace(" ·", ",", 1), button.control) for at, button in corners]
        return [Taps(taps), [buttons.back(table)]]
    if focus.tile is not None and state.tiles[focus.tile]:
        cards = [
            _card(table, Turn(focus.tile, each), focus.walk_to) for each in state.quarters_for(focus.tile)
        ]
        return [Taps(cards)] if state.flipped is not None else [Taps(cards), [buttons.back(table)]]
    taps = [*(() if focus.role else _jobs(table)), *_pieces(table, focus.role)]
    if focus.tile is None:
        return [_in_reading_order(taps), buttons.undo_and_end(table, with_back=focus.role is not None)]
    flip = buttons.flip_button(table, focus.tile, focus.walk_to)
    taps.append(Tap(NAMES[focus.tile], f"{NAMES[focus.tile]}, {_('flip it')}", flip.control))
    return [_in_reading_order(taps), [buttons.back(table), flip]]


def hint_controls(table: Table[PipelineState], moves: Sequence[Move]) -> list[Row]:
    """The usual controls, except that a square which the hint marks plays its steps as far as that square."""
    if isinstance(moves[0], PlacePiece):
        return controls(replace(table, focus=str(Focus(role=moves[0].role))))
    usual, *rows = controls(table)
    assert isinstance(usual, Taps)
    # A hint's picture has no cards.
    taps = [tap for tap in usual.taps if tap.place in NAMES]
    # Backwards, so that a square which is marked twice plays the earlier step.
    for count, move in reversed(list(enumerate(moves, 1))):
        if isinstance(move, Walk | Flip | Turn | Catch):
            for square in (move.square, move.corner) if isinstance(move, Catch) else (move.square,):
                taps.append(_tap(table, square, format_moves(moves[:count]), playing(*moves[:count])))
    return [_in_reading_order(taps), *rows]


def _in_reading_order(taps: Sequence[Tap]) -> Taps:
    """Of two taps on one square, the later holds."""
    return Taps(sorted({tap.place: tap for tap in taps}.values(), key=lambda tap: tap.place[::-1]))


def _role_to_place(state: PipelineState, focus: Focus) -> Role:
    return focus.role or state.unplaced_roles()[0]


def _jobs(table: Table[PipelineState]) -> Iterator[Tap]:
    for job in jobs_of(table):
        yield _tap(
            table, job.square, _tell(table, job), focusing(Focus(tile=job.square, walk_to=job.walk_to))
        )


def _pieces(table: Table[PipelineState], selected: Role | None) -> Iterator[Tap]:
    state = table.state
    # With no piece picked up, a saboteur that need not walk comes last, and so makes the catch.
    for chase in sorted(chases(state), key=lambda chase: chase.walk_to is None):
        if selected in (None, chase.role):
            choice = buttons.catch_choice(table, chase)
            yield _tap(table, chase.prey, joined(choice.label, choice.description), choice.value)
    for piece in state.pieces:
        if piece.seat != state.mover or (role := piece.role) is None:
            continue
        name = piece_name(state, piece)
        if role is selected:
            yield _tap(table, piece.square, _("put {role} down").format(role=the(role)), focusing(), name)
            for end in walk_ends(state, role):
                words = joined(_("move {role} here").format(role=the(role)), format_walk(table, role, end))
                yield _tap(table, end, words, playing(Walk(role, end)))
        elif role not in state.moved or any(chase.role is role for chase in chases(state)):
            words = _("pick up {role}").format(role=the(role))
            yield _tap(table, piece.square, words, focusing(Focus(role=role)), name)


def _card(table: Table[PipelineState], turn: Turn, walk_to: Square | None) -> Tap:
    button = buttons.rotation_button(table, turn, walk_to)
    return Tap(card_place(turn.quarters), button.label, button.control)


def _tell(table: Table[PipelineState], job: Job) -> str:
    verb = _("a tile to turn") if table.state.tiles[job.square] else _("a tile to flip")
    return joined(
        verb, format_job(table, job), None if job.walk_to is None else format_stand(table, job.walk_to)
    )


def _tap(table: Table[PipelineState], square: Square, words: str, step: str, lifts: str = "") -> Tap:
    return table.tap(NAMES[square], f"{NAMES[square]}, {words}", step, lifts=lifts)

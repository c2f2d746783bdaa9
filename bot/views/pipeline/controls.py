"""Four choices for an ordinary turn, and two more for a catch."""

from collections.abc import Iterable

from bot.locale import _
from bot.rules.pipeline.grid import NAMES, Square, column, row
from bot.rules.pipeline.moves import End, Flip, Place, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.views.controls import Button, Choice, Menu, Row, Style, menus
from bot.views.pipeline.focus import Chase, Focus, chases
from bot.views.pipeline.words import ROLES, owned, progress_by_rotation, tell_progress, tell_tile, the
from bot.views.table import Table, focusing, playing


def prompt(table: Table[PipelineState]) -> str:
    state = table.state
    if state.setting_up:
        return _("Place a piece face down on any free square. The roles stay secret until all are placed.")
    focus = Focus.of(state, table.focus)
    if focus.tile is not None:
        return _(
            "Choose how the tile on **{square}** should lie. Each button shows the quarter turns and your "
            "progress."
        ).format(square=NAMES[focus.tile])
    if focus.chase:
        return _("Choose a corner for the piece on **{square}**.").format(square=NAMES[focus.chase.prey])
    if Role.WORKER in state.acted:
        advice = _("Move your other pieces if you like, then **End turn**.")
    elif Role.WORKER in state.moved:
        advice = _("Choose a tile to work on.")
    else:
        advice = _("Move your worker and work on a tile, in either order.")
    return f"{advice} " + _("🎯 You can make a catch.") if chases(state) else advice


def controls(table: Table[PipelineState]) -> list[Row]:
    focus = Focus.of(table.state, table.focus)
    if table.state.setting_up:
        return _setting_up(table, focus.role or table.state.unplaced_roles()[0])
    if focus.tile is not None:
        return _rotations(table, focus.tile)
    if focus.chase:
        return _corners(table, focus.chase)
    return _turn(table, focus.role)


def by_name(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=lambda square: (column(square), row(square)))


def _setting_up(table: Table[PipelineState], role: Role) -> list[Row]:
    state = table.state
    free = by_name(state.free_squares)
    choices = [Choice(NAMES[square], playing(Place(role, square))) for square in free]
    return [
        [_role_button(table, other, role) for other in state.unplaced_roles()],
        *menus(_("Place {role} on…").format(role=the(role)), table.stepper, choices),
    ]


def _turn(table: Table[PipelineState], selected: Role | None) -> list[Row]:
    state = table.state
    rows: list[Row] = []
    if selected:
        walks = [Choice(NAMES[end], playing(Walk(selected, end))) for end in by_name(state.walks(selected))]
        rows += menus(_("Move {role} to…").format(role=the(selected)), table.stepper, walks)
    catches = [_catch_choice(table, chase) for chase in chases(state)]
    work = [_work_choice(table, square) for square in by_name(state.workable_squares())]
    if catches and work:
        rows.append(Menu(_("Work on a tile, or 🎯 catch…"), table.stepper, [*catches, *work]))
    elif catches or work:
        rows.append(Menu(_("Work on a tile…") if work else _("🎯 Catch…"), table.stepper, catches or work))
    pieces = [
        _role_button(table, role, selected, disabled=role in state.moved) for role in state.variant.roles
    ]
    end = Button(_("End turn"), table.stepper.plus(playing(End())), Style.PLAIN if work else Style.GO)
    return [*rows, [*pieces, end]]


def _role_button(
    table: Table[PipelineState], role: Role, selected: Role | None, *, disabled: bool = False
) -> Button:
    style = Style.PRIMARY if role is selected else Style.PLAIN
    return Button(_(ROLES[role]), table.stepper.plus(focusing(Focus(role=role))), style, disabled)


def _work_choice(table: Table[PipelineState], square: Square) -> Choice:
    if table.state.tiles[square] is None:
        return Choice(_("Flip {square}").format(square=NAMES[square]), playing(Flip(square)))
    label = _("Turn {square}").format(square=NAMES[square])
    return Choice(label, focusing(Focus(tile=square)), tell_tile(table, square))


def _catch_choice(table: Table[PipelineState], chase: Chase) -> Choice:
    prey = table.state.piece_on(chase.prey)
    assert prey
    assert prey.role
    label = _("🎯 Catch {victim} on {square}").format(
        victim=owned(prey.role, table.colour(prey.seat)), square=NAMES[chase.prey]
    )
    if chase.walk_to is None:
        how = _("With {role}, from where it stands").format(role=the(chase.role))
    else:
        how = _("With {role}, after moving it to {square}").format(
            role=the(chase.role), square=NAMES[chase.walk_to]
        )
    return Choice(label, focusing(Focus(chase=chase)), how)


def _corners(table: Table[PipelineState], chase: Chase) -> list[Row]:
    corners = [
        Button(NAMES[corner], table.stepper.plus(playing(*chase.moves(corner))), Style.PRIMARY)
        for corner in chase.arrived(table.state).free_corners
    ]
    return [[*corners, _back(table)]]


def _rotations(table: Table[PipelineState], square: Square) -> list[Row]:
    state = table.state
    buttons = [
        Button(
            f"↻ {quarters} · {tell_progress(state, own)}",
            table.stepper.plus(playing(Turn(square, quarters))),
            Style.GO if own > state.progress[state.mover - 1] else Style.PRIMARY,
        )
        for quarters, own in progress_by_rotation(state, square).items()
    ]
    return [buttons if state.flipped is not None else [*buttons, _back(table)]]


def _back(table: Table[PipelineState]) -> Button:
    return Button(_("Back"), table.stepper.plus(focusing()))

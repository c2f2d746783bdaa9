"""Three choices for an ordinary turn: a tile, how it lies, and the end. A catch takes two more."""

from collections.abc import Iterable, Sequence

from bot.computer.pipeline.prospects import Job, prospects_of, walk_ends
from bot.locale import N_, _, ngettext
from bot.rules.contract import Move
from bot.rules.pipeline.grid import AROUND, NAMES, Square
from bot.rules.pipeline.moves import End, Flip, PlacePiece, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.views.controls import CHOICES_IN_A_MENU, Button, Choice, Menu, Row, Style, button_rows, menus
from bot.views.pipeline.focus import Chase, Focus, chases, walking
from bot.views.pipeline.previews import (
    LONGEST_BUTTON,
    best_walks,
    ends_turn,
    format_danger_after,
    format_ending,
    format_job,
    format_piece,
    format_risk_briefly,
    format_rotation,
    format_stand,
    format_walk,
    is_good,
    jobs_of,
    joined,
    steps_back,
)
from bot.views.pipeline.words import ROLES, format_squares, the
from bot.views.table import Table, focusing, playing
from bot.views.words import percent
from rendering.pipeline.scene import card_place

_TILE_MENUS = N_("Work on a tile…"), N_("More tiles…"), N_("The last tiles…")
_MOST_CONTROLS = 12
"""The board has three more of its own."""
_BEST_TILES, _BEST_SQUARES = 2, 4


def prompt(table: Table[PipelineState]) -> str:
    state = table.state
    if state.setting_up:
        return _("Place a piece face down on any free square. The roles stay secret until all are placed.")
    focus = Focus.of(state, table.focus)
    return " ".join(filter(None, (*_asking(table, focus), _last_step_warning(state, focus))))


def _asking(table: Table[PipelineState], focus: Focus) -> Iterable[str]:
    state = table.state
    if focus.tile is not None:
        if state.tiles[focus.tile]:
            words = _("Choose how the tile on **{square}** should lie.")
        elif table.can_tap:
            words = _("Tap **{square}** again to flip it. A flip cannot be undone.")
        else:
            words = _("A flip cannot be undone.")
        yield words.format(square=NAMES[focus.tile])
        if focus.walk_to is not None:
            yield f"{format_stand(table, focus.walk_to)}."
    elif focus.chase:
        yield _("Choose a corner for the piece on **{square}**.").format(square=NAMES[focus.chase.prey])
    elif focus.is_ending and prospects_of(state).jobs:
        yield _("Your worker can still work on a tile. End your turn all the same?")
    elif focus.is_ending:
        yield _("You have done nothing yet. End your turn all the same?")
    elif focus.role and not walk_ends(state, focus.role):
        yield _("With this roll there is no way for {role} to move.").format(role=the(focus.role))
    elif focus.role:
        yield _("Choose a square for {role}.").format(role=the(focus.role))
    else:
        yield from _advice(table)


def _last_step_warning(state: PipelineState, focus: Focus) -> str | None:
    """A turn with nothing left in it ends by itself, and then there is no undo."""
    choices: list[Sequence[Move]] = []
    if focus.tile is not None and state.tiles[focus.tile]:
        choices = [[*walking(focus.walk_to), Turn(focus.tile, n)] for n in state.quarters_for(focus.tile)]
    elif focus.chase:
        choices = [focus.chase.moves(corner) for corner in focus.chase.arrived(state).free_corners]
    elif focus.role:
        choices = [[Walk(focus.role, end)] for end in walk_ends(state, focus.role)]
    endings = {ends_turn(state, moves) for moves in choices if not state.after(moves).outcome}
    if endings == {True, False}:
        return _("**That ends your turn,** unless there is then more to do.")
    return _("**That ends your turn.**") if True in endings else None


def controls(table: Table[PipelineState]) -> list[Row]:
    focus = Focus.of(table.state, table.focus)
    if table.state.setting_up:
        return _setting_up(table, focus.role or table.state.unplaced_roles()[0])
    if focus.tile is not None and not table.state.tiles[focus.tile]:
        return [[back(table), flip_button(table, focus.tile, focus.walk_to)]]
    if focus.tile is not None:
        return _rotations(table, focus.tile, focus.walk_to)
    if focus.chase:
        return [[*corner_buttons(table, focus.chase).values(), back(table)]]
    if focus.is_ending:
        return [
            [back(table), Button(_("Yes, end my turn"), table.stepper.plus(playing(End())), Style.DANGER)]
        ]
    if focus.role:
        best, rows = _best_squares(table, focus.role), _walks(table, focus.role)
    else:
        best, rows = _catches_pointed_at(table) or _best_tiles(table), _actions(table)
    rows += _pieces_and_end(table, focus.role)
    room = _MOST_CONTROLS - sum(len(row) if isinstance(row, Sequence) else 1 for row in rows)
    return [*button_rows(best[:room]), *rows]


def by_name(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=NAMES.__getitem__)


def _advice(table: Table[PipelineState]) -> Iterable[str]:
    state, prospects = table.state, prospects_of(table.state)
    if prospects.jobs and table.can_tap:
        yield _("Tap a tile to work on it, or a piece to move it.")
    elif prospects.jobs:
        yield _("Choose a tile to work on. The worker walks there if it must.")
    else:
        yield _("Move your other pieces if you like, then **End turn**.")
        if (risk := prospects.risk(Role.WORKER, state.square_of(Role.WORKER))).chance:
            if risk.is_exact:
                words = _("Your worker has a {chance} risk of being caught.")
            else:
                words = _("Your worker has up to a {chance} risk of being caught.")
            yield "⚠️ " + words.format(chance=percent(risk.percent / 100))
    if not table.can_tap and (prey := by_name({chase.prey for chase in chases(state)})):
        yield _("🎯 You can make a catch on {squares}.").format(squares=format_squares(prey))


def _setting_up(table: Table[PipelineState], role: Role) -> list[Row]:
    state = table.state
    choices = [
        Choice(NAMES[square], playing(PlacePiece(role, square))) for square in by_name(state.free_squares)
    ]
    return [
        role_buttons(table, role),
        *menus(_("Place {role} on…").format(role=the(role)), table.stepper, choices),
    ]


def role_buttons(table: Table[PipelineState], selected: Role) -> list[Button]:
    return [
        Button(
            _(ROLES[role]),
            table.stepper.plus(focusing(Focus(role=role))),
            Style.PRIMARY if role is selected else Style.PLAIN,
        )
        for role in table.state.unplaced_roles()
    ]


def _catches_pointed_at(table: Table[PipelineState]) -> list[Button]:
    """A lesson's catch, which would otherwise be in a menu under buttons that are all wrong."""
    wanted = (chase for chase in chases(table.state) if NAMES[chase.prey] in table.pointed_at)
    choices = (catch_choice(table, chase) for chase in wanted)
    return [Button(each.label, table.stepper.plus(each.value), Style.PRIMARY) for each in choices]


def _best_tiles(table: Table[PipelineState]) -> list[Button]:
    def button(job: Job) -> Button:
        choice = _job_choice(table, job)
        risk = None if job.walk_to is None else format_risk_briefly(table, Role.WORKER, job.walk_to)
        return Button(
            joined(choice.label, risk, most=LONGEST_BUTTON), table.stepper.plus(choice.value), Style.PRIMARY
        )

    jobs = [job for job in jobs_of(table) if table.previews and job.effect.worth > 0]
    jobs.sort(key=lambda job: NAMES[job.square] not in table.pointed_at)
    return [button(job) for job in jobs[:_BEST_TILES]]


def _best_squares(table: Table[PipelineState], role: Role) -> list[Button]:
    return [
        Button(
            joined(
                NAMES[end],
                format_risk_briefly(table, role, end),
                format_ending(table.state, [Walk(role, end)]),
            ),
            table.stepper.plus(playing(Walk(role, end))),
            Style.PRIMARY,
        )
        for end in best_walks(table, role)[:_BEST_SQUARES]
    ]


def _actions(table: Table[PipelineState]) -> list[Row]:
    jobs = [_job_choice(table, job) for job in jobs_of(table)]
    tiles = (
        Menu(_(placeholder), table.stepper, jobs[start : start + CHOICES_IN_A_MENU])
        for placeholder, start in zip(_TILE_MENUS, range(0, len(jobs), CHOICES_IN_A_MENU), strict=False)
    )
    catches = [catch_choice(table, chase) for chase in chases(table.state)]
    return [*tiles, *menus(_("🎯 Catch…"), table.stepper, catches)]


def _walks(table: Table[PipelineState], role: Role) -> list[Row]:
    walks = [
        Choice(NAMES[end], playing(Walk(role, end)), format_walk(table, role, end) or None)
        for end in by_name(walk_ends(table.state, role))
    ]
    return menus(_("Move {role} to…").format(role=the(role)), table.stepper, walks)


def _pieces_and_end(table: Table[PipelineState], selected: Role | None) -> list[Row]:
    state = table.state
    pieces = [
        Button(
            _("Move {role}").format(role=_(ROLES[role]).lower()),
            table.stepper.plus(focusing(Focus(role=role))),
            Style.PRIMARY if role is selected else Style.PLAIN,
            disabled=role in state.moved,
        )
        for role in state.variant.roles
    ]
    return [pieces, undo_and_end(table, with_back=selected is not None)]


def undo_and_end(table: Table[PipelineState], *, with_back: bool) -> list[Button]:
    state = table.state
    is_early = prospects_of(state).jobs or not (state.moved or state.acted)
    step = focusing(Focus(is_ending=True)) if is_early else playing(End())
    end = Button(
        _("End turn"), table.stepper.plus(step), Style.GO if Role.WORKER in state.acted else Style.PLAIN
    )
    return [*([back(table)] if with_back else []), *table.undo_buttons(), end]


def _job_choice(table: Table[PipelineState], job: Job) -> Choice:
    if table.state.tiles[job.square] is None:
        verb, step = _("Flip {square}"), playing(*walking(job.walk_to), Flip(job.square))
    else:
        verb, step = _("Turn {square}"), focusing(Focus(tile=job.square, walk_to=job.walk_to))
    return Choice(
        joined(verb.format(square=NAMES[job.square]), format_job(table, job)),
        step,
        format_stand(table, job.walk_to),
    )


def flip_button(table: Table[PipelineState], square: Square, walk_to: Square | None) -> Button:
    preview = next((format_job(table, job) for job in jobs_of(table) if job.square == square), None)
    label = joined(_("Flip {square}").format(square=NAMES[square]), preview, most=LONGEST_BUTTON)
    return Button(label, table.stepper.plus(playing(*walking(walk_to), Flip(square))), Style.GO)


def catch_choice(table: Table[PipelineState], chase: Chase) -> Choice:
    prey = table.state.piece_on(chase.prey)
    assert prey
    label = _("🎯 Catch {victim} on {square}").format(
        victim=format_piece(table, prey), square=NAMES[chase.prey]
    )
    if chase.walk_to is None:
        how = _("With {role}, from where it stands").format(role=the(chase.role))
    else:
        how = _("With {role}, after moving it to {square}").format(
            role=the(chase.role), square=NAMES[chase.walk_to]
        )
        how = joined(how, format_danger_after(table, chase))
    return Choice(label, focusing(Focus(chase=chase)), how)


def corner_buttons(table: Table[PipelineState], chase: Chase) -> dict[Square, Button]:
    state = chase.arrived(table.state)
    prey = state.piece_on(chase.prey)
    assert prey
    steps = {corner: steps_back(state, prey, corner) for corner in state.free_corners}
    return {
        corner: Button(
            joined(
                NAMES[corner],
                ngettext("{count} step to get back", "{count} steps to get back", count).format(count=count),
                format_ending(table.state, chase.moves(corner)),
            ),
            table.stepper.plus(playing(*chase.moves(corner))),
            Style.GO if count == max(steps.values()) else Style.PRIMARY,
        )
        for corner, count in steps.items()
    }


def _rotations(table: Table[PipelineState], square: Square, walk_to: Square | None) -> list[Row]:
    state = table.state
    buttons = [rotation_button(table, Turn(square, each), walk_to) for each in state.quarters_for(square)]
    if state.flipped is not None:
        return [buttons]
    ways: list[Square | None] = [None] if square in state.workable_squares() else []
    ways += by_name(set(walk_ends(state, Role.WORKER)).intersection(AROUND[square].values()))
    stands = [
        Choice(format_stand(table, way), focusing(Focus(tile=square, walk_to=way)))
        for way in ways
        if way != walk_to
    ]
    return [[*buttons, back(table)], *menus(_("Stand somewhere else…"), table.stepper, stands)]


def rotation_button(table: Table[PipelineState], turn: Turn, walk_to: Square | None) -> Button:
    state, style = table.state, Style.PRIMARY
    if table.previews:
        effect = prospects_of(state).effect(turn.square, turn.quarters)
        if is_good(state, effect):
            style = Style.GO
        elif effect.winners:
            style = Style.DANGER
    moves: list[Move] = [*walking(walk_to), turn]
    effects = format_rotation(table, turn.square, turn.quarters)
    label = joined(card_place(turn.quarters), effects, format_ending(state, moves), most=LONGEST_BUTTON)
    return Button(label, table.stepper.plus(playing(*moves)), style)


def back(table: Table[PipelineState]) -> Button:
    return Button(_("Back"), table.stepper.plus(focusing()))

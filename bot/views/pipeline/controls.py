"""Three choices for an ordinary turn: a tile, how it lies, and the end. A catch takes two more."""

from collections.abc import Iterable

from bot.computer.pipeline.prospects import Job, prospects_of, walk_ends
from bot.locale import N_, _, ngettext
from bot.rules.pipeline.grid import AROUND, NAMES, Square
from bot.rules.pipeline.moves import End, Flip, Place, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.views.controls import CHOICES_IN_A_MENU, Button, Choice, Menu, Row, Style, menus
from bot.views.pipeline.focus import Chase, Focus, chases, walking
from bot.views.pipeline.previews import (
    jobs_of,
    joined,
    steps_back,
    tell_danger_after,
    tell_job,
    tell_piece,
    tell_rotation,
    tell_stand,
    tell_walk,
)
from bot.views.pipeline.words import ROLES, tell_squares, the
from bot.views.table import Table, focusing, playing
from bot.views.words import percent

_TILE_MENUS = N_("Work on a tile…"), N_("More tiles…"), N_("The last tiles…")


def prompt(table: Table[PipelineState]) -> str:
    state = table.state
    if state.setting_up:
        return _("Place a piece face down on any free square. The roles stay secret until all are placed.")
    focus = Focus.of(state, table.focus)
    if focus.tile is not None:
        words = _("Choose how the tile on **{square}** should lie.")
        if table.previews:
            words += " " + _("Each button shows your progress, and any other that changes.")
        walk = "" if focus.walk_to is None else f" {tell_stand(table, focus.walk_to)}."
        return words.format(square=NAMES[focus.tile]) + walk
    if focus.chase:
        return _("Choose a corner for the piece on **{square}**.").format(square=NAMES[focus.chase.prey])
    if focus.is_ending:
        return _("You have done nothing yet. End your turn all the same?")
    if focus.role and not walk_ends(state, focus.role):
        return _("With this roll there is no way for {role} to move.").format(role=the(focus.role))
    if focus.role:
        return _("Choose a square for {role}.").format(role=the(focus.role))
    return " ".join(_advice(table))


def controls(table: Table[PipelineState]) -> list[Row]:
    focus = Focus.of(table.state, table.focus)
    if table.state.setting_up:
        return _setting_up(table, focus.role or table.state.unplaced_roles()[0])
    if focus.tile is not None:
        return _rotations(table, focus.tile, focus.walk_to)
    if focus.chase:
        return [[*corner_buttons(table, focus.chase).values(), back(table)]]
    if focus.is_ending:
        return [
            [back(table), Button(_("Yes, end my turn"), table.stepper.plus(playing(End())), Style.DANGER)]
        ]
    return [
        *(_walks(table, focus.role) if focus.role else _actions(table)),
        *_pieces_and_end(table, focus.role),
    ]


def by_name(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=NAMES.__getitem__)


def _advice(table: Table[PipelineState]) -> Iterable[str]:
    state, prospects = table.state, prospects_of(table.state)
    if prospects.jobs and table.can_tap:
        yield _("Tap a tile to work on it, or a piece to move it.")
    elif prospects.jobs and table.previews:
        yield _("Choose a tile to work on. The best come first, and the worker walks there if it must.")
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
    if prey := by_name({chase.prey for chase in chases(state)}):
        yield _("🎯 You can make a catch on {squares}.").format(squares=tell_squares(prey))


def _setting_up(table: Table[PipelineState], role: Role) -> list[Row]:
    state = table.state
    choices = [Choice(NAMES[square], playing(Place(role, square))) for square in by_name(state.free_squares)]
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
        Choice(NAMES[end], playing(Walk(role, end)), tell_walk(table, role, end) or None)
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
    step = playing(End()) if state.moved or state.acted else focusing(Focus(is_ending=True))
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
        joined(verb.format(square=NAMES[job.square]), tell_job(table, job)),
        step,
        tell_stand(table, job.walk_to),
    )


def catch_choice(table: Table[PipelineState], chase: Chase) -> Choice:
    prey = table.state.piece_on(chase.prey)
    assert prey
    label = _("🎯 Catch {victim} on {square}").format(
        victim=tell_piece(table, prey), square=NAMES[chase.prey]
    )
    if chase.walk_to is None:
        how = _("With {role}, from where it stands").format(role=the(chase.role))
    else:
        how = _("With {role}, after moving it to {square}").format(
            role=the(chase.role), square=NAMES[chase.walk_to]
        )
        how = joined(how, tell_danger_after(table, chase))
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
            ),
            table.stepper.plus(playing(*chase.moves(corner))),
            Style.GO if count == max(steps.values()) else Style.PRIMARY,
        )
        for corner, count in steps.items()
    }


def _rotations(table: Table[PipelineState], square: Square, walk_to: Square | None) -> list[Row]:
    state = table.state

    buttons = [
        turning(table, f"↻ {each}", Turn(square, each), walk_to) for each in state.quarters_for(square)
    ]
    if state.flipped is not None:
        return [buttons]
    ways: list[Square | None] = [None] if square in state.workable_squares() else []
    ways += by_name(set(walk_ends(state, Role.WORKER)).intersection(AROUND[square].values()))
    stands = [
        Choice(tell_stand(table, way), focusing(Focus(tile=square, walk_to=way)))
        for way in ways
        if way != walk_to
    ]
    return [[*buttons, back(table)], *menus(_("Stand somewhere else…"), table.stepper, stands)]


def turning(table: Table[PipelineState], label: str, turn: Turn, walk_to: Square | None) -> Button:
    state, style = table.state, Style.PRIMARY
    if table.previews:
        effect = prospects_of(state).effect(turn.square, turn.quarters)
        side = state.side_of(state.mover)
        gain = sum(after - state.progress[seat - 1] for seat, after in effect.changes.items() if seat in side)
        if effect.winners:
            style = Style.GO if state.mover in effect.winners else Style.DANGER
        elif gain > 0:
            style = Style.GO
    label = joined(label, tell_rotation(table, turn.square, turn.quarters))
    return Button(label, table.stepper.plus(playing(*walking(walk_to), turn)), style)


def back(table: Table[PipelineState]) -> Button:
    return Button(_("Back"), table.stepper.plus(focusing()))

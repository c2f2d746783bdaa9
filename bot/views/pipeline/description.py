"""A Pipeline position without a picture."""

from collections.abc import Iterator

from bot.locale import _, listed
from bot.rules.contract import Seat
from bot.rules.pipeline.grid import NAMES, SIZE, SQUARES, Square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.state import PipelineState
from bot.views.page import lines, small
from bot.views.pipeline.controls import by_name
from bot.views.pipeline.focus import Focus, chases
from bot.views.pipeline.story import format_moves
from bot.views.pipeline.words import (
    ROLES,
    format_progress,
    format_round,
    format_squares,
    format_tile,
    progress_after,
    the,
)
from bot.views.table import Table


def position(table: Table[PipelineState]) -> list[str]:
    state = table.state
    face_up = by_name(square for square in SQUARES if state.tiles[square])
    return [
        _phase(table),
        *(_pipeline(table, seat) for seat in state.all_seats if not state.setting_up),
        *(_pieces(table, seat) for seat in state.all_seats),
        _("Face-up tiles, with the sides and corners that each pipe reaches:")
        if face_up
        else _("All the tiles are face down."),
        *(f"{NAMES[square]}: {format_tile(table, square)}." for square in face_up),
    ]


def choices(table: Table[PipelineState]) -> list[str]:
    state = table.state
    if state.setting_up:
        roles = listed([the(role) for role in state.unplaced_roles()])
        return [
            _("It is your turn to use `/pipeline place`. Still to be placed: {roles}.").format(roles=roles)
        ]
    if state.flipped is not None:
        return [
            _("It is your turn. Settle the tile with `/pipeline turn`:"),
            *_rotations(table, state.flipped),
        ]
    return [_("It is your turn. You may do any of these, and then use `/pipeline end`."), *_steps(table)]


def text_board(table: Table[PipelineState]) -> str:
    state = table.state
    best = {seat: state.best_pipeline(seat) for seat in state.all_seats}

    def cell(square: Square) -> str:
        if piece := state.piece_on(square):
            role = _(ROLES[piece.role])[0] if piece.role else "?"
            return f"{piece.seat}{role.lower() if piece.role is Role.SABOTEUR2 else role}"
        owners = "".join(str(seat) for seat, pipeline in best.items() if square in pipeline)
        return f"={owners}" if owners else "+" if state.tiles[square] else "."

    grid = [["", *(name[0] for name in NAMES[:SIZE])]]
    grid += [[str(row + 1), *map(cell, SQUARES[row * SIZE : (row + 1) * SIZE])] for row in range(SIZE)]
    key = _(
        "1W, 1S, 1G: seat 1's worker, saboteur, guard · =1: its best pipeline · +: face up · .: face down. "
        "**Describe the board**, under **More**, lists every pipe."
    )
    tile = Focus.of(state, table.focus).tile
    return lines(
        "```",
        *("".join(f"{text:<3} " for text in cells).rstrip() for cells in grid),
        "```",
        small(key),
        " · ".join(f"`{seat}` {table.colour(seat)}" for seat in state.all_seats),
        *(() if tile is None else _rotations(table, tile)),
    )


def _phase(table: Table[PipelineState]) -> str:
    state = table.state
    if state.outcome:
        return _("A Pipeline board at the end of the game.")
    mover = table.name(state.mover)
    if state.setting_up:
        return _("A Pipeline board, with {player} to place a piece.").format(player=mover)
    board = _("A Pipeline board, with {player} to move.").format(player=mover)
    die = _("The die shows {pips}.").format(pips=state.die) if state.die else ""
    return f"{board} {format_round(state)}. {die}".strip()


def _pipeline(table: Table[PipelineState], seat: Seat) -> str:
    state = table.state
    return _("{player} has {progress}, on: {squares}.").format(
        player=table.name(seat),
        progress=format_progress(state, state.scores[seat - 1]),
        squares=format_squares(by_name(state.best_pipeline(seat))),
    )


def _pieces(table: Table[PipelineState], seat: Seat) -> str:
    if seat in table.state.timed_out:
        return _("{player} ran out of time.").format(player=table.name(seat))
    if seat in table.state.left:
        return _("{player} has left.").format(player=table.name(seat))
    pieces = [
        _("{piece} on {space}").format(
            piece=the(piece.role) if piece.role else _("a hidden piece"), space=NAMES[piece.square]
        )
        for piece in table.state.pieces
        if piece.seat == seat
    ]
    return _("{player} has placed: {pieces}.").format(
        player=table.name(seat), pieces=listed(pieces) or _("none")
    )


def _steps(table: Table[PipelineState]) -> Iterator[str]:
    state = table.state
    for role in state.variant.roles:
        if ends := by_name(state.walks(role)):
            yield _("`/pipeline move` takes {role} to: {squares}.").format(
                role=the(role), squares=format_squares(ends)
            )
    for chase in chases(state):
        corners = chase.arrived(state).free_corners
        yield _("`/pipeline catch`, for example: {moves}. Free corners: {squares}.").format(
            moves=format_moves(chase.moves(corners[0])), squares=format_squares(corners)
        )
    workable = by_name(state.workable_squares())
    if face_down := [square for square in workable if state.tiles[square] is None]:
        yield _("`/pipeline work` flips: {squares}.").format(squares=format_squares(face_down))
    for square in workable:
        if state.tiles[square]:
            yield _("`/pipeline work` on {square}, then `/pipeline turn`:").format(square=NAMES[square])
            yield from _rotations(table, square)


def _rotations(table: Table[PipelineState], square: Square) -> Iterator[str]:
    state = table.state
    for quarters in state.quarters_for(square):
        progress = progress_after(state, square, quarters)
        changes = [
            f"{table.colour(seat)} {progress[seat - 1]}"
            for seat in state.all_seats
            if seat == state.mover or progress[seat - 1] != state.progress[seat - 1]
        ]
        yield _("- Turn {quarters}: {pipes}. Progress: {progress}.").format(
            quarters=quarters, pipes=format_tile(table, square, quarters), progress=", ".join(changes)
        )

"""Paints squares and all that is on them, from the tiles up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from rendering.kit.geometry import Point
from rendering.pipeline import markers, tiles, tokens
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.faces import fit_pipes, lay_face
from rendering.pipeline.grid import CELL, CENTRES, CORNERS, STEPS, name
from rendering.pipeline.scene import BoardContents, Emphasis, HintStep, Mark, Token
from rendering.pipeline.shades import (
    AMBER,
    BACKGROUND,
    BOLD,
    DARK,
    FILL,
    LIGHT,
    LINE,
    QUIET,
    RAISED,
    STEEL,
    VIOLET,
    WHITE,
)

_TOKEN_RADIUS = 30
_SMALL_TOKEN_RADIUS = 21
_TAG_PLACE = (-26, -53)
"""Between two ports, where a name hides neither."""
_BADGE_PLACE = (25, -52)
_TAPE_QUARTERS = dict(zip(CORNERS, (0, 1, 3, 2), strict=True))


class _Look(NamedTuple):
    ground_hue: int
    frame_hue: int
    frame_tone: int
    frame_width: int
    dashed: bool = False


_LOOKS = {
    Mark.WALK: _Look(VIOLET, VIOLET, FILL + 1, 3),
    Mark.WORK: _Look(STEEL, AMBER, FILL, 6, dashed=True),
    Mark.WALK_OR_WORK: _Look(VIOLET, AMBER, FILL, 6, dashed=True),
    Mark.CHOSEN: _Look(STEEL, STEEL, WHITE, 5),
    Mark.PREVIEW: _Look(STEEL, STEEL, WHITE, 3),
    Mark.FREE_CORNER: _Look(AMBER, AMBER, FILL, 5),
    Mark.HINT: _Look(VIOLET, STEEL, WHITE, 5),
}


def draw_board(canvas: Canvas, board: BoardContents, squares: Sequence[int]) -> None:
    marks = dict(board.marks)
    for square in squares:
        _lay_tile(canvas, board, square, marks.get(square))
    for square, quarters in _TAPE_QUARTERS.items():
        if square in squares:
            canvas.stamp(tiles.hazard_tape(quarters, canvas.zoom), CENTRES[square], AMBER)
    for colour, square in board.touches:
        if square not in marks:
            canvas.stamp(tiles.frame(3, LIGHT, canvas.zoom), CENTRES[square], BOLD[colour])
    fit_pipes(canvas, board.faces, squares)
    _show_history(canvas, board)
    for step in board.hint:
        _point_the_way(canvas, step)
    for token in board.tokens:
        _stand(canvas, token, _SMALL_TOKEN_RADIUS if board.triumphant else _TOKEN_RADIUS)
    if board.prey is not None:
        canvas.stamp(markers.sights(canvas.zoom), CENTRES[board.prey], AMBER)
    covered = {token.square for token in board.tokens} | {step.path[-1] for step in board.hint if step.piece}
    covered |= {capture.square for capture in board.captures}
    for square, mark in marks.items():
        _name(canvas, square, mark, is_bare=board.faces[square] is None and square not in covered)
    _explain_advice(canvas, board.hint)


def paint_swatch(canvas: Canvas, mark: Mark, centre: Point) -> None:
    """A marked square in small, for the key."""
    look = _LOOKS[mark]
    x, y = centre
    canvas.panel((x - 15, y - 15, x + 15, y + 15), 6, look.frame_tone, look.frame_hue)
    if look.dashed:
        canvas.fill((x - 4, y - 15, x + 4, y + 15), BACKGROUND)
        canvas.fill((x - 15, y - 4, x + 15, y + 4), BACKGROUND)
    canvas.panel((x - 11, y - 11, x + 11, y + 11), 4, LINE, look.ground_hue)


def _lay_tile(canvas: Canvas, board: BoardContents, square: int, mark: Mark | None) -> None:
    face, centre, zoom = board.faces[square], CENTRES[square], canvas.zoom
    look = _LOOKS[mark] if mark else None
    hue = look.ground_hue if look else STEEL
    if face is None:
        emblem = "" if mark else "bars" if square in CORNERS else "wheel"
        canvas.lay(tiles.cover(RAISED if board.triumphant else LINE + 1, emblem, zoom), centre, [hue])
    elif winners := board.triumphant and [pipe.colour for pipe in face if pipe.emphasis is Emphasis.BOLD]:
        lay_face(canvas, face, centre, BOLD[winners[0]])
        canvas.stamp(tiles.frame(3, DARK + 1, zoom), centre, BOLD[winners[0]])
    else:
        lay_face(canvas, face, centre, hue)
    if mark is Mark.WALK_OR_WORK:  # Both frames, as the tint alone is lost in greyscale.
        _frame(canvas, centre, _LOOKS[Mark.WALK])
    if look:
        _frame(canvas, centre, look)


def _frame(canvas: Canvas, centre: Point, look: _Look) -> None:
    frame = tiles.frame(look.frame_width, look.frame_tone, canvas.zoom, look.dashed)
    canvas.stamp(frame, centre, look.frame_hue)


def _show_history(canvas: Canvas, board: BoardContents) -> None:
    zoom, marked = canvas.zoom, dict(board.marks)
    for colour, path in board.trails:
        for border, port in _steps(path):
            canvas.stamp(markers.footstep(port, zoom), border, BOLD[colour])
        if path[0] not in marked:
            canvas.stamp(markers.trailhead(colour, zoom), CENTRES[path[0]], BOLD[colour])
    for colour, square, corner in board.captures:
        _dotted_line(canvas, square, corner, AMBER)
        canvas.stamp(markers.ghost(colour, zoom), CENTRES[square], BOLD[colour])
    for colour, square in board.touches:
        if board.faces[square] and marked.get(square) is not Mark.CHOSEN:
            canvas.stamp(markers.badge("turn", LIGHT, zoom, 11), _beside(square, _BADGE_PLACE), BOLD[colour])


def _stand(canvas: Canvas, token: Token, radius: int) -> None:
    centre, zoom = CENTRES[token.square], canvas.zoom
    if token.selected:
        canvas.stamp(markers.halo(token.colour, radius, zoom), centre)
    hue = (QUIET if token.spent else BOLD)[token.colour]
    canvas.stamp(tokens.token(token.colour, token.icon, radius, zoom, token.spent), centre, hue)
    if token.spent:
        canvas.stamp(markers.badge("tick", LIGHT, zoom), _beside(token.square, (25, 25)))


def _name(canvas: Canvas, square: int, mark: Mark, *, is_bare: bool) -> None:
    look, zoom = _LOOKS[mark], canvas.zoom
    if is_bare:
        canvas.write(_beside(square, (0, -2)), name(square), 38)
    elif mark is not Mark.PREVIEW:
        level, hue = (LIGHT, VIOLET) if mark is Mark.WALK else (look.frame_tone, look.frame_hue)
        canvas.stamp(markers.name_tag(name(square), level, zoom), _beside(square, _TAG_PLACE), hue)


def _point_the_way(canvas: Canvas, step: HintStep) -> None:
    zoom, end = canvas.zoom, step.path[-1]
    for border, port in _steps(step.path):
        canvas.stamp(markers.footstep(port, zoom, bold=True), border, VIOLET)
    if step.corner is not None:
        _dotted_line(canvas, end, step.corner, VIOLET)
        canvas.stamp(markers.sights(zoom), CENTRES[end], VIOLET)
    if step.piece:
        _stand(canvas, step.piece, _SMALL_TOKEN_RADIUS)


def _explain_advice(canvas: Canvas, hint: Sequence[HintStep]) -> None:
    zoom = canvas.zoom
    numbers: dict[int, int] = {}
    for number, step in enumerate(hint, 1):
        end = step.path[-1]
        if step.quarters is not None:
            canvas.stamp(markers.quarters_label(step.quarters, LIGHT, zoom), _beside(end, (0, 44)), VIOLET)
        if len(hint) > 1:
            # Two steps can end on one square; the second number goes under the first.
            place = _BADGE_PLACE[0] + 6, _BADGE_PLACE[1] + 30 * numbers.get(end, 0)
            canvas.stamp(markers.badge(str(number), LIGHT, zoom), _beside(end, place), VIOLET)
            numbers[end] = numbers.get(end, 0) + 1


def _dotted_line(canvas: Canvas, start: int, end: int, hue: int) -> None:
    (x, y), (end_x, end_y) = CENTRES[start], CENTRES[end]
    dots = round(dist(CENTRES[start], CENTRES[end]) / 24)
    for dot in range(1, dots):
        canvas.stamp(
            markers.dot(canvas.zoom), (x + (end_x - x) * dot / dots, y + (end_y - y) * dot / dots), hue
        )


def _steps(path: Sequence[int]) -> Iterator[tuple[Point, int]]:
    """Each border that a path crosses, with the port that it heads for."""
    for start, end in pairwise(path):
        (x, y), (end_x, end_y) = CENTRES[start], CENTRES[end]
        yield ((x + end_x) / 2, (y + end_y) / 2), STEPS.index(((end_x - x) // CELL, (end_y - y) // CELL))


def _beside(square: int, offset: Point) -> Point:
    return CENTRES[square][0] + offset[0], CENTRES[square][1] + offset[1]

"""The squares and all that is on them, from the tiles up.

Nothing but a piece lies over a pipe. Marks tint or frame a tile, and labels keep to its edges, between ports.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from rendering.kit import CLEAR, SEATS, Canvas
from rendering.kit.geometry import Point
from rendering.kit.theme import ACCENT, BACKGROUND, MUTED, SHADOW, WARNING, WHITE, Colour
from rendering.pipeline import markers, tiles, tokens
from rendering.pipeline.colours import AMBER_TINT, LAVENDER, NO_TINT, PALE, SEAT_TINTS, VIOLET_TINT, Tint
from rendering.pipeline.faces import draw_joins, face_image
from rendering.pipeline.grid import CELL, CENTRES, CORNERS, HALF, SIZE, STEPS, name
from rendering.pipeline.scene import BoardContents, Emphasis, Face, Mark, Token

_TOKEN_RADIUS, _TOKEN_RADIUS_ON_PIPES = 32, 26
_ASIDE = 25
"""Along a border, from the port in its middle to the room beside it."""
_NAME_PLACE, _BADGE_PLACE, _QUARTERS_PLACE = (-_ASIDE, -52), (-50, -_ASIDE), (-_ASIDE - 2, 50)
_TAPE_QUARTERS = dict(zip(CORNERS, (0, 1, 3, 2), strict=True))


class _Look(NamedTuple):
    tint: Tint = NO_TINT
    frame: Colour | None = None
    frame_width: int = 4
    dashed: bool = False
    outlined: bool = False
    """Whether its name is, as a tint alone is weak in greyscale."""


_LOOKS = {
    Mark.WALK: _Look(VIOLET_TINT, outlined=True),
    Mark.WORK: _Look(NO_TINT, MUTED, 3, dashed=True),
    Mark.WALK_OR_WORK: _Look(VIOLET_TINT, MUTED, 3, dashed=True, outlined=True),
    Mark.CHOSEN: _Look(NO_TINT, WHITE, 5),
    Mark.PREVIEW: _Look(NO_TINT, WHITE, 3),
    Mark.FREE_CORNER: _Look(AMBER_TINT, WARNING),
    Mark.HINT: _Look(VIOLET_TINT, ACCENT, 5),
}


def draw_bare_board(canvas: Canvas, squares: Iterable[int]) -> None:
    """Every tile face down. `draw_board` draws only what differs from this."""
    for square in squares:
        canvas.paste(tiles.back(square in CORNERS, canvas.zoom), _beside(square, (-HALF, -HALF)))
        if square in CORNERS:
            canvas.stamp(tiles.hazard_tape(_TAPE_QUARTERS[square]), CENTRES[square])


def draw_board(canvas: Canvas, board: BoardContents, squares: Sequence[int]) -> None:
    marks = dict(board.marks)
    planned = [step.piece for step in board.hint if step.piece]
    occupied = {token.square for token in (*board.tokens, *planned)}
    for square in squares:
        _draw_tile(canvas, board, square, marks.get(square), square in occupied)
    _draw_frames(canvas, board)
    for square, mark in board.marks:
        outlined = _LOOKS[mark].outlined
        if not board.faces[square] and square not in occupied:
            canvas.stamp(markers.name_tag(name(square), 30, CLEAR, outlined), CENTRES[square])
        elif mark is not Mark.PREVIEW:
            canvas.stamp(markers.name_tag(name(square), 21, SHADOW, outlined), _beside(square, _NAME_PLACE))
    draw_joins(canvas, board.faces, squares)
    bare = {square for square in squares if not board.faces[square]} - occupied - set(marks)
    _draw_last_turn(canvas, board, bare)
    for token in board.tokens:
        _draw_token(canvas, token, board.faces[token.square])
    if board.prey is not None:
        canvas.stamp(markers.sights(WARNING), CENTRES[board.prey])
    _draw_hint(canvas, board, bare)


def draw_swatch(canvas: Canvas, mark: Mark, centre: Point) -> None:
    """A marked square in small, for the legend."""
    look, (x, y) = _LOOKS[mark], centre
    canvas.panel((x - 15, y - 15, x + 15, y + 15), look.frame or LAVENDER, 6)
    if look.dashed:
        canvas.fill((x - 4, y - 15, x + 4, y + 15), BACKGROUND)
        canvas.fill((x - 15, y - 4, x + 15, y + 4), BACKGROUND)
    canvas.panel((x - 12, y - 12, x + 12, y + 12), look.tint.back, 4)


def _draw_tile(canvas: Canvas, board: BoardContents, square: int, mark: Mark | None, occupied: bool) -> None:
    face, tint = board.faces[square], _LOOKS[mark].tint if mark else NO_TINT
    corner = _beside(square, (-HALF, -HALF))
    if face is not None:
        for pipe in face if board.triumphant else ():
            tint = SEAT_TINTS[pipe.colour] if pipe.emphasis is Emphasis.BOLD else tint
        canvas.paste(face_image(face, tint.bed, canvas.zoom, under_piece=occupied), corner)
    elif mark:
        canvas.paste(tiles.plain_back(tint.back, canvas.zoom), corner)


def _draw_frames(canvas: Canvas, board: BoardContents) -> None:
    touched = [(square, _Look(frame=SEATS[colour].light)) for colour, square in board.touches]
    selected = [(token.square, _Look(frame=WHITE)) for token in board.tokens if token.selected]
    for square, look in (*touched, *selected, *((square, _LOOKS[mark]) for square, mark in board.marks)):
        if look.frame:
            canvas.stamp(tiles.frame(look.frame, look.frame_width, look.dashed), CENTRES[square])


def _draw_last_turn(canvas: Canvas, board: BoardContents, bare: set[int]) -> None:
    for colour, square, corner in board.captures:
        _draw_dots(canvas, square, corner, WARNING, bare)
        if square in bare:
            canvas.stamp(markers.caught(colour, 19), CENTRES[square])
        else:
            canvas.stamp(markers.caught(colour, 13), _beside(square, _BADGE_PLACE))
        canvas.stamp(markers.badge("cross", WARNING), _beside(corner, _BADGE_PLACE))
    for colour, path in board.trails:
        _draw_path(canvas, board.faces, path, SEATS[colour].light)
        if path[0] in bare:
            canvas.stamp(markers.footprint(colour), CENTRES[path[0]])


def _draw_token(canvas: Canvas, token: Token, face: Face) -> None:
    radius = _TOKEN_RADIUS_ON_PIPES if face else _TOKEN_RADIUS
    canvas.stamp(tokens.token(token.colour, token.icon, radius, token.spent), CENTRES[token.square])
    if token.spent:
        canvas.stamp(markers.badge("tick", PALE, 11), _beside(token.square, _BADGE_PLACE))


def _draw_hint(canvas: Canvas, board: BoardContents, bare: set[int]) -> None:
    for step in board.hint:
        end = step.path[-1]
        _draw_path(canvas, board.faces, step.path, ACCENT)
        if step.piece:
            radius = _TOKEN_RADIUS_ON_PIPES
            canvas.stamp(tokens.token(step.piece.colour, step.piece.icon, radius, True), CENTRES[end])
        if step.corner is not None:
            _draw_dots(canvas, end, step.corner, ACCENT, bare)
            canvas.stamp(markers.sights(ACCENT), CENTRES[end])
        if step.quarters is not None:
            canvas.stamp(markers.quarters_label(step.quarters, ACCENT, 24), _beside(end, _QUARTERS_PLACE))
    numbered: Counter[int] = Counter()
    for number, step in enumerate(board.hint if len(board.hint) > 1 else (), 1):
        # Two steps can end on one square; the second number goes round the corner.
        end = step.path[-1]
        place = _ASIDE + numbered[end] * _ASIDE, -50 + numbered[end] * _ASIDE
        canvas.stamp(markers.badge(str(number), ACCENT), _beside(end, place))
        numbered[end] += 1


def _draw_path(canvas: Canvas, faces: Sequence[Face], path: Sequence[int], colour: Colour) -> None:
    """An arrow on each border that is crossed, to one side if there are pipes."""
    for start, end in pairwise(path):
        (x, y), (end_x, end_y) = CENTRES[start], CENTRES[end]
        across, down = (end_x - x) // CELL, (end_y - y) // CELL
        aside = _ASIDE if faces[start] or faces[end] else 0
        place = across * HALF + abs(down) * aside, down * HALF + abs(across) * aside
        canvas.stamp(markers.step_arrow(STEPS.index((across, down)), colour), _beside(start, place))


def _draw_dots(canvas: Canvas, start: int, end: int, colour: Colour, bare: set[int]) -> None:
    """A dotted line, which passes under all but bare tiles."""
    (x, y), (end_x, end_y) = CENTRES[start], CENTRES[end]
    dots = round(dist(CENTRES[start], CENTRES[end]) / 24)
    for dot in range(1, dots):
        at = x + (end_x - x) * dot / dots, y + (end_y - y) * dot / dots
        if at[1] // CELL * SIZE + at[0] // CELL in bare:
            canvas.stamp(markers.dot(colour), at)


def _beside(square: int, offset: Point) -> Point:
    return CENTRES[square][0] + offset[0], CENTRES[square][1] + offset[1]

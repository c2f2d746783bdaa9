"""The parts that lie on the squares, from the tiles up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise

from rendering.kit import SEATS, Art
from rendering.kit.art import image_of
from rendering.kit.geometry import Point
from rendering.kit.theme import ACCENT, GOOD, WARNING, WHITE, Colour
from rendering.parts import Part
from rendering.pipeline import markers, pipes, tiles, tokens
from rendering.pipeline.colours import INK, PALE, PINK, VIOLET
from rendering.pipeline.grid import CELL, CENTRES, HALF, STEPS, WIDTH, name, ports_in
from rendering.pipeline.pipe_layout import Layout, lay_out
from rendering.pipeline.scene import BoardContents, Emphasis, Face, Mark, Pipe, Token

_ONWARD_PORTS = 0b00001111
"""North to south-east. The neighbour's pipe has the opposite port, so these find every join once."""
_SCALE_ON_PIPES = 0.72
_ASIDE = 26
"""Along a border, from the port in its middle to the room beside it."""
_NAME_PLACE, _NUMBER_PLACE, _BADGE_PLACE = (-_ASIDE, -44), (_ASIDE, -44), (-44, _ASIDE)
_GAIN_PLACE = 23, 36
_FRAMES: dict[Mark, Art] = {
    Mark.WORK: tiles.frame(VIOLET, 4),
    Mark.CHOSEN: tiles.bold_frame(VIOLET),
    Mark.FREE_CORNER: tiles.bold_frame(PINK),
    Mark.HINT: tiles.bold_frame(ACCENT),
}


class Layer(IntEnum):
    HOLE = auto()
    TILE = auto()
    FRAME = auto()
    JOIN = auto()
    TRAIL = auto()
    LIFTED_TILE = auto()
    PIECE = auto()
    BADGE = auto()
    CARRIED_PIECE = auto()
    CARD = auto()
    ON_CARD = auto()


def board_parts(board: BoardContents) -> Iterator[Part]:
    yield from pipework(board.faces)
    for token in board.tokens:
        yield (piece := piece_part(token, board.faces))
        if token.spent:
            yield _on(token.square, "spent", markers.badge("tick", PALE, 11), Layer.BADGE, _BADGE_PLACE)
        if token.is_prey:
            yield Part(f"sights {token.name}", markers.sights(PINK), piece.at, Layer.BADGE)
    yield from _last_turn(board)
    yield from _choices(board)
    yield from _plan(board)
    yield from _candidates(board)


@lru_cache(64)
def pipework(faces: tuple[Face, ...]) -> list[Part]:
    """The face-up tiles, and their joins."""
    parts = [tile_part(square, face) for square, face in enumerate(faces) if face is not None]
    borders: dict[Point, list[tuple[Emphasis, int, str]]] = {}
    for square, face in enumerate(faces):
        for colour, _ports, joined, emphasis in face or ():
            for port in ports_in(joined & _ONWARD_PORTS):
                borders.setdefault(border(CENTRES[square], port), []).append((emphasis, port, colour))
    for (x, y), joins in borders.items():
        # Where two pipes cross, a coupling would look as if it joined them.
        for height, (emphasis, port, colour) in enumerate(
            sorted(joins, key=lambda join: (join[0], -join[1]))
        ):
            art = pipes.join(port, colour, emphasis, len(joins) == 1)
            parts.append(Part(f"join {x} {y} {height}", art, (x, y), Layer.JOIN))
    return parts


def border(centre: Point, port: int) -> Point:
    return centre[0] + STEPS[port][0] * HALF, centre[1] + STEPS[port][1] * HALF


@lru_cache(1024)
def tile_part(square: int, face: tuple[Pipe, ...]) -> Part:
    layout = _layout(face)
    routes = zip(face, layout.routes, strict=True)
    art = pipes.face(tuple(sorted((pipe.emphasis, pipe.colour, route) for pipe, route in routes)))
    return Part(f"tile {name(square)}", art, CENTRES[square], Layer.TILE, turn=90 * layout.quarters)


def piece_part(token: Token, faces: Sequence[Face]) -> Part:
    """It is smaller in a ring, and on pipes, where it stands clear of the hubs."""
    scale = _SCALE_ON_PIPES if faces[token.square] or token.is_prey else 1
    art = tokens.token(token.colour, token.icon)
    return Part(token.name, art, _stand(token.square, faces), Layer.PIECE, scale=(scale, scale))


def _layout(face: tuple[Pipe, ...]) -> Layout:
    return lay_out(tuple(pipe.ports for pipe in face))


def _stand(square: int, faces: Sequence[Face]) -> Point:
    return _beside(square, _layout(face).turned_stand if (face := faces[square]) else (0, 0))


def _last_turn(board: BoardContents) -> Iterator[Part]:
    for colour, square in board.touches:
        yield _on(square, "edge", tiles.frame(SEATS[colour].fill, 6, -3), Layer.FRAME)
    for colour, path in board.trails:
        yield from _arrows(board.faces, path, SEATS[colour].light)
    busy = {token.square for token in board.tokens}
    for colour, *squares in board.captures:
        for square in squares:
            place = _BADGE_PLACE if square in busy or board.faces[square] else (0, 0)
            yield _on(square, "caught", markers.caught(colour), Layer.BADGE, place)


def _choices(board: BoardContents) -> Iterator[Part]:
    for square, mark, risk, gain in board.marks:
        if mark is Mark.WALK:
            yield Part(f"walk {square}", markers.destination(risk), _stand(square, board.faces), Layer.TRAIL)
        else:
            yield _on(square, "frame", _FRAMES[mark], Layer.FRAME)
        if gain:
            yield _on(square, "gain", markers.tag(gain, 24, ACCENT), Layer.BADGE, _GAIN_PLACE)
        if board.names_squares and mark is not Mark.WORK:
            yield _on(square, "name", markers.tag(name(square), 23, INK, WHITE), Layer.BADGE, _NAME_PLACE)


def _plan(board: BoardContents) -> Iterator[Part]:
    numbered: Counter[int] = Counter()
    for number, step in enumerate(board.plan, 1):
        end = step.path[-1]
        yield from _arrows(board.faces, step.path, ACCENT)
        if step.piece:
            yield piece_part(step.piece, board.faces)._replace(name=f"ghost {number}", opacity=0.65)
        if step.corner is not None:
            yield Part(f"sights {number}", markers.sights(ACCENT), _stand(end, board.faces), Layer.BADGE)
        if step.quarters is not None:
            art = markers.quarters_label(step.quarters, ACCENT, 24)
            yield _on(end, "quarters", art, Layer.BADGE, _GAIN_PLACE)
        if len(board.plan) > 1:
            # Two steps can end on one square; the second number goes round the corner.
            place = _NUMBER_PLACE[0] + numbered[end] * 20, _NUMBER_PLACE[1] + numbered[end] * 22
            yield _on(end, f"step {number}", markers.badge(str(number), ACCENT), Layer.BADGE, place)
            numbered[end] += 1


def _candidates(board: BoardContents) -> Iterator[Part]:
    """The higher one's words go above its square and the other's below, so that they never meet."""
    by_height = sorted(board.candidates, key=lambda candidate: candidate.square)
    for (steps, square, words, is_better), side in zip(by_height, (-1, 1), strict=False):
        colour, (x, y) = GOOD if is_better else WARNING, CENTRES[square]
        parts = [_on(square, "frame", tiles.bold_frame(colour), Layer.FRAME)]
        for step in steps:
            parts += _arrows(board.faces, step.path, colour)
            if step.piece:
                parts.append(piece_part(step.piece, board.faces)._replace(name=str(step.path), opacity=0.65))
            if step.quarters is not None:
                art, place = markers.quarters_label(step.quarters, colour, 30), (0, side * 32)
                parts.append(_on(step.path[-1], "quarters", art, Layer.BADGE, place))
            if step.corner is not None:
                parts.append(_on(step.path[-1], "sights", markers.sights(colour), Layer.BADGE))
        reach = image_of(tag := markers.tag(words, 36, colour)).width // 2
        parts.append(Part("words", tag, (min(max(x, reach), WIDTH - reach), y + side * 76), Layer.CARD))
        yield from (part._replace(name=f"candidate {side} {part.name}") for part in parts)


def _arrows(faces: Sequence[Face], path: Sequence[int], colour: Colour) -> Iterator[Part]:
    """One on each border that is crossed, to one side if there are pipes."""
    for start, end in pairwise(path):
        (x, y), (end_x, end_y) = CENTRES[start], CENTRES[end]
        across, down = (end_x - x) // CELL, (end_y - y) // CELL
        aside = _ASIDE if faces[start] or faces[end] else 0
        place = across * HALF + abs(down) * aside, down * HALF + abs(across) * aside
        art = markers.step_arrow(STEPS.index((across, down)), colour)
        yield _on(start, f"arrow {end}", art, Layer.TRAIL, place)


def _on(square: int, kind: str, art: Art, layer: Layer, offset: Point = (0, 0)) -> Part:
    return Part(f"{kind} {square}", art, _beside(square, offset), layer)


def _beside(square: int, offset: Point) -> Point:
    return CENTRES[square][0] + offset[0], CENTRES[square][1] + offset[1]

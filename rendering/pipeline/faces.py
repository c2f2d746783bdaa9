"""Lays face-up tiles, and then what their neighbours decide: the bold pipelines and the joins."""

from collections.abc import Sequence
from functools import lru_cache

from rendering.kit.geometry import Point
from rendering.pipeline import pipe_sprites, tiles
from rendering.pipeline.canvas import Block, Canvas
from rendering.pipeline.grid import CELL, CENTRES, EAST, HALF, SOUTH, SOUTH_EAST, SOUTH_WEST, STEPS, ports_in
from rendering.pipeline.pipe_layout import lay_out
from rendering.pipeline.scene import Emphasis, Face, Pipe
from rendering.pipeline.shades import ASH, BOLD, QUIET

_FACE_TONES = (0, 2, 5, 9, 12, 15)
"""Enough for smooth edges on thin pipes. Each one more makes a crowded picture larger and slower."""
_ONWARD_PORTS = sum(1 << port for port in (EAST, SOUTH_EAST, SOUTH, SOUTH_WEST))
"""The neighbour's pipe has the opposite port, so half the ports find every join once."""
_BOLD = Emphasis.BOLD
_HUES = {Emphasis.FADED: dict.fromkeys(BOLD, ASH), Emphasis.QUIET: QUIET, Emphasis.LIT: BOLD, _BOLD: BOLD}


def lay_face(canvas: Canvas, face: Sequence[Pipe], centre: Point, ground_hue: int) -> None:
    """The tile with all its pipes thin and loose."""
    # In order of their ports, the same block serves whichever seats own the pipes.
    ordered = sorted(face, key=lambda pipe: pipe.ports)
    block = _face_block(tuple(pipe.ports for pipe in ordered), canvas.zoom)
    canvas.lay(block, centre, [ground_hue, *[_HUES[pipe.emphasis][pipe.colour] for pipe in ordered]])


def fit_pipes(canvas: Canvas, faces: Sequence[Face], squares: Sequence[int]) -> None:
    """Finishes faces that `lay_face` has laid."""
    zoom = canvas.zoom
    borders: dict[tuple[int, int], list[tuple[bool, int, int]]] = {}
    for square in squares:
        if not (face := faces[square]):
            continue
        x, y = CENTRES[square]
        route_of = lay_out(tuple(sorted([pipe.ports for pipe in face])))
        for colour, ports, _joined, emphasis in face:
            if emphasis is _BOLD:
                canvas.stamp(pipe_sprites.bold_pipe(route_of[ports], zoom), (x, y), BOLD[colour])
        for colour, ports, joined, emphasis in face:
            (right, down), bold, hue = route_of[ports].turned_hub, emphasis is _BOLD, _HUES[emphasis][colour]
            canvas.stamp(pipe_sprites.hub(colour, bold, zoom), (x + right, y + down), hue)
            for port in ports_in(joined & _ONWARD_PORTS):
                border = x + STEPS[port][0] * HALF, y + STEPS[port][1] * HALF
                borders.setdefault(border, []).append((bold, port, hue))
    for border, joins in borders.items():
        for height, (bold, port, hue) in enumerate(sorted(joins)):
            canvas.stamp(pipe_sprites.join(port, bold, height > 0, zoom), border, hue)


@lru_cache(maxsize=288)  # The three decks have fewer faces than this, counting each rotation.
def _face_block(face: tuple[int, ...], zoom: int) -> Block:
    canvas = Canvas(CELL, CELL, origin=(HALF, HALF), zoom=zoom)
    canvas.fill((-HALF, -HALF, HALF, HALF), 0)
    canvas.stamp(tiles.bed(zoom), (0, 0), 1)
    # The order of the routes does not change as the tile turns, so the same pipe stays on top.
    for ports, route in lay_out(face).items():
        canvas.stamp(pipe_sprites.thin_pipe(route, zoom), (0, 0), 2 + face.index(ports))
    return canvas.as_block(_FACE_TONES)

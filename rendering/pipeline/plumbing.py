"""Lays face-up tiles, and then what their neighbours decide: the bold pipelines and the joins."""

from collections.abc import Sequence
from functools import lru_cache

from rendering.geometry import Point
from rendering.pipeline import pipes, tiles
from rendering.pipeline.canvas import Block, Canvas
from rendering.pipeline.grid import CELL, CENTRES, EAST, HALF, SOUTH, SOUTH_EAST, SOUTH_WEST, STEPS
from rendering.pipeline.routing import routes
from rendering.pipeline.scene import Face, Pipe
from rendering.pipeline.shades import BOLD, QUIET

_FACE_TONES = (0, 2, 5, 9, 12, 15)
"""Enough for smooth edges on thin pipes. Each one more makes a crowded picture larger and slower."""


def lay_face(canvas: Canvas, face: Sequence[Pipe], centre: Point, ground_hue: int) -> None:
    """The tile with all its pipes thin and loose."""
    # In order of their ports, the same block serves whichever seats own the pipes.
    ordered = sorted(face, key=lambda pipe: pipe.ports)
    block = _face_block(tuple(pipe.ports for pipe in ordered), canvas.zoom)
    canvas.lay(block, centre, [ground_hue, *map(_hue, ordered)])


def fit_pipes(canvas: Canvas, faces: Sequence[Face], squares: Sequence[int]) -> None:
    """Finishes faces that `lay_face` has laid."""
    zoom = canvas.zoom
    borders: dict[tuple[int, int], list[tuple[int, Pipe]]] = {}
    for square in squares:
        if not (face := faces[square]):
            continue
        x, y = CENTRES[square]
        route_of = routes(tuple(sorted(pipe.ports for pipe in face)))
        for pipe in face:
            if pipe.bold:
                canvas.stamp(pipes.bold_pipe(route_of[pipe.ports], zoom), (x, y), _hue(pipe))
        for pipe in face:
            right, down = route_of[pipe.ports].turned_hub
            canvas.stamp(pipes.hub(pipe.colour, pipe.bold, zoom), (x + right, y + down), _hue(pipe))
            # The neighbour's pipe has the opposite port, so half the ports find every join once.
            for port in (EAST, SOUTH_EAST, SOUTH, SOUTH_WEST) if pipe.joined else ():
                if pipe.joined >> port & 1:
                    border = x + STEPS[port][0] * HALF, y + STEPS[port][1] * HALF
                    borders.setdefault(border, []).append((port, pipe))
    for border, joins in borders.items():
        for height, (port, pipe) in enumerate(sorted(joins, key=lambda join: join[1].bold)):
            canvas.stamp(pipes.join(port, pipe.bold, height > 0, zoom), border, _hue(pipe))


@lru_cache(maxsize=288)  # The three decks have fewer faces than this, counting each rotation.
def _face_block(face: tuple[int, ...], zoom: int) -> Block:
    canvas = Canvas(CELL, CELL, origin=(HALF, HALF), zoom=zoom)
    canvas.fill((-HALF, -HALF, HALF, HALF), 0)
    canvas.stamp(tiles.bed(zoom), (0, 0), 1)
    # The order of the routes does not change as the tile turns, so the same pipe stays on top.
    for ports, route in routes(face).items():
        canvas.stamp(pipes.thin_pipe(route, zoom), (0, 0), 2 + face.index(ports))
    return canvas.as_block(_FACE_TONES)


def _hue(pipe: Pipe) -> int:
    return (BOLD if pipe.bold or pipe.lit else QUIET)[pipe.colour]

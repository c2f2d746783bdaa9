"""Lays the pipes of face-up tiles on a canvas."""

from collections.abc import Sequence

from rendering.pipeline import pipes
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.grid import CENTRES, EAST, HALF, SOUTH, SOUTH_EAST, SOUTH_WEST, STEPS
from rendering.pipeline.routing import routes
from rendering.pipeline.scene import Face, Pipe
from rendering.pipeline.shades import BOLD, QUIET

_Join = tuple[int, Pipe]
"""The port, and the pipe that leaves by it."""


def lay_pipes(canvas: Canvas, faces: Sequence[Face], squares: Sequence[int]) -> None:
    zoom = canvas.zoom
    borders: dict[tuple[int, int], list[_Join]] = {}
    for square in squares:
        if not (face := faces[square]):
            continue
        x, y = centre = CENTRES[square]
        route_of = routes(tuple(sorted(pipe.ports for pipe in face)))
        for pipe in sorted(face, key=_is_bold):
            canvas.stamp(pipes.pipe(route_of[pipe.ports], pipe.bold, zoom), centre, _hue(pipe))
        for pipe in face:
            right, down = route_of[pipe.ports].turned_hub
            canvas.stamp(pipes.hub(pipe.colour, pipe.bold, zoom), (x + right, y + down), _hue(pipe))
            # The neighbour's pipe has the opposite port, so half the ports find every join once.
            for port in (EAST, SOUTH_EAST, SOUTH, SOUTH_WEST):
                if pipe.joined >> port & 1:
                    border = x + STEPS[port][0] * HALF, y + STEPS[port][1] * HALF
                    borders.setdefault(border, []).append((port, pipe))
    for border, joins in borders.items():
        for height, (port, pipe) in enumerate(sorted(joins, key=lambda join: join[1].bold)):
            canvas.stamp(pipes.join(port, pipe.bold, height > 0, zoom), border, _hue(pipe))


def _is_bold(pipe: Pipe) -> bool:
    return pipe.bold


def _hue(pipe: Pipe) -> int:
    return (BOLD if pipe.bold else QUIET)[pipe.colour]

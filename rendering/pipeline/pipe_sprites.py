"""The parts of a pipeline: a tile's pipe with every end loose, its hub, and the piece that makes a join."""

from typing import NamedTuple

from rendering.kit import CLEAR, SEATS, Sketch, sprite
from rendering.kit.geometry import Point
from rendering.kit.theme import SHADOW, WHITE, Colour
from rendering.pipeline.colours import BED, FILLS
from rendering.pipeline.grid import HALF, ports_in, toward
from rendering.pipeline.pipe_layout import LOOSE_END, arm
from rendering.pipeline.scene import Emphasis

_THIN, _BOLD, _SHINE = 7, 15, 4
_GAP = 2
"""Left clear on each side of a pipe, so that the one that it crosses is seen to pass under."""
_FLANGE = 4
_JOIN_REACH = (15, 22)
"""Across a side, and each way across a corner."""


class Stroke(NamedTuple):
    colour: Colour
    width: int
    flange: int = 0
    """How far the flange at a loose end stands out."""


def strokes(colour: str, emphasis: Emphasis) -> list[Stroke]:
    """From the bottom up: the gap, the pipe and any shine on it."""
    style = SEATS[colour]
    if emphasis is Emphasis.BOLD:
        return [Stroke(BED, _BOLD + 2 * _GAP), Stroke(style.fill, _BOLD, 2), Stroke(style.light, _SHINE)]
    return [Stroke(BED, _THIN + 2 * _GAP), Stroke(FILLS[colour, emphasis], _THIN, 2)]


@sprite
def pipe(sketch: Sketch, ports: int, hub_place: Point, width: int, flange: int) -> None:
    """A silhouette, to be stamped in a stroke's colour."""
    for port in ports_in(ports):
        end = LOOSE_END[port % 2]
        sketch.line([toward(port, end - _FLANGE), *arm(port, hub_place)[1:]], WHITE, width, round_ends=False)
        if flange:
            _band(sketch, port, end - _FLANGE - 1, end, width + 2 * flange, WHITE)


@sprite
def hub(sketch: Sketch, colour: str, emphasis: Emphasis) -> None:
    style, is_bold = SEATS[colour], emphasis is Emphasis.BOLD
    radius = 13.5 if is_bold else 10
    sketch.polygon(style.outline((0, 0), radius), FILLS[colour, emphasis])
    sketch.polygon(style.outline((0, 0), radius * 0.52), WHITE if is_bold else BED)


@sprite
def spoke(sketch: Sketch, port: int, colour: str, emphasis: Emphasis, joined: bool) -> None:
    """One arm of a pipe under a piece. The hub is hidden, so a thin loose end has the seat's shape."""
    style, end = SEATS[colour], LOOSE_END[port % 2]
    if emphasis is Emphasis.BOLD:
        _band(sketch, port, 0, end, _BOLD, style.fill)
        _band(sketch, port, end - _FLANGE - 1, end, _BOLD + 4, style.fill)
        _band(sketch, port, 0, end - _FLANGE, _SHINE, style.light)
    else:
        _band(sketch, port, 0, end - 3, _THIN, FILLS[colour, emphasis])
        if not joined:
            sketch.polygon(style.outline(toward(port, end - 4), 7), FILLS[colour, emphasis])


@sprite
def join(sketch: Sketch, port: int, colour: str, emphasis: Emphasis, bridging: bool) -> None:
    """Covers two loose ends that face each other. Its origin is on the border between their tiles."""
    reach = _JOIN_REACH[port % 2]
    if bridging:  # A wide gap, as two pipes of one colour may cross here without being joined.
        _band(sketch, port, -11, 11, strokes(colour, emphasis)[0].width + 7, SHADOW)
    for stroke in strokes(colour, emphasis):
        _band(sketch, port, -1.7 * reach, 1.7 * reach, stroke.width, stroke.colour)
    # Cut along whole pixels, the ends have no soft edge to show as a seam.
    for side in (-1, 1):
        near, far = sorted((side * reach, side * HALF))
        sketch.rectangle((near, -HALF, far, HALF), CLEAR)
        sketch.rectangle((-HALF, near, HALF, far), CLEAR)


def _band(sketch: Sketch, port: int, start: float, end: float, width: float, colour: Colour) -> None:
    sketch.line([toward(port, start), toward(port, end)], colour, width, round_ends=False)

"""How pipes run inside a tile.

The deck says only which ports a pipe reaches. Each pipe gets a hub with a curved arm to each port.
The hubs are placed so that the pipes cover little of one another, which also makes them cross squarely.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import acos, dist, hypot
from typing import NamedTuple

from PIL import Image, ImageDraw

from rendering.kit.geometry import Point, regular
from rendering.pipeline.grid import CELL, HALF, ports_in, toward

LOOSE_END = (45, 59)
"""How far from the centre a loose pipe stops, toward a side and toward a corner."""
_STRAIGHT_FROM = (36, 47)
_BEND = (23, 32)
_CURVE_STEPS = 10

_HUB_PLACES = [
    (round(x), round(y)) for x, y in [(0.0, 0.0), *regular(8, 11), *regular(16, 21), *regular(4, 30, 45)]
]
_HUB_ROOM = 15
_ARM_ROOM = 15
_GRAIN = 2
_BEAM_WIDTH = 40


class PipeLayout(NamedTuple):
    """A pipe as it lies before its tile is turned, and the turn."""

    ports: int
    hub: Point
    quarters: int

    @property
    def turned_hub(self) -> Point:
        x, y = self.hub
        return ((x, y), (-y, x), (-x, -y), (y, -x))[self.quarters]


class _Footprint(NamedTuple):
    """A pipe with its hub in one place. The areas are bitmaps, so an overlap costs one `&`."""

    hub: Point
    area: int
    vital_area: int
    """The hub and the ends, which must stay in view."""
    awkwardness: float


def arm(port: int, hub: Point) -> list[Point]:
    """The middle line from a loose end to the hub."""
    start, bend = toward(port, _STRAIGHT_FROM[port % 2]), toward(port, _BEND[port % 2])
    line = [toward(port, LOOSE_END[port % 2])]
    for step in range(_CURVE_STEPS + 1):
        along = step / _CURVE_STEPS
        a, b, c = (1 - along) ** 2, 2 * along * (1 - along), along**2
        line.append((a * start[0] + b * bend[0] + c * hub[0], a * start[1] + b * bend[1] + c * hub[1]))
    return line


@cache
def lay_out(face: tuple[int, ...]) -> dict[int, PipeLayout]:
    """By its ports, the route of each pipe on a face. A tile keeps its looks when it is turned."""
    upright, quarters = min((sorted(_turned(ports, -turn) for ports in face), turn) for turn in range(4))
    hubs = _place_hubs(tuple(upright))
    return {
        _turned(ports, quarters): PipeLayout(ports, hub, quarters)
        for ports, hub in zip(upright, hubs, strict=True)
    }


def _turned(ports: int, quarters: int) -> int:
    shift = 2 * (quarters % 4)
    return (ports << shift | ports >> (8 - shift)) & 0xFF


@cache
def _place_hubs(face: tuple[int, ...]) -> list[Point]:
    beam: list[tuple[float, tuple[_Footprint, ...]]] = [(0, ())]
    for ports in face:
        choices = [_footprint(ports, hub) for hub in _HUB_PLACES]
        longer = [
            (cost + choice.awkwardness + sum(_clash(choice, other) for other in placed), (*placed, choice))
            for cost, placed in beam
            for choice in choices
        ]
        beam = sorted(longer, key=lambda layout: layout[0])[:_BEAM_WIDTH]
    return [footprint.hub for footprint in beam[0][1]]


def _clash(one: _Footprint, other: _Footprint) -> int:
    hidden = (one.vital_area & other.area).bit_count() + (one.area & other.vital_area).bit_count()
    return (one.area & other.area).bit_count() + 3 * hidden


def _footprint(ports: int, hub: Point) -> _Footprint:
    area = vital_area = hub_area = _spot(hub, _HUB_ROOM)
    awkwardness = 0.0
    for port in ports_in(ports):
        area |= _arm_area(port, hub)
        vital_area |= _spot(toward(port, LOOSE_END[port % 2] - 4), 9)
        awkwardness += _strain(port, hub)
    for one, other in combinations(ports_in(ports), 2):
        awkwardness += 3 * (_arm_area(one, hub) & _arm_area(other, hub) & ~hub_area).bit_count()
    return _Footprint(hub, area, vital_area, awkwardness)


def _strain(port: int, hub: Point) -> float:
    """Grows as an arm gets long, bends sharply, or is too short to show beside its hub."""
    bend, (out_x, out_y) = toward(port, _BEND[port % 2]), toward(port, 1)
    x, y = bend[0] - hub[0], bend[1] - hub[1]
    angle = acos(max(-1, min(1, (x * out_x + y * out_y) / (hypot(x, y) or 1))))
    length = dist(hub, toward(port, LOOSE_END[port % 2]))
    return 10 * angle**3 + length / 2 + 8 * max(0, 29 - length)


@cache
def _arm_area(port: int, hub: Point) -> int:
    return _area(arm(port, hub), _ARM_ROOM / 2)


@cache
def _spot(centre: Point, radius: float) -> int:
    return _area([centre], radius)


def _area(points: Sequence[Point], radius: float) -> int:
    bitmap = Image.new("1", (CELL // _GRAIN, CELL // _GRAIN))
    draw = ImageDraw.Draw(bitmap)
    for x, y in points:
        draw.circle(((x + HALF) / _GRAIN - 0.5, (y + HALF) / _GRAIN - 0.5), radius / _GRAIN - 0.5, 1)
    return int.from_bytes(bitmap.tobytes())

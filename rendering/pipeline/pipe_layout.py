"""How pipes run inside a tile, and where on it a piece stands.

The deck says only which ports a pipe reaches. Each pipe gets a hub, and an arm to each port that runs
straight or has one elbow. A search picks the routes that cover least of one another, and that leave room
for a piece to stand clear of every hub.
"""

from functools import cache
from itertools import combinations, pairwise, product
from math import dist
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw

from rendering.kit.geometry import Point, turned
from rendering.pipeline.grid import CELL, HALF, ports_in, toward

Arm: TypeAlias = tuple[Point, ...]
"""From a pipe's mouth, by any elbow, to its hub."""

MOUTH = (42, 57)
"""How far from the centre a pipe ends, toward a side and toward a corner."""
_LAST_ELBOW = (32, 46)
_SHORTEST_ARM, _SHORTEST_BEND = 18, 7
_HUB_PLACES = tuple(product(range(-24, 25, 8), range(-24, 25, 8)))
_STANDS = tuple(product((-11, 0, 11), (-11, 0, 11)))
_ARM_ROOM, _MOUTH_ROOM, _HUB_ROOM, _PIECE_ROOM = 9, 10, 14, 27
_GRAIN = 2
_BEAM_WIDTH = 30


class Route(NamedTuple):
    hub: Point
    arms: tuple[Arm, ...]


class Layout(NamedTuple):
    """A tile as it lies before it is turned, and the turn."""

    routes: tuple[Route, ...]
    stand: Point
    quarters: int

    @property
    def turned_stand(self) -> Point:
        ((x, y),) = turned([self.stand], 90 * self.quarters)
        return round(x), round(y)


class _Candidate(NamedTuple):
    """The areas are bitmaps, so an overlap costs one `&`."""

    cost: float
    route: Route
    area: int
    vital_area: int
    """The hub and the mouths, which must stay in view."""


@cache
def lay_out(face: tuple[int, ...]) -> Layout:
    """A route for each pipe, given by its ports. A tile keeps its looks when it is turned."""
    quarters = min(range(4), key=lambda turn: [_turned(ports, -turn) for ports in face])
    upright = [_turned(ports, -quarters) for ports in face]
    routes, stand = _search(tuple(sorted(upright)))
    return Layout(tuple(routes[ports] for ports in upright), stand, quarters)


def _turned(ports: int, quarters: int) -> int:
    shift = 2 * (quarters % 4)
    return (ports << shift | ports >> (8 - shift)) & 0xFF


@cache
def _search(face: tuple[int, ...]) -> tuple[dict[int, Route], Point]:
    beam: list[tuple[float, Point, tuple[_Candidate, ...]]] = [(0, stand, ()) for stand in _STANDS]
    for ports in face:
        longer = []
        for cost, stand, placed in beam:
            piece = _area((stand,), _PIECE_ROOM)
            for each in _candidates(ports):
                hidden = (piece & each.vital_area).bit_count() if ports.bit_count() > 2 else 0
                added = each.cost + 5 * hidden + sum(_clash(each, other) for other in placed)
                longer.append((cost + added, stand, (*placed, each)))
        beam = sorted(longer, key=lambda layout: layout[0])[:_BEAM_WIDTH]
    _cost, stand, placed = beam[0]
    return {ports: each.route for ports, each in zip(face, placed, strict=True)}, stand


def _clash(one: _Candidate, other: _Candidate) -> int:
    hidden = (one.vital_area & other.area).bit_count() + (one.area & other.vital_area).bit_count()
    return (one.area & other.area).bit_count() + 3 * hidden


@cache
def _candidates(ports: int) -> list[_Candidate]:
    """The neatest route for each place of the hub."""
    by_hub = (
        [_candidate(Route(hub, arms)) for arms in product(*(_arms(port, hub) for port in ports_in(ports)))]
        for hub in _HUB_PLACES
    )
    return [min(candidates) for candidates in by_hub if candidates]


def _candidate(route: Route) -> _Candidate:
    area = vital_area = hub_area = _area((route.hub,), _HUB_ROOM)
    cost = 0.0
    for arm in route.arms:
        area |= _area(arm, _ARM_ROOM)
        vital_area |= _area(arm[:1], _MOUTH_ROOM)
        cost += sum(12 + dist(*leg) / 2 for leg in pairwise(arm))
    for one, other in combinations(route.arms, 2):
        cost += 2 * (_area(one, _ARM_ROOM) & _area(other, _ARM_ROOM) & ~hub_area).bit_count()
    return _Candidate(cost, route, area, vital_area)


@cache
def _arms(port: int, hub: Point) -> list[Arm]:
    """Straight, or else with an elbow of 45 or 90 degrees."""
    (x, y), mouth = toward(port, 1), toward(port, MOUTH[port % 2])
    along, aside = hub[0] * x + hub[1] * y, abs(hub[0] * y - hub[1] * x)
    if aside < _SHORTEST_BEND:
        return [(mouth, hub)] if aside < 1 and dist(mouth, hub) > _SHORTEST_ARM else []
    return [(mouth, toward(port, at), hub) for at in (along + aside, along) if at <= _LAST_ELBOW[port % 2]]


@cache
def _area(line: Arm, radius: int) -> int:
    bitmap = Image.new("1", (CELL // _GRAIN, CELL // _GRAIN))
    draw = ImageDraw.Draw(bitmap)
    points = [((x + HALF) / _GRAIN - 0.5, (y + HALF) / _GRAIN - 0.5) for x, y in line]
    draw.line(points, 1, 2 * radius // _GRAIN)
    for point in points:
        draw.circle(point, radius / _GRAIN - 0.5, 1)
    return int.from_bytes(bitmap.tobytes())

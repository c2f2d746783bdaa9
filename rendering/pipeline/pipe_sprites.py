"""The parts of a pipeline: a tile's pipe with every end loose, the hub, and the piece that makes a join."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import hypot
from typing import NamedTuple

from rendering.kit.geometry import Point
from rendering.kit.seats import SEATS
from rendering.pipeline.grid import HALF, STEPS, ports_in, toward
from rendering.pipeline.pipe_layout import LOOSE_END, PipeLayout, arm
from rendering.pipeline.shades import DARK, FILL, LIGHT, PANEL, SHADOW, WHITE
from rendering.pipeline.sprites import Sheet, Sprite, tone


class _Gauge(NamedTuple):
    bands: tuple[tuple[float, int], ...]
    """Widths and tones, from the casing in to the highlight."""
    hub_radius: float

    @property
    def width(self) -> float:
        return self.bands[0][0]

    @property
    def casing(self) -> int:
        """A thin pipe's is the tone of the tile, so that it shows only where it lies over another pipe."""
        return self.bands[0][1]


_GAUGES = {
    True: _Gauge(((18, SHADOW), (14, 9), (10, FILL), (2, LIGHT)), 11.5),
    False: _Gauge(((13, PANEL), (8, FILL)), 8),
}


def thin_pipe(route: PipeLayout, zoom: int) -> Sprite:
    return _upright_pipe(route.ports, route.hub, False, zoom).turned(route.quarters)


@lru_cache(maxsize=400)
def bold_pipe(route: PipeLayout, zoom: int) -> Sprite:
    return _upright_pipe(route.ports, route.hub, True, zoom).turned(route.quarters)


@lru_cache(maxsize=220)
def _upright_pipe(ports: int, hub_place: Point, bold: bool, zoom: int) -> Sprite:
    sheet, gauge = Sheet(HALF, zoom), _GAUGES[bold]
    _lay(sheet, [arm(port, hub_place) for port in ports_in(ports)], gauge)
    for port in ports_in(ports):
        end = LOOSE_END[port % 2]
        _band(sheet, port, end - 6, end + 1, gauge.width, gauge.casing)
        _band(sheet, port, end - 5, end, gauge.width - 2 - (not bold), FILL + 3)
    return sheet.sprite()


@cache
def hub(colour: str, bold: bool, zoom: int) -> Sprite:
    sheet, style, radius = Sheet(20, zoom), SEATS[colour], _GAUGES[bold].hub_radius
    sheet.polygon(style.outline((0, 0), radius + 2), tone(SHADOW))
    sheet.polygon(style.outline((0, 0), radius), tone(FILL + 1))
    sheet.polygon(style.outline((0, 0), radius * 0.56), tone(WHITE if bold else 3))
    return sheet.sprite()


@cache
def join(port: int, bold: bool, bridging: bool, zoom: int) -> Sprite:
    """Covers two loose ends that face each other. Its centre is on the border between their tiles."""
    sheet, gauge = Sheet(32, zoom), _GAUGES[bold]
    reach = HALF * hypot(*STEPS[port]) - LOOSE_END[port % 2] + 7.5
    if bridging:
        _band(sheet, port, -13, 13, gauge.width + 7, SHADOW)
    _lay(sheet, [[toward(port, -reach), toward(port, reach)]], gauge)
    # A coupling in the middle of a crossing would look like a junction.
    for middle in (-15, 15) if bridging else (0,):
        half = 2 if bridging else 4 if bold else 3
        _band(sheet, port, middle - half - 1, middle + half + 1, gauge.width + 4, SHADOW)
        _band(sheet, port, middle - half, middle + half, gauge.width + 2, DARK + 6)
        _band(sheet, port, middle - half, middle + half, gauge.width - 4, LIGHT + bold)
    return sheet.sprite()


def _lay(sheet: Sheet, lines: Sequence[Sequence[Point]], gauge: _Gauge) -> None:
    for width, level in gauge.bands:
        for line in lines:
            sheet.line(line, tone(level), width, round_ends=False)


def _band(sheet: Sheet, port: int, start: float, end: float, width: float, level: int) -> None:
    sheet.line([toward(port, start), toward(port, end)], tone(level), width, round_ends=False)

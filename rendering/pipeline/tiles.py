"""Tiles, face down and face up, and the frames that go round them."""

from functools import cache

from rendering.kit.geometry import Point, polar, rounded
from rendering.kit.sketch import CLEAR
from rendering.pipeline.canvas import Block, Canvas
from rendering.pipeline.grid import CELL, HALF
from rendering.pipeline.shades import FILL, PANEL, RAISED, SHADOW
from rendering.pipeline.sprites import Sheet, Sprite, tone

_EDGE = HALF - 2
_CUT = 9


def _outline(inset: float, drop: float = 0) -> list[Point]:
    """The corners are cut off, which gives a corner port a side to point at."""
    far, near = _EDGE - inset - 2, _EDGE - _CUT - 1 - inset * 0.42
    corners = [(near, -far), (far, -near), (far, near), (near, far)]
    corners += [(-x, -y) for x, y in corners]
    return rounded([(x + 0.01, y + 0.01 + (drop if y < 0 else 0)) for x, y in corners], 2, steps=3)


@cache
def cover(level: int, emblem: str, zoom: int) -> Block:
    """A tile's back: a steel plate with a "wheel", "bars" or nothing on it."""
    sheet = Sheet(HALF, zoom)
    sheet.polygon(_outline(0), tone(level - 2))
    sheet.polygon([(x, y - 4 * (y > 0)) for x, y in _outline(0)], tone(level + 1))
    sheet.polygon([(x, y - 4 * (y > 0)) for x, y in _outline(0, drop=2)], tone(level))
    for x in (-38, 38):
        for y in (-39, 36):
            sheet.circle((x, y), 2.5, tone(level - 2))
    if emblem == "wheel":
        sheet.arc((0, -2), 19, 0, 360, tone(level - 1), 6)
        for spoke in range(6):
            sheet.line([(0, -2), polar((0, -2), 19, 30 + 60 * spoke)], tone(level - 1), 3.5)
        sheet.circle((0, -2), 6.5, tone(level - 1))
    elif emblem == "bars":
        sheet.rectangle((-28, -29, 28, 25), tone(level - 4), 6)
        for x in (-17, -7, 3, 13):
            sheet.rectangle((x, -29, x + 4, 25), tone(level + 2))
    canvas = Canvas(CELL, CELL, origin=(HALF, HALF), zoom=zoom)
    canvas.fill((-HALF, -HALF, HALF, HALF), SHADOW)
    canvas.stamp(sheet.sprite(), (0, 0), 1)
    return canvas.as_block()


@cache
def bed(zoom: int) -> Sprite:
    """What a face-up tile's pipes lie on."""
    sheet = Sheet(HALF, zoom)
    sheet.polygon(_outline(0), tone(RAISED + 1))
    sheet.polygon(_outline(2), tone(PANEL))
    return sheet.sprite()


@cache
def frame(width: int, level: int, zoom: int, dashed: bool = False) -> Sprite:
    sheet = Sheet(HALF, zoom)
    sheet.polygon(_outline(0), tone(level))
    sheet.polygon(_outline(width), CLEAR)
    if dashed:
        for middle in (-26, 0, 26):
            sheet.rectangle((middle - 5, -HALF, middle + 5, HALF), CLEAR)
            sheet.rectangle((-HALF, middle - 5, HALF, middle + 5), CLEAR)
    return sheet.sprite()


@cache
def hazard_tape(quarters: int, zoom: int) -> Sprite:
    """Runs round the outside of a corner square: the top left one, turned so many quarters."""
    if quarters:
        return hazard_tape(0, zoom).turned(quarters)
    reach = HALF + 10
    sheet = Sheet(reach, zoom)
    sheet.rectangle((-reach, -reach, 2 * reach, 2 * reach), tone(FILL), 16)
    for offset in range(-2 * reach + 15, 2 * reach, 22):
        sheet.line([(offset + 99, -99), (offset - 99, 99)], tone(SHADOW + 1), 7.5, round_ends=False)
    inside = [(x - 1, y - 1) for x, y in _outline(-1) if x < 0 and y < 0]
    sheet.polygon([*inside, (reach, -HALF), (reach, reach), (-HALF, reach)], CLEAR)
    sheet.rectangle((_EDGE, -reach, reach, reach), CLEAR)
    sheet.rectangle((-reach, _EDGE, reach, reach), CLEAR)
    return sheet.sprite()

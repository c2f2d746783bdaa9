"""A tile's back and bed, and the frames that go round it."""

from PIL import Image

from rendering.kit import CLEAR, Canvas, Sketch, cached, sprite
from rendering.kit.geometry import Point, polar, rounded
from rendering.kit.theme import SHADOW, WARNING, WHITE, Colour
from rendering.pipeline.colours import BACK, BACK_SHADE, BED, PALETTE, RIM
from rendering.pipeline.grid import CELL, HALF

_EDGE = HALF - 2
_CUT = 7


def _outline(inset: float) -> list[Point]:
    """The corners are cut off, which gives a corner port a side to point at."""
    far, near = _EDGE - inset - 2, _EDGE - _CUT - 1 - inset * 0.42
    corners = [(near, -far), (far, -near), (far, near), (near, far)]
    corners += [(-x, -y) for x, y in corners]
    return rounded([(x + 0.01, y + 0.01) for x, y in corners], 2, steps=3)


def _square(colour: Colour, zoom: int) -> Canvas:
    """A tile, with the gap round it."""
    canvas = Canvas.blank(CELL, CELL, PALETTE, SHADOW, origin=(HALF, HALF), zoom=zoom)
    canvas.stamp(_plate(0), (0, 0), colour)
    return canvas


@cached
def bed(zoom: int) -> Image.Image:
    canvas = _square(RIM, zoom)
    canvas.stamp(_plate(2), (0, 0), BED)
    return canvas.image


@cached
def back(is_corner: bool, zoom: int) -> Image.Image:
    canvas = _square(BACK, zoom)
    canvas.stamp(_bars() if is_corner else _wheel(), (0, 0), BACK_SHADE)
    return canvas.finish()


@cached
def plain_back(colour: Colour, zoom: int) -> Image.Image:
    """With room for its name."""
    return _square(colour, zoom).finish()


@sprite
def _plate(sketch: Sketch, inset: int) -> None:
    sketch.polygon(_outline(inset), WHITE)


@sprite
def _wheel(sketch: Sketch) -> None:
    faint = (*WHITE, 128)
    sketch.arc((0, 0), 19, 0, 360, faint, 6)
    for spoke in range(6):
        sketch.line([(0, 0), polar((0, 0), 19, 30 + 60 * spoke)], faint, 4)


@sprite
def _bars(sketch: Sketch) -> None:
    for x in range(-27, 27, 12):
        sketch.rectangle((x, -26, x + 7, 26), WHITE, 3)


@sprite
def frame(sketch: Sketch, colour: Colour, width: int, dashed: bool = False) -> None:
    """It lies outside the pipes' loose ends."""
    sketch.polygon(_outline(-1), colour)
    sketch.polygon(_outline(width - 1), CLEAR)
    for middle in (-32, -16, 0, 16, 32) if dashed else ():
        sketch.rectangle((middle - 4, -HALF, middle + 4, HALF), CLEAR)
        sketch.rectangle((-HALF, middle - 4, HALF, middle + 4), CLEAR)


@sprite
def hazard_tape(sketch: Sketch, quarters: int) -> None:
    """Runs round the outside of a corner square: the top left one, turned so many quarters."""
    outer, inner = -HALF - 9, -HALF - 2
    for start in range(-HALF, HALF - 12, 18):
        stripe = [(start, inner), (start + 7, outer), (start + 16, outer), (start + 9, inner)]
        sketch.polygon(stripe, WARNING)
        sketch.polygon([(y, x) for x, y in stripe], WARNING)
    sketch.turn = 90 * quarters

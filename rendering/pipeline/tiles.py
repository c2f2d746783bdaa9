"""A tile's two sides, and the frames that go round it."""

from PIL import ImageDraw

from rendering.kit import CLEAR, Canvas, Sketch, drawing, sprite
from rendering.kit.geometry import Box, polar
from rendering.kit.theme import WARNING, Colour, mix
from rendering.pipeline.colours import BACK, BACK_LIGHT, BACK_SHADE, BED, BED_EDGE, INK
from rendering.pipeline.grid import HALF

_RADIUS = 9


def _box(inset: float) -> Box:
    return inset - HALF, inset - HALF, HALF - inset, HALF - inset


@sprite
def bed(sketch: Sketch) -> None:
    sketch.rectangle(_box(1), BED_EDGE, _RADIUS)
    sketch.rectangle(_box(3), BED, _RADIUS - 2)


@sprite
def back(sketch: Sketch, is_corner: bool) -> None:
    """A riveted plate with a valve's wheel on it or, in a corner, bars in a striped border."""
    sketch.rectangle(_box(2), BACK_SHADE, _RADIUS)
    sketch.rectangle((2 - HALF, 2 - HALF, HALF - 2, HALF - 5), BACK_LIGHT, _RADIUS)
    sketch.rectangle((2 - HALF, 4 - HALF, HALF - 2, HALF - 5), BACK, _RADIUS)
    if is_corner:
        sketch.rectangle(_box(10), INK, 2)
        for x in range(-42, 40, 18):
            for y in (-42, 34):
                stripe = [(x, y + 8), (x + 5, y), (x + 13, y), (x + 8, y + 8)]
                sketch.polygon(stripe, mix(WARNING, INK, 1 / 3))
        for x in range(-35, 35, 16):
            sketch.rectangle((x, -30, x + 6, 30), BACK_LIGHT, 3)
        return
    for angle in range(45, 360, 90):
        sketch.circle(polar((0, 0), 55, angle), 3, BACK_LIGHT)
    sketch.arc((0, 0), 19, 0, 360, BACK_LIGHT, 5)
    for angle in range(30, 360, 60):
        sketch.line([(0, 0), polar((0, 0), 18, angle)], BACK_LIGHT, 3)


@sprite
def plain(sketch: Sketch, colour: Colour) -> None:
    """The hole under a tile, or a glow over it."""
    sketch.rectangle(_box(1), colour, _RADIUS)


@drawing
def frame(colour: Colour, width: int, inset: int = 0) -> Canvas:
    """With hard edges, which are quicker to compose. There may be forty on a board."""
    reach = HALF - inset
    canvas = Canvas.clear((-reach, -reach, reach, reach))
    box = 0, 0, 2 * reach - 1, 2 * reach - 1
    ImageDraw.Draw(canvas.image).rounded_rectangle(box, _RADIUS - inset, outline=colour, width=width)
    return canvas


@sprite
def bold_frame(sketch: Sketch, colour: Colour) -> None:
    for inset, ink in ((-9, INK), (-6, colour), (2, INK), (5, CLEAR)):
        sketch.rectangle(_box(inset), ink, _RADIUS + 3 - inset)

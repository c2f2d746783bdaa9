"""A dial for each corner: its load against the limits at which the board tips."""

from PIL import Image

from rendering.cache import sprite
from rendering.compose import stamp
from rendering.geometry import Point, moved, polar, regular, rounded
from rendering.sketch import Sketch
from rendering.text import signed, write
from rendering.theme import ACCENT, BACKGROUND, DANGER, GOOD, LINE, MUTED, TEXT, WARNING, Colour, mix
from rendering.tribalance.scenes import BoardScene

CENTRES = ((762, 112), (104, 412), (896, 412))
RADIUS = 88
_TRACK_RADIUS = 71
_TRACK_WIDTH = 16
# No resting load is below -16, as the three add up to 0 and none exceeds 8.
_LOWEST, _HIGHEST = -16, 11
_START_DEGREES, _SWEEP_DEGREES = 135, 270


def draw_gauges(painting: Image.Image, scene: BoardScene) -> None:
    for corner, (centre, load) in enumerate(zip(CENTRES, scene.loads, strict=True)):
        stamp(painting, _face(corner, scene.limits), centre)
        if scene.mishap and corner in scene.mishap.corners:
            _draw_marker(
                painting,
                centre,
                scene.mishap.peaks[corner],
                DANGER if scene.mishap.stayed_down else WARNING,
                hollow=True,
            )
        if scene.suggestion:
            _draw_marker(painting, centre, scene.suggestion.loads[corner], ACCENT, hollow=True)
        _draw_marker(painting, centre, load, TEXT)
        colour = WARNING if load >= scene.limits[0] else TEXT
        write(painting, (centre[0], centre[1] + 2), signed(round(load)), 46, colour, max_width=72)


def _degrees(load: float) -> float:
    share = (min(max(load, _LOWEST), _HIGHEST) - _LOWEST) / (_HIGHEST - _LOWEST)
    return _START_DEGREES + _SWEEP_DEGREES * share


def _draw_marker(
    painting: Image.Image, centre: Point, load: float, colour: Colour, *, hollow: bool = False
) -> None:
    stamp(painting, _marker(colour, hollow), polar(centre, _TRACK_RADIUS, _degrees(load)))


@sprite
def _marker(colour: Colour, hollow: bool) -> Image.Image:
    sketch = Sketch.centred(32, 32)
    sketch.circle((0, 0), 16, BACKGROUND)
    sketch.circle((0, 0), 12, colour)
    if hollow:
        sketch.circle((0, 0), 7, BACKGROUND)
    return sketch.finish()


@sprite
def _face(corner: int, limits: tuple[int, int]) -> Image.Image:
    sketch = Sketch.centred(2 * RADIUS + 60, 2 * RADIUS + 20)
    sketch.circle((0, 0), RADIUS, BACKGROUND)
    lowest, highest = limits
    bands = [(_LOWEST, lowest, GOOD), (highest, _HIGHEST, DANGER)]
    bands += [(load, load + 1, WARNING) for load in range(lowest, highest)]
    for start, end, colour in bands:
        sketch.arc((0, 0), _TRACK_RADIUS, _degrees(start), _degrees(end), colour, _TRACK_WIDTH)
    for load, colour in ((_LOWEST, GOOD), (_HIGHEST, DANGER)):
        sketch.circle(polar((0, 0), _TRACK_RADIUS, _degrees(load)), _TRACK_WIDTH / 2, colour)
    for load in range(lowest, highest + 1):
        sketch.line([polar((0, 0), _TRACK_RADIUS + side, _degrees(load)) for side in (-9, 9)], BACKGROUND, 2)
    for load in set(limits):
        sketch.line([polar((0, 0), _TRACK_RADIUS + side, _degrees(load)) for side in (-9, 14)], TEXT, 3)
        sketch.text(polar((0, 0), RADIUS + 13, _degrees(load)), str(load), 26, TEXT)
    _draw_key(sketch, corner)
    return sketch.finish()


def _draw_key(sketch: Sketch, corner: int) -> None:
    """A small board that shows which corner the dial is for."""
    top, right, left = moved(regular(3, 16), (0, 60))
    sketch.polygon(rounded([top, right, left], 5), LINE)
    sketch.circle((top, left, right)[corner], 7, TEXT)

"""A dial for each corner: its load against the limits at which the board tips."""

from rendering.kit import Canvas, Sketch, sprite
from rendering.kit.geometry import Point, moved, polar, regular, rounded
from rendering.kit.text import signed
from rendering.kit.theme import ACCENT, BACKGROUND, DANGER, GOOD, LINE, RAISED, TEXT, WARNING, Colour
from rendering.tribalance.scenes import BoardScene, Gauge

CENTRES = ((790, 124), (104, 352), (884, 352))
_RADIUS = 86
_TRACK_RADIUS = 68
_TRACK_WIDTH = 18
# No resting load is below -16, as the three add up to 0 and none exceeds 8.
_LOWEST, _HIGHEST = -16, 11
_ZERO_DEGREES = 228
# Negative loads are all safe, so they are squeezed to make room for the danger zone.
_DEGREES_BELOW_ZERO, _DEGREES_ABOVE_ZERO = 5.5, 14


def draw_gauges(canvas: Canvas, scene: BoardScene) -> None:
    mishap, suggestion = scene.mishap, scene.suggestion
    for corner, (centre, load) in enumerate(zip(CENTRES, scene.loads, strict=True)):
        draw_gauge(canvas, centre, Gauge(load, scene.limits), corner)
        if mishap and corner in mishap.corners:
            _draw_ghost(canvas, centre, mishap.peaks[corner], DANGER if mishap.stayed_down else WARNING)
        if suggestion and suggestion.loads[corner] != load:
            _draw_ghost(canvas, centre, suggestion.loads[corner], ACCENT)


def draw_gauge(canvas: Canvas, centre: Point, gauge: Gauge, corner: int) -> None:
    canvas.stamp(_dial(round(gauge.load), gauge.limits), centre)
    canvas.stamp(_key(corner), (centre[0], centre[1] + 54))
    for limit in set(gauge.limits):
        canvas.write(polar(centre, _RADIUS + 15, _degrees(limit)), str(limit), 27)


def _degrees(load: float) -> float:
    step = _DEGREES_BELOW_ZERO if load < 0 else _DEGREES_ABOVE_ZERO
    return _ZERO_DEGREES + min(max(load, _LOWEST), _HIGHEST) * step


def _on_track(load: float, outward: float = 0) -> Point:
    return polar((0, 0), _TRACK_RADIUS + outward, _degrees(load))


@sprite
def _dial(sketch: Sketch, load: int, limits: tuple[int, int]) -> None:
    sketch.circle((0, 0), _RADIUS, BACKGROUND)
    lowest, highest = limits
    sketch.circle(_on_track(_LOWEST), _TRACK_WIDTH / 2, GOOD)
    sketch.circle(_on_track(_HIGHEST), _TRACK_WIDTH / 2, DANGER)
    filled = min(load, lowest)
    bands = (
        (_LOWEST, filled, GOOD),
        (filled, lowest, RAISED),
        (*limits, WARNING),
        (highest, _HIGHEST, DANGER),
    )
    for start, end, colour in bands:
        if start < end:
            sketch.arc((0, 0), _TRACK_RADIUS, _degrees(start), _degrees(end), colour, _TRACK_WIDTH)
    for notch in range(highest + 1):
        sketch.line([_on_track(notch, -10), _on_track(notch, 10)], BACKGROUND, 2)
    for limit in limits:
        sketch.line([_on_track(limit, -11), _on_track(limit, 15)], TEXT, 3.5)
    sketch.circle(_on_track(load), 16, BACKGROUND)
    sketch.circle(_on_track(load), 12.5, TEXT)
    sketch.text(
        (-2 * (load < 0), 0), signed(load), 52 if load > -10 else 46, WARNING if load > lowest else TEXT
    )


@sprite
def _key(sketch: Sketch, corner: int) -> None:
    """A small board that shows which corner the dial is for."""
    top, right, left = moved(regular(3, 15), (0, 4))
    sketch.polygon(rounded([top, right, left], 6), LINE)
    sketch.circle((top, left, right)[corner], 7, TEXT)


def _draw_ghost(canvas: Canvas, centre: Point, load: float, colour: Colour) -> None:
    """Where the load went for a moment, or would go."""
    canvas.stamp(_ghost(colour), polar(centre, _TRACK_RADIUS, _degrees(load)))


@sprite
def _ghost(sketch: Sketch, colour: Colour) -> None:
    for radius, ink in ((14, BACKGROUND), (11, colour), (5.5, BACKGROUND)):
        sketch.circle((0, 0), radius, ink)

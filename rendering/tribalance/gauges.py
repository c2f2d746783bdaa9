"""A dial for each corner: its load against the limits at which the board tips."""

from math import ceil, floor

from rendering.kit import Canvas, Sketch, sprite
from rendering.kit.geometry import Point, moved, polar, regular, rounded
from rendering.kit.text import signed, text_width
from rendering.kit.theme import ACCENT, BACKGROUND, DANGER, GOOD, LINE, MUTED, RAISED, TEXT, WARNING, Colour
from rendering.tribalance.colours import TABLE
from rendering.tribalance.scenes import BoardScene, Gauge, Scale, Shift, Zone

CENTRES = ((790, 124), (104, 372), (884, 372))
ZONE_COLOURS = {Zone.SAFE: GOOD, Zone.LUCK: WARNING, Zone.FALLS: DANGER}
_RADIUS = 86
_LABEL_REACH = 116
_TRACK_RADIUS = 68
_TRACK_WIDTH = 18
# No resting load is below -16, as the three add up to 0 and none exceeds 8.
_LOWEST, _HIGHEST = -16, 11
_ZERO_DEGREES = 228
# Negative loads are all safe, so they are squeezed to make room for the danger zone.
_DEGREES_BELOW_ZERO, _DEGREES_ABOVE_ZERO = 5.5, 14
_TAG_WIDTH = 168


def draw_gauges(canvas: Canvas, scene: BoardScene) -> None:
    if not scene.scale:
        return
    mishap, preview = scene.mishap, scene.preview
    for corner, (centre, load) in enumerate(zip(CENTRES, scene.loads, strict=True)):
        (x, y), gauge = centre, Gauge(load, scene.scale, preview.shifts[corner] if preview else None)
        box = x - _RADIUS, y - _LABEL_REACH, x + _LABEL_REACH, y + _RADIUS
        canvas.on(TABLE).group(box, draw_gauge, centre, gauge, corner)
        if mishap and corner in mishap.corners:
            canvas.stamp(_ghost(DANGER if mishap.stayed_down else WARNING), _at(centre, mishap.peaks[corner]))


def draw_gauge(canvas: Canvas, centre: Point, gauge: Gauge, corner: int) -> None:
    (x, y), load, limits, shift = centre, round(gauge.load), gauge.scale.limits, gauge.shift
    pressed = shift is not None and shift.peak is not None
    if pressed:
        canvas.stamp(_halo(), centre)
    after = round(shift.load) if shift else load
    canvas.stamp(_dial(min(after, limits[0]), limits), centre)
    if not pressed:  # The verdict takes its place.
        canvas.stamp(_which_corner(corner), (x, y + 54))
    for limit in set(limits):
        canvas.write(polar(centre, _RADIUS + 18, _degrees(limit)), str(limit), 27)
    if shift and after != load:
        _draw_shift(canvas, centre, load, shift, gauge.scale)
    else:
        canvas.stamp(_needle(TEXT, 12.5), _at(centre, load))
        # Beside a preview, a warning on a corner that is not judged would mislead.
        _write_load(canvas, centre, load, MUTED if shift else WARNING if load > limits[0] else TEXT, 52)


def _draw_shift(canvas: Canvas, centre: Point, load: int, shift: Shift, scale: Scale) -> None:
    """The needle's way from the present load, and for a pressed corner the verdict."""
    (x, y), after = centre, round(shift.load)
    colour = MUTED if shift.peak is None else ACCENT
    first, last = sorted((load, after if shift.peak is None else shift.peak))
    for step in range(floor(first), min(ceil(last), _HIGHEST)):
        canvas.stamp(_trail(step), centre)
    canvas.stamp(_needle(TEXT, 6), _at(centre, load))
    if shift.peak is not None and shift.peak != after:
        canvas.stamp(_ghost(colour), _at(centre, shift.peak))
    canvas.stamp(_needle(colour, 12.5), _at(centre, after))
    canvas.write((x, y - 28), f"{signed(load)} →", 26, MUTED if shift.peak is None else TEXT)
    _write_load(canvas, (x, y + 10), after, MUTED if shift.peak is None else TEXT, 48)
    if shift.peak is not None:
        zone = Zone.of(shift.peak, scale.limits)
        _draw_tag(canvas, (x, y + 68), scale.word(zone), 32, ZONE_COLOURS[zone], BACKGROUND)
    if shift.note:
        _draw_tag(canvas, (x, y + 110), shift.note, 26, BACKGROUND, TEXT)


def _write_load(canvas: Canvas, centre: Point, load: int, colour: Colour, size: int) -> None:
    canvas.write((centre[0] - 2 * (load < 0), centre[1]), signed(load), size, colour, max_width=88)


def _draw_tag(canvas: Canvas, centre: Point, words: str, size: int, fill: Colour, ink: Colour) -> None:
    (x, y), half = centre, size // 2 + 6
    reach = max(min(text_width(words, size), _TAG_WIDTH) / 2 + 14, 56)
    canvas.panel((x - reach, y - half, x + reach, y + half), fill, half)
    canvas.write(centre, words, size, ink, max_width=_TAG_WIDTH)


def _degrees(load: float) -> float:
    step = _DEGREES_BELOW_ZERO if load < 0 else _DEGREES_ABOVE_ZERO
    return _ZERO_DEGREES + min(max(load, _LOWEST), _HIGHEST) * step


def _on_track(load: float, outward: float = 0) -> Point:
    return polar((0, 0), _TRACK_RADIUS + outward, _degrees(load))


def _at(centre: Point, load: float) -> Point:
    return polar(centre, _TRACK_RADIUS, _degrees(load))


@sprite
def _dial(sketch: Sketch, filled: int, limits: tuple[int, int]) -> None:
    sketch.circle((0, 0), _RADIUS, BACKGROUND)
    lowest, highest = limits
    sketch.circle(_on_track(_LOWEST), _TRACK_WIDTH / 2, GOOD)
    sketch.circle(_on_track(_HIGHEST), _TRACK_WIDTH / 2, DANGER)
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


@sprite
def _halo(sketch: Sketch) -> None:
    sketch.circle((0, 0), _RADIUS + 6, ACCENT)


@sprite
def _needle(sketch: Sketch, colour: Colour, radius: float) -> None:
    sketch.circle((0, 0), radius + 3.5, BACKGROUND)
    sketch.circle((0, 0), radius, colour)


@sprite
def _trail(sketch: Sketch, load: int) -> None:
    """From a load to the next, so that a few sprites make up every way that a needle can go."""
    sketch.line([_on_track(load + share / 4) for share in range(5)], TEXT, 6)


@sprite
def _which_corner(sketch: Sketch, corner: int) -> None:
    """A small board that shows which corner the dial is for."""
    top, right, left = moved(regular(3, 15), (0, 4))
    sketch.polygon(rounded([top, right, left], 6), LINE)
    sketch.circle((top, left, right)[corner], 7, TEXT)


@sprite
def _ghost(sketch: Sketch, colour: Colour) -> None:
    """Where the load went, or would go, for a moment."""
    for radius, ink in ((14, BACKGROUND), (11, colour), (5.5, BACKGROUND)):
        sketch.circle((0, 0), radius, ink)

"""A dial for each corner: its load against the limits at which the board tips."""

from rendering.kit import Sketch, sprite
from rendering.kit.art import label
from rendering.kit.geometry import Point, moved, polar, regular, rounded
from rendering.kit.text import signed
from rendering.kit.theme import ACCENT, BACKGROUND, DANGER, GOOD, LINE, TEXT, WARNING, Colour
from rendering.parts import Part
from rendering.tribalance.layers import Layer
from rendering.tribalance.scenes import BoardScene, Gauge, Loads, Scale, Shift, Zone
from rendering.tribalance.signs import pill

CENTRES = ((765, 128), (100, 384), (886, 384))
ZONE_COLOURS = {Zone.SAFE: GOOD, Zone.LUCK: WARNING, Zone.FALLS: DANGER}
_RADIUS = 86
_TRACK_RADIUS = 68
_TRACK_WIDTH = 18
# No resting load is below -16, as the three add up to 0 and none exceeds 8.
_LOWEST, _HIGHEST = -16, 11
_ZERO_DEGREES = 228
# Negative loads are all safe, so they are squeezed to make room for the danger zone.
_DEGREES_BELOW_ZERO, _DEGREES_ABOVE_ZERO = 5.5, 14
_TAG_WIDTH = 150


def gauges(scene: BoardScene) -> list[Part]:
    if not scene.scale:
        return []
    shifts = scene.preview.shifts if scene.preview else (None,) * len(CENTRES)
    return [
        part
        for corner, (load, shift) in enumerate(zip(scene.loads, shifts, strict=True))
        for part in gauge_parts(Gauge(load, scene.scale, shift), corner)
    ]


def gauge_parts(gauge: Gauge, corner: int) -> list[Part]:
    load, scale, shift = gauge
    parts = [Part(f"dial {corner}", _dial(scale.limits, corner), CENTRES[corner]), _needle_at(corner, load)]
    return parts + (_shifted(corner, load, shift, scale) if shift else [_reading(corner, load, scale)])


def needles(scene: BoardScene, loads: Loads) -> list[Part]:
    return [_needle_at(corner, load) for corner, load in enumerate(loads) if scene.scale]


def readings(scene: BoardScene, loads: Loads) -> list[Part]:
    return [_reading(corner, load, scene.scale) for corner, load in enumerate(loads) if scene.scale]


def foreseen(corner: int, load: float) -> Part:
    """A second needle, where a placement would take the first."""
    return Part(f"needle {corner} to", _needle(ACCENT), CENTRES[corner], Layer.NEEDLE, _degrees(load))


def _needle_at(corner: int, load: float) -> Part:
    return Part(f"needle {corner}", _needle(TEXT), CENTRES[corner], Layer.NEEDLE, _degrees(load))


def _reading(corner: int, load: float, scale: Scale) -> Part:
    zone = Zone.of(load, scale.limits)
    art = label(
        signed(round(load)), 48 if load < -9 else 54, TEXT if zone is Zone.SAFE else ZONE_COLOURS[zone]
    )
    return Part(f"load {corner}", art, CENTRES[corner], Layer.FACE)


def _shifted(corner: int, load: float, shift: Shift, scale: Scale) -> list[Part]:
    (x, y), zone = CENTRES[corner], Zone.of(shift.peak, scale.limits)
    verdict = pill(scale.word(zone), 32, ZONE_COLOURS[zone], BACKGROUND, _TAG_WIDTH)
    parts = [
        foreseen(corner, shift.peak),
        Part(f"from {corner}", label(f"{signed(round(load))} →", 26), (x, y - 28), Layer.FACE),
        _reading(corner, shift.load, scale)._replace(at=(x, y + 12)),
        Part(f"verdict {corner}", verdict, (x, y + 66), Layer.FACE),
    ]
    note = pill(shift.note, 25, BACKGROUND, TEXT, _TAG_WIDTH)
    return parts + [Part(f"note {corner}", note, (x, y + 108), Layer.FACE)] * bool(shift.note)


def _degrees(load: float) -> float:
    step = _DEGREES_BELOW_ZERO if load < 0 else _DEGREES_ABOVE_ZERO
    return _ZERO_DEGREES + min(max(load, _LOWEST), _HIGHEST) * step


def _on_track(load: float, outward: float = 0) -> Point:
    return polar((0, 0), _TRACK_RADIUS + outward, _degrees(load))


@sprite
def _dial(sketch: Sketch, limits: tuple[int, int], corner: int) -> None:
    sketch.circle((0, 0), _RADIUS, BACKGROUND)
    lowest, highest = limits
    sketch.circle(_on_track(_LOWEST), _TRACK_WIDTH / 2, GOOD)
    sketch.circle(_on_track(_HIGHEST), _TRACK_WIDTH / 2, DANGER)
    for start, end, colour in ((_LOWEST, lowest, GOOD), (*limits, WARNING), (highest, _HIGHEST, DANGER)):
        if start < end:
            sketch.arc((0, 0), _TRACK_RADIUS, _degrees(start), _degrees(end), colour, _TRACK_WIDTH)
    for notch in range(highest + 1):
        sketch.line([_on_track(notch, -10), _on_track(notch, 10)], BACKGROUND, 2)
    for limit in limits:
        sketch.line([_on_track(limit, -11), _on_track(limit, 15)], TEXT, 3.5)
        sketch.text(_on_track(limit, 35), str(limit), 27, TEXT)
    # A small board shows which corner the dial is for.
    top, right, left = moved(regular(3, 15), (0, 58))
    sketch.polygon(rounded([top, right, left], 6), LINE)
    sketch.circle((top, left, right)[corner], 7, TEXT)


@sprite
def _needle(sketch: Sketch, colour: Colour) -> None:
    """A bead on the track, which turns about the dial's centre."""
    sketch.circle((_TRACK_RADIUS, 0), 17, BACKGROUND)
    sketch.circle((_TRACK_RADIUS, 0), 13, colour)

"""Pictograms. Each is drawn in `ink` on `ground`, and fits a circle of radius `size` round `at`."""

from math import cos, pi, radians, sin

from rendering.kit.geometry import Point, moved, polar, regular
from rendering.kit.sketch import Ink, Sketch
from rendering.pipeline.scene import Icon


def draw_role(sketch: Sketch, icon: Icon, at: Point, size: float, ink: Ink, ground: Ink) -> None:
    match icon:
        case Icon.WORKER:
            _spanner(sketch, at, size, ink, ground)
        case Icon.SABOTEUR | Icon.SECOND_SABOTEUR:
            _bomb(sketch, at, size, ink, ground, numbered=icon is Icon.SECOND_SABOTEUR)
        case Icon.GUARD:
            _shield(sketch, at, size, ink, ground)
        case Icon.HIDDEN:
            sketch.text(at, "?", size * 1.8, ink)


def _spanner(sketch: Sketch, at: Point, size: float, ink: Ink, ground: Ink) -> None:
    head, jaw, grip, mouth = moved([(0.3, -0.3), (0.38, -0.38), (-0.56, 0.56), (0.72, -0.72)], at, size)
    sketch.line([head, grip], ink, size * 0.46)
    sketch.circle(head, size * 0.56, ink)
    sketch.line([jaw, mouth], ground, size * 0.42, round_ends=False)
    sketch.circle(jaw, size * 0.21, ground)
    sketch.circle(grip, size * 0.09, ground)


def turn_arrow(sketch: Sketch, at: Point, size: float, ink: Ink) -> None:
    radius, end = size * 0.7, 305
    sketch.arc(at, radius, 10, end, ink, size * 0.3)
    sketch.polygon(moved(regular(3, 0.5, end + 80), polar(at, radius, end + 6), size), ink)


def tick(sketch: Sketch, at: Point, size: float, ink: Ink) -> None:
    sketch.line(moved([(-0.6, 0.05), (-0.18, 0.48), (0.6, -0.42)], at, size), ink, size * 0.36)


def cross(sketch: Sketch, at: Point, size: float, ink: Ink, weight: float = 0.36) -> None:
    for x in (-0.5, 0.5):
        sketch.line(moved([(x, -0.5), (-x, 0.5)], at, size), ink, size * weight)


def star(sketch: Sketch, at: Point, size: float, ink: Ink) -> None:
    sketch.polygon([polar(at, size * (0.45 if tip % 2 else 1), 36 * tip - 90) for tip in range(10)], ink)


def _bomb(sketch: Sketch, at: Point, size: float, ink: Ink, ground: Ink, *, numbered: bool) -> None:
    body, neck, spark = moved([(-0.14, 0.2), (0.36, -0.42), (0.62, -0.74)], at, size)
    sketch.circle(body, size * 0.7, ink)
    sketch.line([body, neck], ink, size * 0.44, round_ends=False)
    sketch.line([neck, spark], ink, size * 0.13)
    sketch.polygon([polar(spark, size * (0.12 if tip % 2 else 0.3), 30 * tip) for tip in range(12)], ink)
    if numbered:
        sketch.text(body, "2", size * 1.15, ground)
    else:
        sketch.arc(body, size * 0.44, 180, 255, ground, size * 0.14)


def _shield(sketch: Sketch, at: Point, size: float, ink: Ink, ground: Ink) -> None:
    flank = [
        (0.76 * cos(radians(angle)) ** 0.9, 1.0 * angle / 90 * (1.25 - sin(pi * angle / 180) / 4))
        for angle in range(0, 90, 9)
    ]
    right = [(0.0, -0.92), (0.34, -0.74), (0.76, -0.66), *flank, (0.0, 1.0)]
    sketch.polygon(moved([*right, *((-x, y) for x, y in reversed(right))], at, size), ink)
    star(sketch, (at[0], at[1] - size * 0.03), size * 0.5, ground)

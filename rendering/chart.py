"""A line chart, for how a rating grew."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PIL import Image, ImageDraw

from rendering.axis import index_ticks, value_ticks
from rendering.kit import Canvas, Palette, Sketch, sprite
from rendering.kit.geometry import Point
from rendering.kit.theme import ACCENT, MUTED, PANEL, RAISED, SURFACES, TEXT, mix
from rendering.scene import Scene, paint


@dataclass(frozen=True)
class ChartScene(Scene):
    title: str
    x_label: str
    values: tuple[int, ...]
    """One or more. The first is drawn at 0 on the x axis."""
    baseline: int


_WIDTH, _HEIGHT = 1000, 620
_LEFT, _TOP, _RIGHT, _BOTTOM = 134, 128, 868, 496
_LABEL_SIZE = 27
_SUPERSAMPLING = 3
_MOST_POINTS = 400
_UNDER_LINE = mix(PANEL, ACCENT, 0.16)
_PALETTE = Palette(SURFACES, (PANEL, _UNDER_LINE, ACCENT, TEXT))


@dataclass(frozen=True)
class _Axes:
    ticks: Sequence[int]
    count: int

    def x(self, index: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (index / (self.count - 1) if self.count > 1 else 0.5)

    def y(self, value: int) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]))


@paint.register
def _paint_chart(scene: ChartScene) -> Image.Image:
    axes = _Axes(value_ticks([*scene.values, scene.baseline]), len(scene.values))
    points = _points(scene.values, axes)
    canvas = Canvas.blank(_WIDTH, _HEIGHT, _PALETTE)
    canvas.panel((12, 12, _WIDTH - 12, _HEIGHT - 12), PANEL, 24)
    canvas.write((40, 60), scene.title, 40, align="left", max_width=_WIDTH - 80)
    canvas.write(((_LEFT + _RIGHT) / 2, 574), scene.x_label, _LABEL_SIZE, MUTED, max_width=_RIGHT - _LEFT)
    # The line will cover this outline's jagged edge.
    canvas.polygon([(points[0][0], _BOTTOM), *points, (points[-1][0], _BOTTOM)], _UNDER_LINE)
    _draw_grid(canvas, axes, scene.baseline)
    _draw_line(canvas, points)
    x, y = points[-1]
    canvas.stamp(_dot(), (x, y))
    canvas.write((x + 27, y), _number(scene.values[-1]), 30, ACCENT, align="left", max_width=84)
    return canvas.finish()


def _number(value: int) -> str:
    return str(value).replace("-", "−")


def _points(values: Sequence[int], axes: _Axes) -> list[Point]:
    """Of many values, only each stretch's lowest and highest, so that no peak is lost."""
    stretch = ceil(len(values) / _MOST_POINTS)
    indexes = {0, len(values) - 1}
    for start in range(0, len(values), stretch):
        within = range(start, min(start + stretch, len(values)))
        indexes |= {min(within, key=values.__getitem__), max(within, key=values.__getitem__)}
    return [(axes.x(index), axes.y(values[index])) for index in sorted(indexes)]


def _draw_grid(canvas: Canvas, axes: _Axes, baseline: int) -> None:
    for tick in axes.ticks:
        y = axes.y(tick)
        canvas.fill((_LEFT, y - 1, _RIGHT, y + 1), RAISED)
        canvas.write((_LEFT - 22, y), _number(tick), _LABEL_SIZE, MUTED, align="right", max_width=90)
    for index in index_ticks(axes.count):
        canvas.write((axes.x(index), _BOTTOM + 38), str(index), _LABEL_SIZE, MUTED)
    for x in range(_LEFT, _RIGHT - 10, 20):
        canvas.fill((x, axes.y(baseline) - 1, x + 12, axes.y(baseline) + 2), MUTED)


def _draw_line(canvas: Canvas, points: Sequence[Point]) -> None:
    mask = Image.new("L", (_WIDTH * _SUPERSAMPLING, _HEIGHT * _SUPERSAMPLING))
    large = [(x * _SUPERSAMPLING, y * _SUPERSAMPLING) for x, y in points]
    width = (7 if len(points) < 120 else 5) * _SUPERSAMPLING
    draw = ImageDraw.Draw(mask)
    draw.line(large, 255, width)
    for joint in large:
        draw.circle(joint, width // 2, 255)
    canvas.image.paste(ACCENT, (0, 0), mask.reduce(_SUPERSAMPLING))


@sprite
def _dot(sketch: Sketch) -> None:
    sketch.circle((0, 0), 16, PANEL)
    sketch.circle((0, 0), 13, ACCENT)

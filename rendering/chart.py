"""A line chart, for how a lead changed or a rating grew."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PIL import Image, ImageDraw

from rendering.axis import index_ticks, value_ticks
from rendering.kit import CLEAR, SEATS, Canvas, Palette, Sketch, sprite
from rendering.kit.geometry import Point
from rendering.kit.theme import ACCENT, MUTED, PANEL, RAISED, SURFACES, TEXT, Colour, mix
from rendering.scene import Scene, paint


@dataclass(frozen=True)
class Series:
    values: tuple[float, ...]
    """The first is drawn at 0 on the x axis."""
    colour: str | None = None
    """A seat's colour, or None for a line that belongs to no seat."""
    marks: tuple[int, ...] = ()
    """Indexes of the values to call out."""


@dataclass(frozen=True)
class ChartScene(Scene):
    title: str
    x_label: str
    series: tuple[Series, ...]
    baseline: float | None = None
    percent: bool = False
    """Whether the values are shares from 0 to 1."""


_WIDTH, _HEIGHT = 1000, 620
_LEFT, _TOP, _RIGHT, _BOTTOM = 134, 128, 868, 496
_LABEL_SIZE = 27
_LABEL_SPACING = 34
_SUPERSAMPLING = 3
_SHAPES_PER_LINE = 7
_MOST_POINTS = 400
_UNDER_LINE = mix(PANEL, ACCENT, 0.16)
_PALETTE = Palette(
    SURFACES,
    (PANEL, _UNDER_LINE, ACCENT, TEXT),
    (PANEL, TEXT, *(style.fill for style in SEATS.values())),
    *((PANEL, style.light) for style in SEATS.values()),
)


@dataclass(frozen=True)
class _Axes:
    ticks: Sequence[float]
    count: int
    percent: bool

    def x(self, index: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (index / (self.count - 1) if self.count > 1 else 0.5)

    def y(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return _BOTTOM - (_BOTTOM - _TOP) * min(max(share, 0), 1)

    def point(self, series: Series, index: int) -> Point:
        return self.x(index), self.y(series.values[index])

    def label(self, value: float) -> str:
        if self.percent:
            return f"{value:.0%}"
        decimals = 0 if self.ticks[1] - self.ticks[0] >= 1 else 2
        return f"{round(value, decimals) + 0:g}".replace("-", "−")


@paint.register
def _paint_chart(scene: ChartScene) -> Image.Image:
    lines = [series for series in scene.series if series.values]
    values = [value for series in lines for value in series.values]
    values += [] if scene.baseline is None else [scene.baseline]
    ticks = (0, 0.25, 0.5, 0.75, 1) if scene.percent else value_ticks(values)
    axes = _Axes(ticks, max((len(series.values) for series in lines), default=0), scene.percent)

    canvas = Canvas.blank(_WIDTH, _HEIGHT, _PALETTE)
    canvas.panel((12, 12, _WIDTH - 12, _HEIGHT - 12), PANEL, 24)
    canvas.write((40, 60), scene.title, 40, align="left", max_width=_WIDTH - 80)
    canvas.write(((_LEFT + _RIGHT) / 2, 574), scene.x_label, _LABEL_SIZE, MUTED, max_width=_RIGHT - _LEFT)
    if len(lines) == 1 and lines[0].colour is None and axes.count > 1:
        _shade_under(canvas, _points(lines[0], axes))
    _draw_grid(canvas, axes, scene.baseline)
    for series in lines:
        _draw_line(canvas, _points(series, axes), _colour(series.colour))
    for order, series in enumerate(lines):
        _draw_shapes(canvas, series, axes, stagger=order / len(lines))
    for series in lines:
        for index in series.marks:
            if 0 <= index < len(series.values):
                canvas.stamp(_marker(series.colour, 12, ringed=True), axes.point(series, index))
    _write_last_values(canvas, lines, axes)
    return canvas.finish()


def _colour(seat: str | None) -> Colour:
    return SEATS[seat].fill if seat else ACCENT


def _points(series: Series, axes: _Axes) -> list[Point]:
    """Of a long series, only each stretch's lowest and highest values, so that no peak is lost."""
    values = series.values
    stretch = ceil(len(values) / _MOST_POINTS)
    indexes = {0, len(values) - 1}
    for start in range(0, len(values), stretch):
        within = range(start, min(start + stretch, len(values)))
        indexes |= {min(within, key=values.__getitem__), max(within, key=values.__getitem__)}
    return [axes.point(series, index) for index in sorted(indexes)]


def _draw_grid(canvas: Canvas, axes: _Axes, baseline: float | None) -> None:
    for tick in axes.ticks:
        y = round(axes.y(tick))
        canvas.fill((_LEFT, y - 1, _RIGHT, y + 1), RAISED)
        canvas.write((_LEFT - 22, y), axes.label(tick), _LABEL_SIZE, MUTED, align="right", max_width=90)
    for index in index_ticks(axes.count):
        canvas.write((axes.x(index), _BOTTOM + 38), str(index), _LABEL_SIZE, MUTED)
    if baseline is not None:
        y = round(axes.y(baseline))
        for x in range(_LEFT, _RIGHT - 10, 20):
            canvas.fill((x, y - 1, x + 12, y + 2), MUTED)


def _shade_under(canvas: Canvas, points: Sequence[Point]) -> None:
    # The line will cover this outline's jagged edge.
    outline = [(points[0][0], _BOTTOM), *points, (points[-1][0], _BOTTOM)]
    canvas.polygon(outline, _UNDER_LINE)


def _draw_line(canvas: Canvas, points: Sequence[Point], colour: Colour) -> None:
    mask = Image.new("L", (_WIDTH * _SUPERSAMPLING, _HEIGHT * _SUPERSAMPLING))
    large = [(x * _SUPERSAMPLING, y * _SUPERSAMPLING) for x, y in points]
    width = (7 if len(points) < 120 else 5) * _SUPERSAMPLING
    draw = ImageDraw.Draw(mask)
    draw.line(large, 255, width)
    for joint in large:
        draw.circle(joint, width // 2, 255)
    canvas.image.paste(colour, (0, 0), mask.reduce(_SUPERSAMPLING))


def _draw_shapes(canvas: Canvas, series: Series, axes: _Axes, stagger: float) -> None:
    """A seat's shape along its line, out of step with the other lines' so that none is hidden."""
    last = len(series.values) - 1
    if series.colour:
        step = ceil(axes.count / _SHAPES_PER_LINE)
        for index in range(int(step * stagger), last - step // 3, step):
            canvas.stamp(_marker(series.colour, 12), axes.point(series, index))
    canvas.stamp(_marker(series.colour, 15), axes.point(series, last))


def _write_last_values(canvas: Canvas, lines: Sequence[Series], axes: _Axes) -> None:
    ranked = sorted(lines, key=lambda series: series.values[-1])
    floor = float(_BOTTOM)
    for rank, series in enumerate(ranked, 1):
        # Labels that would overlap are pushed apart, and those above must still fit under the title.
        ceiling = _TOP + (len(ranked) - rank) * _LABEL_SPACING
        y = max(min(axes.y(series.values[-1]), floor), ceiling)
        ink = SEATS[series.colour].light if series.colour else ACCENT
        at = (axes.x(axes.count - 1) + 27, y)
        canvas.write(at, axes.label(series.values[-1]), 30, ink, align="left", max_width=84)
        floor = y - _LABEL_SPACING


@sprite
def _marker(sketch: Sketch, seat: str | None, radius: int, *, ringed: bool = False) -> None:
    if ringed:
        sketch.circle((0, 0), 25, TEXT)
        sketch.circle((0, 0), 21, CLEAR)
    for reach, colour in ((radius + 3, PANEL), (radius, _colour(seat))):
        if seat:
            sketch.polygon(SEATS[seat].outline((0, 0), reach), colour)
        else:
            sketch.circle((0, 0), reach - 2, colour)

"""The column that shows each way a tile can be turned, among its neighbours."""

from rendering.pipeline import markers, tokens
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.field import paint_field
from rendering.pipeline.grid import CENTRES, SIZE, squares_within
from rendering.pipeline.scene import Field, Forecast, Mark, Rotation, Turning
from rendering.pipeline.shades import BOLD, LIGHT, MUTED, RAISED, WHITE

WIDTH = 236
_GAP = 8
_PADDING = 6
_HEADING = 50
_FOOTING = 34


def paint_rotations(canvas: Canvas, turning: Turning, left: int, top: int, bottom: int) -> None:
    pitch = (bottom - top + _GAP) // len(turning.rotations)
    footing = _FOOTING if any(rotation.forecasts[1:] for rotation in turning.rotations) else _PADDING
    for index, rotation in enumerate(turning.rotations):
        y, height = top + index * pitch, min(pitch - _GAP, _HEADING + WIDTH + footing)
        canvas.panel((left, y, left + WIDTH, y + height), 14, RAISED)
        window = _window(turning.square, rotation, WIDTH - 2 * _PADDING, height - _HEADING - footing)
        canvas.inlay(window, (left + _PADDING, y + _HEADING))
        canvas.stamp(markers.quarters_label(rotation.quarters, WHITE, 1), (left + 44, y + 26))
        own, *others = rotation.forecasts
        _paint_forecast(canvas, own, left + 96, y + 26, 36, with_change=True)
        for place, forecast in enumerate(others):
            x = left + 10 + place * (WIDTH - 12) // max(2, len(others))
            _paint_forecast(canvas, forecast, x, y + height - 17, 26, with_change=len(others) < 3)


def _window(square: int, rotation: Rotation, width: int, height: int) -> Canvas:
    x, y = CENTRES[square]
    window = Canvas(width, height, origin=(width // 2 - x, height // 2 - y))
    row, column = divmod(square, SIZE)
    around = squares_within(range(column - 1, column + 2), range(row - 1, row + 2))
    paint_field(window, Field(rotation.faces, marks=((square, Mark.PREVIEW),)), around)
    return window


def _paint_forecast(
    canvas: Canvas, forecast: Forecast, x: int, y: int, size: int, *, with_change: bool
) -> None:
    radius = round(size * 0.37)
    canvas.stamp(tokens.emblem(forecast.colour, radius), (x + radius, y), BOLD[forecast.colour])
    x += 2 * radius + 8
    x += canvas.write((x, y), str(forecast.progress), size, align="left")
    if with_change and forecast.change:
        change = f"{forecast.change:+}".replace("-", "−")
        level = LIGHT if forecast.change > 0 else MUTED
        canvas.write((x + 5, y), change, round(size * 0.78), level, align="left", max_width=size + 12)

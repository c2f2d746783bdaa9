"""The strip under the board that shows each way a tile can be turned, among its neighbours."""

from rendering.kit import SEATS, Canvas, emblem
from rendering.kit.theme import BACKGROUND, PANEL, WARNING, WHITE
from rendering.pipeline import markers
from rendering.pipeline.board import draw_bare_board, draw_board
from rendering.pipeline.colours import PALETTE
from rendering.pipeline.grid import CENTRES, SIZE, squares_within
from rendering.pipeline.scene import BoardContents, Forecast, Mark, Rotation, Turning

_GAP = 8
_PADDING = 5
_HEADING = 54
_WINDOW_HEIGHT = 196
_FOOTING = 40
TALLEST = _HEADING + _WINDOW_HEIGHT + _FOOTING


def strip_height(turning: Turning) -> int:
    affects_others = any(rotation.forecasts[1:] for rotation in turning.rotations)
    return TALLEST if affects_others else TALLEST - _FOOTING + _PADDING


def draw_rotations(canvas: Canvas, turning: Turning, left: int, top: int, right: int) -> None:
    pitch, bottom = (right - left + _GAP) // len(turning.rotations), top + strip_height(turning)
    width, card = pitch - _GAP, canvas.on(PANEL)
    for index, rotation in enumerate(turning.rotations):
        x = left + index * pitch
        canvas.on(BACKGROUND).panel((x, top, x + width, bottom), PANEL, 14)
        canvas.paste(
            _window(turning.square, rotation, width - 2 * _PADDING).image, (x + _PADDING, top + _HEADING)
        )
        card.stamp(markers.quarters_label(rotation.quarters, WHITE, 34), (x + 43, top + 27))
        for own in rotation.forecasts[:1]:
            _draw_forecast(card, own, x + 90, top + 27, 36, with_change=True)
        others = rotation.forecasts[1:]
        for place, forecast in enumerate(others):
            start = x + 10 + place * (width - 12) // max(2, len(others))
            _draw_forecast(card, forecast, start, bottom - 20, 28, with_change=len(others) < 3)


def _window(square: int, rotation: Rotation, width: int) -> Canvas:
    x, y = CENTRES[square]
    origin = width // 2 - x, _WINDOW_HEIGHT // 2 - y
    window = Canvas(PALETTE.blank((width, _WINDOW_HEIGHT)), PALETTE, origin=origin)
    row, column = divmod(square, SIZE)
    around = squares_within(range(column - 1, column + 2), range(row - 1, row + 2))
    draw_bare_board(window, around)
    draw_board(window, BoardContents(rotation.faces, marks=((square, Mark.PREVIEW),)), around)
    return window


def _draw_forecast(
    canvas: Canvas, forecast: Forecast, x: int, y: int, size: int, *, with_change: bool
) -> None:
    radius = round(size * 0.34)
    canvas.stamp(emblem(forecast.colour, radius), (x + radius, y))
    x += 2 * radius + 6
    x += canvas.write((x, y), str(forecast.progress), size, align="left")
    if with_change and forecast.change:
        change = f"{forecast.change:+}".replace("-", "−")
        colour = SEATS[forecast.colour].light if forecast.change > 0 else WARNING
        canvas.write((x + 4, y), change, round(size * 0.84), colour, align="left", max_width=size + 8)

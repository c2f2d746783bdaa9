"""Parts of the table beside words that explain them."""

from PIL import Image

from rendering.composing import in_order, lay
from rendering.kit import Canvas
from rendering.kit.geometry import Point
from rendering.kit.text import wrapped
from rendering.kit.theme import MUTED, PANEL
from rendering.parts import Part
from rendering.tribalance.board import centre, hollow, write_name
from rendering.tribalance.colours import PALETTE, TABLE, WOOD
from rendering.tribalance.gauges import CENTRES, gauge_parts
from rendering.tribalance.offers import offer_parts
from rendering.tribalance.painter import arrange_board
from rendering.tribalance.pieces import placed
from rendering.tribalance.placing import at_lowest
from rendering.tribalance.scenes import Cell, ComparisonScene, Exhibit, Gauge, LegendScene, Placement

_GAP = 12
_LEGEND_WIDTH = 900
_SWATCH_WIDTH = 260
_WORDS_WIDTH = _LEGEND_WIDTH - _GAP - _SWATCH_WIDTH - 60
_SPACE_HEIGHT, _GAUGE_HEIGHT = 156, 260
_LEFT_CORNER = (0, 254, 340, 904)
_HEADING_SIZE, _WORDS_SIZE, _LINE_HEIGHT = 38, 30, 38


def paint_legend(scene: LegendScene) -> Image.Image:
    heights = [_row_height(exhibit) for exhibit in scene.exhibits]
    canvas = Canvas.blank(_LEGEND_WIDTH, sum(heights) + _GAP * (len(heights) + 1), PALETTE)
    top = _GAP
    for (shown, heading, words), height in zip(scene.exhibits, heights, strict=True):
        canvas.panel((_GAP, top, _LEGEND_WIDTH - _GAP, top + height), PANEL, 20)
        swatch = (_GAP, top, _GAP + _SWATCH_WIDTH, top + height)
        canvas.panel(swatch, TABLE if isinstance(shown, Gauge) else WOOD, 20)
        x, y = _GAP + _SWATCH_WIDTH / 2, top + height / 2
        if isinstance(shown, Gauge):
            _lay_around(canvas, gauge_parts(shown, corner=1), CENTRES[1], (x - 6, y + 12))
        else:
            _draw_space(canvas, (x, y - 12), shown)
        _explain(canvas, (swatch[2] + 28, y), heading, words)
        top += height + _GAP
    return canvas.finish()


def paint_comparison(scene: ComparisonScene) -> Image.Image:
    width, height = _LEFT_CORNER[2] - _LEFT_CORNER[0], _LEFT_CORNER[3] - _LEFT_CORNER[1]
    most_lines = max(len(wrapped(item.words, _WORDS_SIZE, width - 24)) for item in scene.exhibits)
    bottom = height + 100 + most_lines * _LINE_HEIGHT
    canvas = Canvas.blank(len(scene.exhibits) * (width + _GAP) + _GAP, bottom + _GAP, PALETTE)
    for index, (placement, heading, words) in enumerate(scene.exhibits):
        left = _GAP + index * (width + _GAP)
        canvas.panel((left, height - _GAP, left + width, bottom), PANEL, 20)
        canvas.paste(_at_lowest(placement).crop(_LEFT_CORNER), (left, _GAP))
        canvas.write((left + width / 2, height + 56), heading, _HEADING_SIZE, max_width=width - 24)
        for number, line in enumerate(wrapped(words, _WORDS_SIZE, width - 24)):
            at = left + width / 2, height + 104 + number * _LINE_HEIGHT
            canvas.write(at, line, _WORDS_SIZE, MUTED, bold=False, max_width=width - 24)
    return canvas.finish()


def _draw_space(canvas: Canvas, at: Point, cell: Cell) -> None:
    canvas.stamp(hollow(cell.value), at)
    write_name(canvas, at, cell.name)
    if cell.piece:
        _lay_around(canvas, [placed(cell.piece, cell)], centre(cell), at)
    elif cell.offer:
        _lay_around(canvas, offer_parts(cell, cell.offer), centre(cell), at)


def _lay_around(canvas: Canvas, parts: list[Part], origin: Point, at: Point) -> None:
    across, down = at[0] - origin[0], at[1] - origin[1]
    lay(canvas.image, (part._replace(at=(part.at[0] + across, part.at[1] + down)) for part in parts))


def _at_lowest(placement: Placement) -> Image.Image:
    stage = arrange_board(placement.scene)
    image = Image.new("RGB", stage.size)
    lay(image, in_order(stage._replace(parts=[*stage.parts, *at_lowest(placement)])))
    return image


def _row_height(exhibit: Exhibit[Cell | Gauge]) -> int:
    least = _GAUGE_HEIGHT if isinstance(exhibit.shown, Gauge) else _SPACE_HEIGHT
    return max(least, 80 + _LINE_HEIGHT * len(wrapped(exhibit.words, _WORDS_SIZE, _WORDS_WIDTH)))


def _explain(canvas: Canvas, left_middle: Point, heading: str, words: str) -> None:
    lines = wrapped(words, _WORDS_SIZE, _WORDS_WIDTH)
    x, y = left_middle[0], left_middle[1] - len(lines) * _LINE_HEIGHT / 2 - 4
    canvas.write((x, y), heading, _HEADING_SIZE, align="left", max_width=_WORDS_WIDTH)
    for number, line in enumerate(lines, 1):
        canvas.write((x, y + 6 + number * _LINE_HEIGHT), line, _WORDS_SIZE, MUTED, align="left", bold=False)

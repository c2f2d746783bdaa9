"""The line under the board: what its symbols mean, or how the game ended."""

from rendering.kit import Canvas
from rendering.kit.text import text_width
from rendering.kit.theme import BACKGROUND, MUTED
from rendering.pipeline import tokens
from rendering.pipeline.board import draw_swatch
from rendering.pipeline.grid import BOARD_WIDTH
from rendering.pipeline.scene import BoardScene, LegendEntry, Token

_MIDDLE = BOARD_WIDTH + 34
_LARGEST_SIZE, _SMALLEST_SIZE = 24, 12
_SYMBOL_ROOM, _GAP = 42, 26


def draw_legend(canvas: Canvas, scene: BoardScene) -> None:
    if scene.caption:
        canvas.on(BACKGROUND).write((BOARD_WIDTH / 2, _MIDDLE), scene.caption, 32, max_width=BOARD_WIDTH)
    else:
        canvas.layer((0, _MIDDLE - 23, BOARD_WIDTH, _MIDDLE + 23), _draw_entries, scene.legend)


def _draw_entries(canvas: Canvas, entries: tuple[LegendEntry, ...]) -> None:
    word_room = BOARD_WIDTH - len(entries) * (_SYMBOL_ROOM + _GAP) + _GAP
    for size in range(_LARGEST_SIZE, _SMALLEST_SIZE - 1, -1):
        if (width := sum(text_width(entry.words, size) for entry in entries)) <= word_room:
            break
    x = (word_room - width) // 2
    for symbol, words in entries:
        centre = x + 17, _MIDDLE
        if isinstance(symbol, Token):
            canvas.stamp(tokens.token(symbol.colour, symbol.icon, 16), centre)
        else:
            draw_swatch(canvas, symbol, centre)
        x += _SYMBOL_ROOM
        x += canvas.write((x, _MIDDLE), words, size, MUTED, align="left") + _GAP

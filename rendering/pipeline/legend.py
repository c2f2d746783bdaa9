"""The line under the board: what its symbols mean, or how the game ended."""

from rendering.kit.text import text_width
from rendering.pipeline import tokens
from rendering.pipeline.board import paint_swatch
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.grid import BOARD_WIDTH
from rendering.pipeline.scene import BoardScene, Token
from rendering.pipeline.shades import BOLD, MUTED

_MIDDLE = BOARD_WIDTH + 34
_LARGEST_SIZE, _SMALLEST_SIZE = 24, 12
_SYMBOL_ROOM, _GAP = 42, 26


def paint_legend(canvas: Canvas, scene: BoardScene) -> None:
    if scene.caption:
        canvas.write((BOARD_WIDTH / 2, _MIDDLE), scene.caption, 32, max_width=BOARD_WIDTH)
        return
    word_room = BOARD_WIDTH - len(scene.legend) * (_SYMBOL_ROOM + _GAP) + _GAP
    for size in range(_LARGEST_SIZE, _SMALLEST_SIZE - 1, -1):
        if (width := sum(text_width(entry.words, size) for entry in scene.legend)) <= word_room:
            break
    x = (word_room - width) // 2
    for symbol, words in scene.legend:
        centre = x + 17, _MIDDLE
        if isinstance(symbol, Token):
            canvas.stamp(tokens.token(symbol.colour, symbol.icon, 17, 1), centre, BOLD[symbol.colour])
        else:
            paint_swatch(canvas, symbol, centre)
        x += _SYMBOL_ROOM
        x += canvas.write((x, _MIDDLE), words, size, MUTED + 1, align="left") + _GAP

"""The words in the table's top left corner: the phase of the game, and the last mishap."""

from rendering.kit import Canvas
from rendering.kit.text import text_width
from rendering.kit.theme import BACKGROUND, DANGER, TEXT, WARNING
from rendering.tribalance import signs
from rendering.tribalance.pieces import chip
from rendering.tribalance.scenes import BoardScene, Mishap

LEFT, RIGHT = 16, 332
_MISHAP_HEIGHT = 128


def draw_notices(canvas: Canvas, scene: BoardScene) -> None:
    top = 16
    if scene.mishap:
        _draw_mishap(canvas, top, scene.mishap)
        top += _MISHAP_HEIGHT + 12
    if scene.phase:
        width = min(text_width(scene.phase, 30), 220)
        canvas.panel((LEFT, top, LEFT + width + 48, top + 52), TEXT, 26)
        canvas.write((LEFT + 24, top + 26), scene.phase, 30, BACKGROUND, align="left", max_width=width)


def _draw_mishap(canvas: Canvas, top: int, mishap: Mishap) -> None:
    bottom = top + _MISHAP_HEIGHT
    canvas.panel((LEFT, top, RIGHT, bottom), DANGER if mishap.stayed_down else WARNING, 20)
    canvas.panel((LEFT + 4, top + 54, RIGHT - 4, bottom - 4), BACKGROUND, 16)
    middle, room = (LEFT + RIGHT) / 2, RIGHT - LEFT - 32
    canvas.write((middle, top + 28), mishap.headline, 34, BACKGROUND, max_width=room)
    line = top + 89
    canvas.stamp(chip(mishap.piece, 23), (LEFT + 44, line))
    sign = signs.return_badge(18) if mishap.returned else signs.badge("✓", WARNING, 18, BACKGROUND)
    canvas.stamp(sign, (RIGHT - 34, line))
    canvas.write((LEFT + 82, line), mishap.detail, 28, align="left", max_width=room - 110)

"""What surrounds the board: the die, the round, the standings and the coordinates."""

from functools import cache, lru_cache

from PIL import Image

from rendering.pipeline import markers, tokens
from rendering.pipeline.canvas import Canvas
from rendering.pipeline.grid import BOARD_WIDTH, CELL, COLUMN_NAMES, HALF
from rendering.pipeline.scene import BoardScene, Scorecard
from rendering.pipeline.shades import (
    AMBER,
    BOLD,
    FILL,
    LIGHT,
    LINE,
    MUTED,
    PANEL,
    QUIET,
    RAISED,
    SHADOW,
    STEEL,
    WHITE,
)
from rendering.pipeline.sprites import Sheet, Sprite, tone

LEFT, TOP, RIGHT, BOTTOM = 42, 136, 18, 60
"""The margins round the board."""

_CARDS_LEFT = 158
_CARD_TOP, _CARD_BOTTOM = 12 - TOP, 92 - TOP
_CARD_MIDDLE = (_CARD_TOP + _CARD_BOTTOM) // 2
_SIDE_GAP = 10


def paint_scoreboard(canvas: Canvas, scene: BoardScene) -> None:
    canvas.panel((-4, -4, BOARD_WIDTH + 4, BOARD_WIDTH + 4), 8, SHADOW)
    for index, letter in enumerate(COLUMN_NAMES):
        middle = index * CELL + HALF
        canvas.write((middle, -25), letter, 26, LIGHT)
        canvas.write((-26, middle), str(index + 1), 26, LIGHT)
    if any(card.won for side in scene.sides for card in side):
        canvas.stamp(tokens.trophy(), (8, _CARD_MIDDLE), AMBER)
    else:
        canvas.stamp(tokens.die(scene.die, 1), (8, _CARD_MIDDLE))
    canvas.write((101, _CARD_MIDDLE - 17), scene.round_word, 22, MUTED, max_width=96)
    canvas.write((101, _CARD_MIDDLE + 15), f"{scene.round or '–'}/{scene.rounds}", 30, max_width=96)
    _paint_cards(canvas, scene)


def _paint_cards(canvas: Canvas, scene: BoardScene) -> None:
    pitch = (BOARD_WIDTH + 8 + _SIDE_GAP - _CARDS_LEFT) // len(scene.sides)
    for index, side in enumerate(scene.sides):
        left, width = _CARDS_LEFT + index * pitch, (pitch - _SIDE_GAP) // len(side)
        canvas.panel((left, _CARD_TOP, left + width * len(side), _CARD_BOTTOM), 14, PANEL)
        for place, card in enumerate(side):
            _paint_card(canvas, scene, card, left + place * width, width)
        if len(side) > 1:
            canvas.stamp(markers.badge("+", LIGHT, 1, 11), (left + width, _CARD_BOTTOM - 18))


def _paint_card(canvas: Canvas, scene: BoardScene, card: Scorecard, left: int, width: int) -> None:
    right, line = left + width, _CARD_TOP + 30
    hue = (QUIET if card.left else BOLD)[card.colour]
    if card.to_move or card.won:
        canvas.panel((left, _CARD_TOP, right, _CARD_BOTTOM), 14, FILL, hue)
        canvas.panel((left + 4, _CARD_TOP + 4, right - 4, _CARD_BOTTOM - 4), 10, RAISED)
    if card.to_move:
        canvas.stamp(_pointer(), (left + width // 2, _CARD_TOP + 2))
    canvas.stamp(tokens.emblem(card.colour, 15), (left + 36, line), hue)
    x = left + 60
    x += canvas.write((x, line), str(card.progress), 38, LINE + 2 if card.left else WHITE, align="left")
    x += canvas.write(
        (x + 2, line + 5), f"/{scene.target}", 24, LINE + 2 if card.left else LIGHT - 1, align="left"
    )
    if scene.across:
        canvas.stamp(_across_arrows(), (x + 22, line + 4))
    if card.left or card.won:
        symbol, level = ("cross", MUTED) if card.left else ("star", WHITE)
        canvas.stamp(markers.badge(symbol, level, 1), (right - 14, _CARD_TOP + 8))
    _paint_gauge(canvas, left + 16, right - 16, card.progress, scene.target, hue)


def _paint_gauge(canvas: Canvas, left: int, right: int, progress: int, target: int, hue: int) -> None:
    """A pipe with one length for each step toward the goal."""
    top, bottom, pitch = _CARD_BOTTOM - 24, _CARD_BOTTOM - 12, (right - left) / target
    canvas.panel((left - 2, top - 2, right + 2, bottom + 2), 4, SHADOW)
    canvas.fill((left, top, right, bottom), RAISED, STEEL)
    filled = left + pitch * min(progress, target)
    canvas.fill((left, top, filled, bottom), FILL, hue)
    canvas.fill((left, top + 2, filled, top + 4), LIGHT, hue)
    canvas.stamp(
        _gauge_joints(right - left, bottom - top, target), ((left + right) // 2, (top + bottom) // 2)
    )


@lru_cache(maxsize=64)
def _gauge_joints(width: int, height: int, target: int) -> Sprite:
    drawing, pitch = Image.new("RGBA", (width, height)), width / target
    for step in range(1, target):
        x = round(step * pitch)
        drawing.paste(tone(SHADOW), (x - (pitch > 8), 0, x + 1, height))
    return Sprite.of(drawing)


@cache
def _pointer() -> Sprite:
    sheet = Sheet(16, 1)
    sheet.polygon([(-15, -10), (15, -10), (0, 9)], tone(WHITE))
    return sheet.sprite()


@cache
def _across_arrows() -> Sprite:
    sheet = Sheet(16, 1)
    sheet.line([(-8, 0), (8, 0)], tone(LIGHT), 4)
    for way in (-1, 1):
        sheet.polygon([(way * 14, 0), (way * 5, -8), (way * 5, 8)], tone(LIGHT))
    return sheet.sprite()

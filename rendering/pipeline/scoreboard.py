"""What lies above the board: the die, the round and each seat's progress."""

from rendering.kit import Canvas, Sketch, emblem, sprite
from rendering.kit.theme import LINE, MUTED, PANEL, RAISED, TEXT, WHITE, Colour
from rendering.pipeline import markers, tokens
from rendering.pipeline.colours import FILLS, PALE
from rendering.pipeline.grid import BOARD_WIDTH
from rendering.pipeline.scene import BoardScene, Emphasis, Scorecard

LEFT, TOP, RIGHT, BOTTOM = 42, 136, 18, 60
"""The margins round the board."""

_CARDS_LEFT = 158
_CARD_TOP, _CARD_BOTTOM = 12 - TOP, 92 - TOP
_CARD_MIDDLE = (_CARD_TOP + _CARD_BOTTOM) // 2
_SIDE_GAP = 10


def draw_scoreboard(canvas: Canvas, scene: BoardScene) -> None:
    if any(card.won for side in scene.sides for card in side):
        canvas.stamp(tokens.trophy(), (8, _CARD_MIDDLE))
    else:
        canvas.stamp(tokens.die(scene.die), (8, _CARD_MIDDLE))
    box = 50, _CARD_TOP, _CARDS_LEFT, _CARD_BOTTOM
    canvas.layer(box, _draw_round, scene.round_word, f"{scene.round or '–'}/{scene.rounds}")
    pitch = (BOARD_WIDTH + 8 + _SIDE_GAP - _CARDS_LEFT) // len(scene.sides)
    for index, side in enumerate(scene.sides):
        left = _CARDS_LEFT + index * pitch
        box = left, -TOP, left + pitch, _CARD_BOTTOM
        canvas.layer(box, _draw_side, side, left, pitch - _SIDE_GAP, scene.target, scene.across)


def _draw_round(canvas: Canvas, word: str, count: str) -> None:
    canvas.write((101, _CARD_MIDDLE - 17), word, 22, MUTED, max_width=96)
    canvas.write((101, _CARD_MIDDLE + 15), count, 30, max_width=96)


def _draw_side(
    canvas: Canvas, side: tuple[Scorecard, ...], left: int, room: int, target: int, across: bool
) -> None:
    width = room // len(side)
    canvas.panel((left, _CARD_TOP, left + width * len(side), _CARD_BOTTOM), PANEL, 14)
    for place, card in enumerate(side):
        _draw_card(canvas, card, left + place * width, width, target, across)
    if len(side) > 1:
        canvas.stamp(markers.badge("+", PALE, 11), (left + width, _CARD_BOTTOM - 18))


def _draw_card(canvas: Canvas, card: Scorecard, left: int, width: int, target: int, across: bool) -> None:
    right, line = left + width, _CARD_TOP + 30
    colour = FILLS[card.colour, Emphasis.FADED if card.left else Emphasis.BOLD]
    if card.to_move or card.won:
        canvas.panel((left, _CARD_TOP, right, _CARD_BOTTOM), colour, 14)
        canvas.panel((left + 4, _CARD_TOP + 4, right - 4, _CARD_BOTTOM - 4), PANEL, 10)
    if card.to_move:
        canvas.stamp(_pointer(), (left + width // 2, _CARD_TOP + 2))
    canvas.stamp(emblem(card.colour, 15), (left + 36, line), colour)
    x = left + 60
    x += canvas.write((x, line), str(card.progress), 38, LINE if card.left else TEXT, align="left")
    x += canvas.write((x + 2, line + 5), f"/{target}", 24, LINE if card.left else MUTED, align="left")
    if across:
        canvas.stamp(_across_arrows(), (x + 22, line + 4))
    if card.left or card.won:
        symbol, ink = ("cross", MUTED) if card.left else ("star", WHITE)
        canvas.stamp(markers.badge(symbol, ink), (right - 14, _CARD_TOP + 8))
    _draw_gauge(canvas, left + 16, right - 16, card.progress, target, colour)


def _draw_gauge(canvas: Canvas, left: int, right: int, progress: int, target: int, colour: Colour) -> None:
    """A pipe with one length for each step toward the goal."""
    top, bottom, width = _CARD_BOTTOM - 24, _CARD_BOTTOM - 12, right - left
    canvas.fill((left, top, right, bottom), RAISED)
    canvas.fill((left, top, left + width * min(progress / target, 1), bottom), colour)
    canvas.stamp(_gauge_joints(width, bottom - top, target), (left, top))


@sprite
def _gauge_joints(sketch: Sketch, width: int, height: int, target: int) -> None:
    for step in range(1, target):
        x = round(step * width / target)
        sketch.rectangle((x - (width > 8 * target), 0, x + 1, height), PANEL)


@sprite
def _pointer(sketch: Sketch) -> None:
    sketch.polygon([(-15, -10), (15, -10), (0, 9)], WHITE)


@sprite
def _across_arrows(sketch: Sketch) -> None:
    sketch.line([(-8, 0), (8, 0)], PALE, 4)
    for way in (-1, 1):
        sketch.polygon([(way * 14, 0), (way * 5, -8), (way * 5, 8)], PALE)

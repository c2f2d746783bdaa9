"""The row of hands under the board."""

from PIL import Image

from rendering.kit.cache import sprite
from rendering.kit.canvas import panel, stamp
from rendering.kit.geometry import Box
from rendering.kit.seats import SEATS, emblem
from rendering.kit.sketch import Sketch
from rendering.kit.text import signed, write
from rendering.kit.theme import BACKGROUND, DANGER, LINE, MUTED, PANEL, RAISED, TEXT, WARNING, Colour
from rendering.tribalance import signs
from rendering.tribalance.pieces import chip, outline
from rendering.tribalance.scenes import BoardScene, Hand, Piece, Standing

TRAY_HEIGHT = 158
LABEL_COLOURS = {
    Standing.WAITING: MUTED,
    Standing.TO_MOVE: TEXT,
    Standing.KNOCKED_OUT: DANGER,
    Standing.LEFT: MUTED,
    Standing.WINNER: WARNING,
}
_GAP = 10
_NUMBERS = range(1, 6)


def draw_hands(painting: Image.Image, scene: BoardScene) -> None:
    width = (painting.width - _GAP) // len(scene.hands)
    bottom = painting.height - _GAP
    returned = scene.mishap.piece if scene.mishap and scene.mishap.returned else None
    for index, hand in enumerate(scene.hands):
        box = (_GAP + index * width, bottom - TRAY_HEIGHT + 2 * _GAP, (index + 1) * width, bottom)
        _draw_card(painting, box, hand)
        _draw_stacks(painting, box, hand, returned)


def _draw_card(painting: Image.Image, box: Box, hand: Hand) -> None:
    left, top, right, bottom = box
    style, heading = SEATS[hand.colour], top + 23
    ink = LABEL_COLOURS[hand.standing]
    if hand.standing is Standing.TO_MOVE:
        panel(painting, box, style.fill, 20)
        panel(painting, (left + 4, top + 44, right - 4, bottom - 4), PANEL, 16)
        ink = style.ink
        stamp(painting, _pointer(ink), (left + 28, heading))
    else:
        panel(painting, box, PANEL, 20)
        sign = signs.crown(32) if hand.standing is Standing.WINNER else emblem(hand.colour, 11)
        stamp(painting, sign, (left + 28, heading))
    room = right - left - 66
    if hand.score is not None:
        colour = ink if hand.standing is Standing.TO_MOVE else TEXT
        room -= write(painting, (right - 16, heading), signed(hand.score), 32, colour, align="right") + 12
    write(painting, (left + 50, heading), hand.label, 27, ink, align="left", max_width=room)


def _draw_stacks(painting: Image.Image, box: Box, hand: Hand, returned: Piece | None) -> None:
    left, top, right, _ = box
    step = (right - left - 20) / len(_NUMBERS)
    radius = min(28, int(step * 0.38))
    faded = hand.standing in (Standing.KNOCKED_OUT, Standing.LEFT)
    for number in _NUMBERS:
        x, y = round(left + 10 + (number - 0.5) * step), top + 81
        piece, count = Piece(hand.colour, number), hand.numbers.count(number)
        if not count:
            stamp(painting, outline(hand.colour, radius - 3, RAISED, 3), (x, y))
            continue
        picked = number == hand.picked
        if picked:
            reach = min(step / 2 + 1, 39)
            panel(painting, (x - reach, y - 33, x + reach, y + 49), TEXT, 13)
        stamp(painting, chip(piece, radius, faded=faded), (x, y))
        stamp(painting, _pips(count, BACKGROUND if picked else LINE if faded else TEXT), (x, y + 38))
        if piece == returned:
            stamp(painting, signs.return_badge(15), (x + radius, y - radius + 2))


@sprite
def _pips(count: int, colour: Colour) -> Image.Image:
    sketch = Sketch(16 * count, 12)
    for pip in range(count):
        sketch.circle((8 + 16 * pip, 6), 5.5, colour)
    return sketch.finish()


@sprite
def _pointer(colour: Colour) -> Image.Image:
    sketch = Sketch.centred(24, 24)
    sketch.polygon([(-8, -11), (11, 0), (-8, 11)], colour)
    return sketch.finish()

"""The row of hands under the board."""

from collections.abc import Iterator

from rendering.kit import SEATS, Canvas, Sketch, emblem, sprite
from rendering.kit.geometry import Box, PixelBox
from rendering.kit.text import signed
from rendering.kit.theme import BACKGROUND, DANGER, LINE, MUTED, PANEL, RAISED, TEXT, WARNING, Colour
from rendering.tribalance import signs
from rendering.tribalance.board import STAGE_SIZE
from rendering.tribalance.pieces import chip, outline
from rendering.tribalance.scenes import BoardScene, Hand, Piece, SeatStatus

TRAY_HEIGHT = 158
LABEL_COLOURS = {
    SeatStatus.WAITING: MUTED,
    SeatStatus.TO_MOVE: TEXT,
    SeatStatus.KNOCKED_OUT: DANGER,
    SeatStatus.LEFT: MUTED,
    SeatStatus.WINNER: WARNING,
    SeatStatus.DREW: TEXT,
}
_GAP = 10
_HEADING_DROP = 23
_NUMBERS = range(1, 6)


def draw_hands(canvas: Canvas, scene: BoardScene) -> None:
    returned = scene.mishap.piece if scene.mishap and scene.mishap.returned else None
    for hand, box in _cards(scene):
        canvas.layer(box, _draw_card, box, hand.colour, hand.status)
        _write_heading(canvas, box, hand)
        _draw_stacks(canvas, box, hand, returned)


def locate_pieces(scene: BoardScene) -> dict[str, Box]:
    """The stacks of whoever is to move, named by their numbers. Each has the whole height of the card."""
    return {
        str(number): (x - step / 2, box[1], x + step / 2, box[3])
        for hand, box in _cards(scene)
        if hand.status is SeatStatus.TO_MOVE
        for number, x, step in _stacks(box)
    }


def _cards(scene: BoardScene) -> Iterator[tuple[Hand, PixelBox]]:
    width, top = (STAGE_SIZE[0] - _GAP) // len(scene.hands), STAGE_SIZE[1] + _GAP
    for index, hand in enumerate(scene.hands):
        yield hand, (_GAP + index * width, top, (index + 1) * width, top + TRAY_HEIGHT - 2 * _GAP)


def _stacks(box: Box) -> Iterator[tuple[int, int, float]]:
    """Each number, the middle of its stack, and the room that it has."""
    left, _top, right, _bottom = box
    step = (right - left - 20) / len(_NUMBERS)
    return ((number, round(left + 10 + (number - 0.5) * step), step) for number in _NUMBERS)


def _draw_card(canvas: Canvas, box: Box, colour: str, status: SeatStatus) -> None:
    left, top, right, bottom = box
    if status is SeatStatus.TO_MOVE:
        canvas.panel(box, SEATS[colour].fill, 20)
        canvas.panel((left + 4, top + 44, right - 4, bottom - 4), PANEL, 16)
        sign = _pointer(SEATS[colour].ink)
    else:
        canvas.panel(box, PANEL, 20)
        sign = signs.crown(32) if status is SeatStatus.WINNER else emblem(colour, 11)
    canvas.stamp(sign, (left + 28, top + _HEADING_DROP))


def _write_heading(canvas: Canvas, box: Box, hand: Hand) -> None:
    left, top, right, _bottom = box
    style, to_move = SEATS[hand.colour], hand.status is SeatStatus.TO_MOVE
    card = canvas.on(style.fill if to_move else PANEL)
    score_ink, label_ink = (style.ink, style.ink) if to_move else (TEXT, LABEL_COLOURS[hand.status])
    y, room = top + _HEADING_DROP, right - left - 66
    if hand.score is not None:
        room -= card.write((right - 16, y), signed(hand.score), 32, score_ink, align="right") + 12
    card.write((left + 50, y), hand.label, 27, label_ink, align="left", max_width=room)


def _draw_stacks(canvas: Canvas, box: Box, hand: Hand, returned: Piece | None) -> None:
    card, faded = canvas.on(PANEL), hand.status in (SeatStatus.KNOCKED_OUT, SeatStatus.LEFT)
    for number, x, step in _stacks(box):
        y, radius = box[1] + 81, min(28, int(step * 0.38))
        piece, count = Piece(hand.colour, number), hand.numbers.count(number)
        if not count:
            card.stamp(outline(hand.colour, radius - 3, RAISED, 3), (x, y))
            continue
        picked = number == hand.picked
        if picked:
            reach = min(step / 2 + 1, 39)
            card.panel((x - reach, y - 33, x + reach, y + 49), TEXT, 13)
        ground = canvas.on(TEXT) if picked else card
        ground.stamp(chip(piece, radius, faded=faded), (x, y))
        ground.stamp(_pips(count, BACKGROUND if picked else LINE if faded else TEXT), (x, y + 38))
        if piece == returned:
            canvas.stamp(signs.return_badge(15), (x + radius, y - radius + 2))


@sprite
def _pips(sketch: Sketch, count: int, colour: Colour) -> None:
    for pip in range(count):
        sketch.circle((16 * pip - 8 * (count - 1), 0), 5.5, colour)


@sprite
def _pointer(sketch: Sketch, colour: Colour) -> None:
    sketch.polygon([(-8, -11), (11, 0), (-8, 11)], colour)

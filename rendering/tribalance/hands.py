"""The players' hands, on cards under the board."""

from collections.abc import Iterator
from typing import NamedTuple

from rendering.kit import SEATS, Canvas, Sketch, drawing, sprite
from rendering.kit.geometry import Box, PixelBox, Point
from rendering.kit.text import signed
from rendering.kit.theme import BACKGROUND, DANGER, LINE, MUTED, TEXT, WARNING, Colour
from rendering.parts import Part
from rendering.tribalance import signs
from rendering.tribalance.board import WIDTH
from rendering.tribalance.layers import Layer
from rendering.tribalance.pieces import RADIUS, outline, piece_part
from rendering.tribalance.scenes import BoardScene, Hand, Piece, SeatStatus

_GAP = 12
_TOP = 924
_HEIGHT, _TAPPED_HEIGHT = 1060, 1200
_FAR_BOTTOM, _NEAR_TOP = 1014, 1032
_NUMBERS = range(1, 6)
_PIPS_HEIGHT = 23
_STACKING = 7
_TABS = {
    SeatStatus.WAITING: (LINE, TEXT),
    SeatStatus.KNOCKED_OUT: (DANGER, BACKGROUND),
    SeatStatus.LEFT: (LINE, TEXT),
    SeatStatus.WINNER: (WARNING, BACKGROUND),
    SeatStatus.DREW: (TEXT, BACKGROUND),
}
"""Fill and ink. Whoever is to move has their own colours."""


class Card(NamedTuple):
    hand: Hand
    box: PixelBox

    @property
    def step(self) -> float:
        """From one stack to the next."""
        return (self.box[2] - self.box[0] - _GAP) / len(_NUMBERS)

    @property
    def scale(self) -> float:
        return round(min(self.step / 2.45, (self.box[3] - self.box[1] - _PIPS_HEIGHT) / 2.6) / RADIUS, 2)

    def spot(self, number: int) -> Point:
        """The foot of a stack."""
        left, _top, _right, bottom = self.box
        return left + _GAP / 2 + (number - 0.5) * self.step, bottom - _PIPS_HEIGHT - self.scale * (RADIUS + 4)

    def stack(self, number: int) -> list[Piece]:
        """From the top down."""
        return [piece for piece in self.hand.pieces if piece.number == number]

    def lying(self, piece: Piece) -> Part:
        stack, (x, y) = self.stack(piece.number), self.spot(piece.number)
        below = len(stack) - 1 - stack.index(piece)
        is_out = self.hand.status in (SeatStatus.KNOCKED_OUT, SeatStatus.LEFT)
        at = x, y - below * _STACKING * self.scale
        return piece_part(piece, at, self.scale, Layer.PIECE + below, faded=is_out)


def picture_height(scene: BoardScene) -> int:
    return _TAPPED_HEIGHT if scene.near else _HEIGHT


def cards(scene: BoardScene) -> dict[str, Card]:
    """By colour."""
    far = [hand for hand in scene.hands if hand.colour != scene.near]
    width, bottom = (WIDTH - _GAP) // len(far), _FAR_BOTTOM if scene.near else _HEIGHT - _GAP
    boxes = {
        hand: (_GAP + index * width, _TOP, (index + 1) * width, bottom) for index, hand in enumerate(far)
    }
    near = _GAP, _NEAR_TOP, WIDTH - _GAP, _TAPPED_HEIGHT - _GAP
    return {hand.colour: Card(hand, boxes.get(hand, near)) for hand in scene.hands}


def hand_parts(scene: BoardScene) -> Iterator[Part]:
    for card in cards(scene).values():
        yield from _card_parts(card, scene)
        yield from map(card.lying, card.hand.pieces)
        for number in _NUMBERS:
            yield from _stack_marks(card, number, scene)


def locate_pieces(scene: BoardScene) -> dict[str, Box]:
    """The stacks of whoever is to move, named by their numbers. Each has the whole height of the card."""
    return {
        str(number): (x - card.step / 2, card.box[1], x + card.step / 2, card.box[3])
        for card in cards(scene).values()
        if card.hand.status is SeatStatus.TO_MOVE
        for number, (x, _y) in zip(_NUMBERS, map(card.spot, _NUMBERS), strict=True)
    }


def _card_parts(card: Card, scene: BoardScene) -> Iterator[Part]:
    hand, (left, top, right, bottom) = card
    style = SEATS[hand.colour]
    fill, ink = _TABS.get(hand.status, (style.fill, style.ink))
    rim = fill if hand.status in (SeatStatus.TO_MOVE, SeatStatus.WINNER) else BACKGROUND
    yield Part(f"card {hand.colour}", _card(right - left, bottom - top, rim), (left, top))
    if hand.label:
        tab = signs.pill(hand.label, 25, fill, ink, min(right - left - 130, 300), "left")
        yield Part(f"status {hand.colour}", tab, (left + 16, top - 2), Layer.BADGE)
    if hand.score is not None and not scene.count:
        tab = signs.pill(signed(hand.score), 28, TEXT, BACKGROUND, align="right")
        yield Part(f"score {hand.colour}", tab, (right - 16, top - 2), Layer.BADGE)


def _stack_marks(card: Card, number: int, scene: BoardScene) -> Iterator[Part]:
    colour, stack, (x, y) = card.hand.colour, card.stack(number), card.spot(number)
    name, radius = f"{colour} {number}", round(RADIUS * card.scale)
    if not stack:
        yield Part(f"gap {name}", outline(colour, radius - 3, SEATS[colour].dark, 3), (x, y), Layer.FACE)
        return
    count = len(stack) - bool(scene.held_over and scene.picked in stack)
    if count and not scene.count:
        yield Part(f"pips {name}", _pips(count), (x, card.box[3] - 17), Layer.FACE)
    if scene.picked in stack and not scene.held_over:
        width, height = round(min(card.step, radius * 3.2)), card.box[3] - card.box[1]
        yield Part("picked", _card(width, height, TEXT, LINE), (x - width / 2, card.box[1]), Layer.FACE)
    if scene.mishap and scene.mishap.returned and scene.mishap.piece in stack:
        yield Part("returned", signs.return_badge(17), (x + radius, y - radius * 0.8), Layer.BADGE)


@drawing
def _card(width: int, height: int, rim: Colour, fill: Colour = BACKGROUND) -> Canvas:
    canvas = Canvas.clear((0, 0, width, height))
    canvas.panel((0, 0, width, height), rim, 24)
    canvas.panel((5, 5, width - 5, height - 5), fill, 19)
    return canvas


@sprite
def _pips(sketch: Sketch, count: int) -> None:
    for pip in range(count):
        sketch.circle((15 * pip - 7.5 * (count - 1), 0), 4.5, MUTED)

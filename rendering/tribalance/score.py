"""The final count: each piece's points on the board, what the hands cost, and a medal with each total."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from rendering.beats import Beat, Ease, Sound
from rendering.kit import SEATS
from rendering.kit.art import label
from rendering.kit.geometry import Point
from rendering.kit.text import signed
from rendering.kit.theme import BACKGROUND, DANGER, MUTED, WHITE
from rendering.parts import Part
from rendering.tribalance import signs
from rendering.tribalance.board import centre
from rendering.tribalance.colours import WOOD_INK
from rendering.tribalance.hands import Card, cards
from rendering.tribalance.layers import Layer
from rendering.tribalance.pieces import chip, placed
from rendering.tribalance.scenes import BoardScene, Count, Hand, SeatStatus

_MEDALS = {2: ((150, 236), (850, 236)), 3: ((190, 204), (810, 204), (900, 420))}
_MEDAL_RADII = {2: 96, 3: 72}
_HOP, _HOP_SCALE = 22, 1.25


class _Item(NamedTuple):
    """One step of the count."""

    colour: str
    points: int
    piece: Part
    tag: Part


def score_parts(scene: BoardScene) -> Iterator[Part]:
    is_done, radius = scene.count is Count.DONE, _MEDAL_RADII[len(scene.hands)]
    for hand in scene.hands:
        (x, y), has_left = _medal_spot(scene, hand), hand.status is SeatStatus.LEFT
        yield Part(f"medal {hand.colour}", chip(hand.colour, "", radius, faded=has_left), (x, y), Layer.PIECE)
        yield _total(scene, hand, hand.score or 0)
        if hand.status is SeatStatus.WINNER:
            yield Part(f"rays {hand.colour}", signs.rays(round(radius * 1.5)), (x, y))
            yield Part(f"crown {hand.colour}", signs.crown(radius), (x, y - radius * 1.3), Layer.BADGE)
    for card in cards(scene).values() if is_done else ():
        yield from (item.tag for item in (*_on_board(scene, card), *_in_hand(card)))


def counting(start: BoardScene, end: BoardScene) -> list[Beat]:
    """The players' pieces are counted turn about, the least first, and then what is left in their hands."""
    hands, totals = {hand.colour: hand for hand in start.hands}, dict.fromkeys(cards(start), 0)
    on_board = zip_longest(*(_on_board(start, card) for card in cards(start).values()))
    in_hand = zip_longest(*map(_in_hand, cards(start).values()))
    beats = [Beat(start, 450), Beat(ms=250)]
    for colour, points, piece, tag in filter(None, chain(*on_board, *in_hand)):
        totals[colour] += points
        total, (x, y), size = (
            _total(start, hands[colour], totals[colour]),
            piece.at,
            piece.scale[0] * _HOP_SCALE,
        )
        hop = piece._replace(at=(x, y - _HOP), scale=(size, size))
        beats += [
            Beat([total], 0),
            Beat([hop, tag, total._replace(scale=(1.12, 1.12))], 90, Ease.BRAKE, Sound.COUNT),
            Beat([piece, total], 90 if points > 0 else 260, Ease.FALL),
        ]
    crowns = [part for part in score_parts(end) if part.name.startswith(("crown", "rays"))]
    return [
        *beats,
        Beat([part._replace(scale=(0.1, 0.1), opacity=0) for part in crowns], 300),
        Beat(end, 500, Ease.OVERSHOOT, Sound.WIN if crowns else None),
    ]


def _medal_spot(scene: BoardScene, hand: Hand) -> Point:
    return _MEDALS[len(scene.hands)][scene.hands.index(hand)]


def _total(scene: BoardScene, hand: Hand, total: int) -> Part:
    (x, y), radius = _medal_spot(scene, hand), _MEDAL_RADII[len(scene.hands)]
    ink = MUTED if hand.status is SeatStatus.LEFT else SEATS[hand.colour].ink
    art = label(signed(total), round(radius * (0.95 if 0 <= total < 100 else 0.74)), ink)
    return Part(f"total {hand.colour}", art, (x, y - radius * 0.1), Layer.BADGE)


def _on_board(scene: BoardScene, card: Card) -> list[_Item]:
    items = []
    for cell in scene.cells:
        if cell.piece and cell.piece.colour == card.hand.colour:
            (x, y), points = centre(cell), cell.piece.number * cell.value
            art = signs.pill(f"×{cell.value} = {points}", 25, WOOD_INK, WHITE)
            tag = Part(f"count {cell.name}", art, (x, y + 54), Layer.BADGE, on="slab")
            items.append(_Item(cell.piece.colour, points, placed(cell.piece, cell), tag))
    return sorted(items, key=lambda item: item.points)


def _in_hand(card: Card) -> Iterator[_Item]:
    colour = card.hand.colour
    for number in sorted({piece.number for piece in card.hand.pieces}):
        stack, (x, _y) = card.stack(number), card.spot(number)
        cost = -number * len(stack)
        art = signs.pill(signed(cost), 23, DANGER, BACKGROUND)
        tag = Part(f"cost {colour} {number}", art, (x, card.box[3] - 13), Layer.BADGE)
        yield _Item(colour, cost, card.lying(stack[0]), tag)

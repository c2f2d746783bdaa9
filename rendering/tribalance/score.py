"""The final picture: who won, the board as it ended, and every score piece by piece."""

from PIL import Image

from rendering.kit.canvas import panel, stamp
from rendering.kit.geometry import Box
from rendering.kit.seats import emblem
from rendering.kit.text import signed, write
from rendering.kit.theme import BACKGROUND, DANGER, LINE, MUTED, PANEL, TEXT, WARNING
from rendering.tribalance import signs
from rendering.tribalance.board import STAGE_SIZE, draw_board
from rendering.tribalance.colours import PALETTE, TABLE
from rendering.tribalance.hands import LABEL_COLOURS
from rendering.tribalance.pieces import chip
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import Piece, ScoreScene, Standing, Tally
from rendering.tribalance.stand import draw_stand

_WIDTH = 1140
_STAGE_HEIGHT = 580
_PODIUM = (264, 284)
_CARD_HEIGHT = 164
_GAP = 12
_TOTAL_WIDTH = 232


def paint_score(scene: ScoreScene) -> Image.Image:
    height = _STAGE_HEIGHT + len(scene.tallies) * (_CARD_HEIGHT + _GAP) + _GAP
    painting = Image.new("RGB", (_WIDTH, height), BACKGROUND)
    painting.paste(TABLE, (0, 0, _WIDTH, _STAGE_HEIGHT))
    _draw_final_board(painting, scene)
    _draw_winners(painting, scene)
    for index, tally in enumerate(scene.tallies):
        top = _STAGE_HEIGHT + _GAP + index * (_CARD_HEIGHT + _GAP)
        box = (_GAP, top, _WIDTH - _GAP, top + _CARD_HEIGHT)
        _draw_total(painting, box, tally)
        _draw_sum(painting, box, tally, scene.in_hand_label)
    return PALETTE.apply(painting)


def _draw_final_board(painting: Image.Image, scene: ScoreScene) -> None:
    board = Image.new("RGB", STAGE_SIZE, TABLE)
    draw_stand(board)
    draw_board(board, scene.cells, Pose.resting(scene.loads))
    width = board.width * _STAGE_HEIGHT // board.height
    painting.paste(board.resize((width, _STAGE_HEIGHT), Image.Resampling.HAMMING), (_WIDTH - width, 0))


def _draw_winners(painting: Image.Image, scene: ScoreScene) -> None:
    """Each winner as one large crowned piece, whose number is the score."""
    winners = [tally for tally in scene.tallies if tally.hand.standing is Standing.WINNER]
    x, y = _PODIUM
    stamp(painting, signs.rays(236), _PODIUM)
    radius = {1: 108, 2: 84}.get(len(winners), 62)
    for index, tally in enumerate(winners):
        centre = x + (index - (len(winners) - 1) / 2) * radius * 2.4
        stamp(painting, chip(Piece(tally.hand.colour, tally.total), radius), (centre, y))
        stamp(painting, signs.crown(round(radius * 1.1)), (centre, y - radius * 1.52))
    write(painting, (x, y + radius + 64), scene.headline, 60, max_width=400)


def _draw_total(painting: Image.Image, box: Box, tally: Tally) -> None:
    left, top, right, bottom = box
    hand = tally.hand
    if hand.standing is Standing.WINNER:
        panel(painting, box, WARNING, 20)
        panel(painting, (left + 4, top + 4, right - 4, bottom - 4), PANEL, 16)
    else:
        panel(painting, box, PANEL, 20)
    line = top + (64 if hand.label else 82)
    stamp(painting, emblem(hand.colour, 23), (left + 48, line))
    colour = MUTED if hand.standing is Standing.LEFT else TEXT
    write(
        painting,
        (left + 86, line),
        signed(tally.total),
        66,
        colour,
        align="left",
        max_width=_TOTAL_WIDTH - 100,
    )
    label_colour = LABEL_COLOURS[hand.standing]
    write(
        painting,
        (left + 24, top + 122),
        hand.label,
        28,
        label_colour,
        align="left",
        max_width=_TOTAL_WIDTH - 40,
    )
    panel(painting, (left + _TOTAL_WIDTH - 2, top + 22, left + _TOTAL_WIDTH, bottom - 22), LINE, 0)


def _draw_sum(painting: Image.Image, box: Box, tally: Tally, in_hand_label: str) -> None:
    left, top, right, _ = box
    hand = tally.hand
    start = left + _TOTAL_WIDTH + 10
    step = (right - 12 - start) / (len(tally.placed) + len(hand.numbers))
    for column, (number, value) in enumerate(tally.placed):
        x = start + (column + 0.5) * step
        stamp(painting, chip(Piece(hand.colour, number), 25), (x, top + 46))
        write(painting, (x, top + 93), f"×{value}", 26, MUTED)
        write(painting, (x, top + 129), str(number * value), 34)
    for column, number in enumerate(hand.numbers, len(tally.placed)):
        x = start + (column + 0.5) * step
        stamp(painting, chip(Piece(hand.colour, number), 25, faded=True), (x, top + 46))
        write(painting, (x, top + 129), signed(-number), 34, DANGER)
    if hand.numbers:
        _draw_bracket(painting, right - 12 - len(hand.numbers) * step, right - 12, top + 93, in_hand_label)


def _draw_bracket(painting: Image.Image, left: float, right: float, y: float, label: str) -> None:
    middle = (left + right) / 2
    gap = write(painting, (middle, y), label, 25, MUTED, max_width=right - left) / 2 + 10
    for start, end in ((left + 12, middle - gap), (middle + gap, right - 12)):
        if start < end:
            panel(painting, (start, y, end, y + 3), LINE, 0)

"""The final picture: who won, the board as it ended, and every score piece by piece."""

from PIL import Image

from rendering.kit import Canvas, emblem
from rendering.kit.geometry import Box
from rendering.kit.text import signed
from rendering.kit.theme import DANGER, LINE, MUTED, PANEL, TEXT, WARNING
from rendering.tribalance import signs
from rendering.tribalance.board import STAGE_SIZE, draw_body, draw_contents
from rendering.tribalance.colours import PALETTE, TABLE
from rendering.tribalance.hands import LABEL_COLOURS
from rendering.tribalance.pieces import chip
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import Piece, ScoreScene, SeatStatus, Tally
from rendering.tribalance.stand import draw_stand

_WIDTH = 1140
_STAGE_HEIGHT = 580
_PODIUM = (264, 284)
_CARD_HEIGHT = 164
_GAP = 12
_TOTAL_WIDTH = 232


def paint_score(scene: ScoreScene) -> Image.Image:
    height = _STAGE_HEIGHT + len(scene.tallies) * (_CARD_HEIGHT + _GAP) + _GAP
    canvas = Canvas.blank(_WIDTH, height, PALETTE)
    canvas.fill((0, 0, _WIDTH, _STAGE_HEIGHT), TABLE)
    _draw_final_board(canvas, scene)
    _draw_podium(canvas, scene)
    for index, tally in enumerate(scene.tallies):
        top = _STAGE_HEIGHT + _GAP + index * (_CARD_HEIGHT + _GAP)
        box = (_GAP, top, _WIDTH - _GAP, top + _CARD_HEIGHT)
        _draw_total(canvas, box, tally)
        _draw_sum(canvas, box, tally, scene.in_hand_label)
    return canvas.finish()


def _draw_final_board(canvas: Canvas, scene: ScoreScene) -> None:
    stage = Canvas.blank(*STAGE_SIZE, colour=TABLE)
    draw_stand(stage)
    pose = Pose.resting(scene.loads)
    draw_body(stage, pose)
    draw_contents(stage, scene.cells, pose)
    width = STAGE_SIZE[0] * _STAGE_HEIGHT // STAGE_SIZE[1]
    canvas.paste(stage.image.resize((width, _STAGE_HEIGHT), Image.Resampling.HAMMING), (_WIDTH - width, 0))


def _draw_podium(canvas: Canvas, scene: ScoreScene) -> None:
    """Large pieces whose numbers are scores: the winners', those that drew, or else all that are left."""

    def having(*statuses: SeatStatus) -> list[Tally]:
        return [tally for tally in scene.tallies if tally.hand.status in statuses]

    winners, level = having(SeatStatus.WINNER), having(SeatStatus.DREW)
    shown = winners or level or having(*set(SeatStatus) - {SeatStatus.LEFT})
    x, y = _PODIUM
    if winners:
        canvas.stamp(signs.rays(236), _PODIUM)
    radius = {1: 108, 2: 84}.get(len(shown), 52 if level else 62)
    step = radius * (3.1 if level else 2.4)
    for index, tally in enumerate(shown):
        centre = x + (index - (len(shown) - 1) / 2) * step
        canvas.stamp(chip(Piece(tally.hand.colour, tally.total), radius), (centre, y))
        if winners:
            canvas.stamp(signs.crown(round(radius * 1.1)), (centre, y - radius * 1.52))
        if level and index:
            canvas.write((centre - step / 2, y - 4), "=", round(radius * 0.8))
    canvas.write((x, y + radius + 64), scene.headline, 60, max_width=400)


def _draw_total(canvas: Canvas, box: Box, tally: Tally) -> None:
    left, top, right, bottom = box
    hand = tally.hand
    if hand.status is SeatStatus.WINNER:
        canvas.panel(box, WARNING, 20)
        canvas.panel((left + 4, top + 4, right - 4, bottom - 4), PANEL, 16)
    else:
        canvas.panel(box, PANEL, 20)
    line = top + (64 if hand.label else 82)
    canvas.stamp(emblem(hand.colour, 23), (left + 48, line))
    colour = MUTED if hand.status is SeatStatus.LEFT else TEXT
    canvas.write(
        (left + 86, line), signed(tally.total), 66, colour, align="left", max_width=_TOTAL_WIDTH - 100
    )
    label_colour = LABEL_COLOURS[hand.status]
    canvas.write(
        (left + 24, top + 122), hand.label, 28, label_colour, align="left", max_width=_TOTAL_WIDTH - 40
    )
    canvas.fill((left + _TOTAL_WIDTH - 2, top + 22, left + _TOTAL_WIDTH, bottom - 22), LINE)


def _draw_sum(canvas: Canvas, box: Box, tally: Tally, in_hand_label: str) -> None:
    left, top, right, _ = box
    hand = tally.hand
    start = left + _TOTAL_WIDTH + 10
    step = (right - 12 - start) / (len(tally.placed) + len(hand.numbers))
    for column, (number, value) in enumerate(tally.placed):
        x = start + (column + 0.5) * step
        canvas.stamp(chip(Piece(hand.colour, number), 25), (x, top + 46))
        canvas.write((x, top + 93), f"×{value}", 26, MUTED)
        canvas.write((x, top + 129), str(number * value), 34)
    for column, number in enumerate(hand.numbers, len(tally.placed)):
        x = start + (column + 0.5) * step
        canvas.stamp(chip(Piece(hand.colour, number), 25, faded=True), (x, top + 46))
        canvas.write((x, top + 129), signed(-number), 34, DANGER)
    if hand.numbers:
        _draw_bracket(canvas, right - 12 - len(hand.numbers) * step, right - 12, top + 93, in_hand_label)


def _draw_bracket(canvas: Canvas, left: float, right: float, y: float, label: str) -> None:
    middle = (left + right) / 2
    gap = canvas.write((middle, y), label, 25, MUTED, max_width=right - left) / 2 + 10
    for start, end in ((left + 12, middle - gap), (middle + gap, right - 12)):
        if start < end:
            canvas.fill((start, y, end, y + 3), LINE)

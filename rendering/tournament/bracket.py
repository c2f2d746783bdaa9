"""A knockout's bracket. While more than 16 are left, it names only the current round, down both sides."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from PIL.Image import Image

from rendering.kit import Canvas
from rendering.kit.geometry import Box, Point
from rendering.kit.theme import ACCENT, GOOD, LINE, MUTED, PANEL, RAISED, TEXT, Colour
from rendering.scene import paint
from rendering.tournament.frame import GOLD, MARGIN, TOP, TournamentScene, cup, framed


class Slot(NamedTuple):
    player: int | None = None
    """None while it is undecided, or for the opponent that a bye lacks."""
    is_through: bool = False
    is_out: bool = False


class Match(NamedTuple):
    slots: tuple[Slot, Slot]
    is_playing: bool = False


@dataclass(frozen=True, kw_only=True)
class BracketScene(TournamentScene):
    rounds: tuple[tuple[Match, ...], ...]
    """Up to the final. Each has half the matches of the one before."""
    current: int
    """The index of the round that is being played, or was last."""


_WIDTH = 1000
_MOST_COLUMNS = 4
_STROKE = 3
_BANNER_HEIGHT = 104
_SIZES = {2: (66, 40), 3: (54, 32), 4: (44, 26)}
"""The height of a slot, and the size of its name, by the number of columns."""
_OUTER_WIDTH = 320


@paint.register
def _paint_bracket(scene: BracketScene) -> Image:
    to_come = scene.rounds[scene.current :]
    if len(to_come) > _MOST_COLUMNS:
        return _from_both_sides(scene, to_come[0]).finish()
    return _left_to_right(scene, scene.rounds[-_MOST_COLUMNS:]).finish()


def _left_to_right(scene: BracketScene, rounds: tuple[tuple[Match, ...], ...]) -> Canvas:
    (slot_height, size), gap = _SIZES[len(rounds)], 150 // len(rounds) - 10
    height = len(rounds[0]) * (2 * slot_height + size // 2 + 4)
    banner = 0 if scene.champion is None else _BANNER_HEIGHT
    canvas = framed(scene, _WIDTH, banner + height)
    width = (_WIDTH - 2 * MARGIN + gap) / len(rounds) - gap
    for column, matches in enumerate(rounds):
        left, pitch = MARGIN + column * (width + gap), height / len(matches)
        for row, match in enumerate(matches):
            y = TOP + banner + pitch * (row + 0.5)
            if len(matches) > 1:
                onward = left + width + gap, y + pitch * (0.5 - row % 2)
                _connect(canvas, (left + width, y), onward, left + width + gap / 2, _colour_of(match))
            _card(canvas, scene, match, (left, y - slot_height, left + width, y + slot_height), size)
    if scene.champion is not None:
        y = TOP + banner / 2 - 10
        canvas.panel((MARGIN, TOP, _WIDTH - MARGIN, TOP + banner - 20), RAISED, 16)
        name_width = canvas.write((_WIDTH / 2 + 36, y), scene.name(scene.champion, 46, 780), 46, GOLD)
        canvas.stamp(cup(27, GOLD), ((_WIDTH - name_width) / 2 - 10, y))
    return canvas


def _from_both_sides(scene: BracketScene, matches: tuple[Match, ...]) -> Canvas:
    count = len(matches) // 2
    slot_height, size, pitch = (31, 26, 68) if count > 8 else (44, 31, 102)
    canvas, middle = framed(scene, _WIDTH, count * pitch), (_WIDTH / 2, TOP + count * pitch / 2)
    for side, half in ((-1, matches[:count]), (1, matches[count:])):
        outer = middle[0] + side * (_WIDTH / 2 - MARGIN)
        x = inner = outer - side * _OUTER_WIDTH
        colours, step = [_colour_of(match) for match in half], -side * 112 / (count.bit_length() - 1)
        while len(colours) > 1:
            span = count * pitch / len(colours)
            for row, colour in enumerate(colours):
                y = TOP + span * (row + 0.5)
                _connect(canvas, (x, y), (x + step, y + span * (0.5 - row % 2)), x + step, colour)
            x, colours = x + step, [LINE] * (len(colours) // 2)
        _connect(canvas, (x, middle[1]), middle, x, LINE)
        for row, match in enumerate(half):
            y = TOP + pitch * (row + 0.5)
            _card(
                canvas,
                scene,
                match,
                (min(inner, outer), y - slot_height, max(inner, outer), y + slot_height),
                size,
            )
    canvas.panel((middle[0] - 32, middle[1] - 36, middle[0] + 32, middle[1] + 36), RAISED, 16)
    canvas.stamp(cup(22, GOLD), middle)
    return canvas


def _card(canvas: Canvas, scene: BracketScene, match: Match, box: Box, size: int) -> None:
    left, top, right, bottom = box
    if match.is_playing:
        canvas.panel(box, ACCENT, 10)
    canvas.panel((left + 2, top + 2, right - 2, bottom - 2) if match.is_playing else box, PANEL, 9)
    canvas.fill((left + 10, (top + bottom) / 2 - 1, right - 10, (top + bottom) / 2 + 1), RAISED)
    for slot, share in zip(match.slots, (0.26, 0.74), strict=True):
        y, inset = top + (bottom - top) * share, size * 0.45
        if slot.player is None:
            canvas.write((left + inset, y), "–", size, LINE, align="left")
            continue
        name = scene.name(slot.player, size, right - left - 2 * inset - size * slot.is_through)
        canvas.write(
            (left + inset, y), name, size, MUTED if slot.is_out else TEXT, align="left", bold=not slot.is_out
        )
        if slot.is_through:
            canvas.write((right - inset, y), "✓", size, GOOD, align="right")


def _colour_of(match: Match) -> Colour:
    return GOOD if any(slot.is_through for slot in match.slots) else LINE


def _connect(canvas: Canvas, start: Point, end: Point, bend_x: float, colour: Colour) -> None:
    corners = [start, (bend_x, start[1]), (bend_x, end[1]), end]
    for (x0, y0), (x1, y1) in pairwise(corners):
        left, top, right, bottom = (
            round(each) for each in (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        )
        canvas.fill((left - 1, top - 1, right + _STROKE - 1, bottom + _STROKE - 1), colour)

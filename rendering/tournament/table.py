"""The standings: in one column with every round's result, or for a large field in two or three."""

from dataclasses import dataclass
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from rendering.kit import CLEAR, Canvas, Sketch, sprite
from rendering.kit.geometry import Box
from rendering.kit.theme import ACCENT, BACKGROUND, GOOD, LINE, MUTED, PANEL, RAISED, TEXT
from rendering.scene import paint
from rendering.tournament.frame import GOLD, MARGIN, TOP, TournamentScene, cup, framed


class ResultMark(Enum):
    """How a round went for a player."""

    WON = auto()
    DRAWN = auto()
    LOST = auto()
    PLAYING = auto()
    UNPLAYED = auto()


class TableLine(NamedTuple):
    player: int
    points: str
    tie_break: str
    marks: tuple[ResultMark, ...]
    has_left: bool


@dataclass(frozen=True, kw_only=True)
class TableScene(TournamentScene):
    lines: tuple[TableLine, ...]
    points_label: str
    tie_break_label: str


_WIDTH = 1000
_MOST_IN_FULL, _MOST_IN_TWO_COLUMNS = 12, 32
_GAP = 14
_LABELS_HEIGHT = 44
_POINTS_X, _TIE_BREAK_X, _MARKS_RIGHT = 775, 900, 720
_MARKS_WIDTH = 374


@paint.register
def _paint_table(scene: TableScene) -> Image:
    return (_in_full(scene) if len(scene.lines) <= _MOST_IN_FULL else _in_columns(scene)).finish()


def _in_full(scene: TableScene) -> Canvas:
    pitch, size = (88, 40) if len(scene.lines) <= 6 else (66, 33)
    canvas = framed(scene, _WIDTH, _LABELS_HEIGHT + pitch * len(scene.lines))
    rounds = len(scene.lines[0].marks)
    step = min(62, _MARKS_WIDTH // rounds)
    marks_left = _MARKS_RIGHT - step * rounds
    xs = [marks_left + step * (number + 0.5) for number in range(rounds)]
    labels = {x: str(number) for number, x in enumerate(xs, 1)}
    labels |= {_POINTS_X: scene.points_label, _TIE_BREAK_X: scene.tie_break_label}
    for x, label in labels.items():
        canvas.write((x, TOP + 18), label, 26, MUTED, bold=False, max_width=130)
    for row, line in enumerate(scene.lines):
        top = TOP + _LABELS_HEIGHT + row * pitch
        y = _line(canvas, scene, row, (MARGIN, top, _WIDTH - MARGIN, top + pitch - 8), size, marks_left - 8)
        for x, mark in zip(xs, line.marks, strict=True):
            canvas.stamp(_mark(mark, step // 2 - max(2, step // 9)), (x, y))
        canvas.write((_POINTS_X, y), line.points, size, MUTED if line.has_left else TEXT)
        canvas.write((_TIE_BREAK_X, y), line.tie_break, size - 6, MUTED, bold=False)
    return canvas


def _in_columns(scene: TableScene) -> Canvas:
    columns, pitch, size = (2, 54, 31) if len(scene.lines) <= _MOST_IN_TWO_COLUMNS else (3, 41, 26)
    rows = ceil(len(scene.lines) / columns)
    canvas = framed(scene, _WIDTH, rows * pitch)
    width = (_WIDTH - 2 * MARGIN + _GAP) / columns
    for index, line in enumerate(scene.lines):
        left, top = MARGIN + index // rows * width, TOP + index % rows * pitch
        right = left + width - _GAP
        y = _line(canvas, scene, index, (left, top, right, top + pitch - 4), size, right - 2.2 * size)
        colour = MUTED if line.has_left else ACCENT if ResultMark.PLAYING in line.marks else TEXT
        canvas.write((right - 10, y), line.points, size, colour, align="right")
    return canvas


def _line(canvas: Canvas, scene: TableScene, index: int, box: Box, size: int, name_right: float) -> float:
    """The panel, with the place and the name. Returns the height of its middle."""
    line, (left, top, _right, bottom) = scene.lines[index], box
    y, name_left, is_champion = (top + bottom) / 2, left + 1.9 * size, line.player == scene.champion
    canvas.panel(box, RAISED if is_champion else PANEL, size // 3)
    if is_champion:
        canvas.stamp(cup(round(size * 0.55), GOLD), (left + 0.95 * size, y))
    else:
        canvas.write((left + 0.95 * size, y), str(index + 1), size - 3, MUTED, bold=False)
    name = scene.name(line.player, size, name_right - name_left)
    colour = GOLD if is_champion else MUTED if line.has_left else TEXT
    width = canvas.write((name_left, y), name, size, colour, align="left", bold=not line.has_left)
    if line.has_left:
        canvas.fill((name_left, y, name_left + width, y + 3), MUTED)
    return y


@sprite
def _mark(sketch: Sketch, mark: ResultMark, radius: int) -> None:
    if mark is ResultMark.UNPLAYED:
        sketch.circle((0, 0), 4, LINE)
    elif mark is ResultMark.PLAYING:
        sketch.circle((0, 0), radius, ACCENT)
        sketch.circle((0, 0), radius - 3, CLEAR)
        for side in (-1, 0, 1):
            sketch.circle((side * radius * 0.42, 0), radius * 0.14, ACCENT)
    else:
        looks = {
            ResultMark.WON: ("1", GOOD, BACKGROUND),
            ResultMark.DRAWN: ("½", MUTED, BACKGROUND),
            ResultMark.LOST: ("0", BACKGROUND, MUTED),
        }
        words, fill, ink = looks[mark]
        sketch.circle((0, 0), radius, fill)
        sketch.text((0, 0), words, radius * 1.3, ink)

"""A strip to go under a board: the sides' chances of winning through a game, stacked one on another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw

from rendering.axis import round_step
from rendering.kit import SEATS, Canvas, Palette, Sketch, drawing, emblem, label, sprite
from rendering.kit.geometry import Box, Point
from rendering.kit.theme import BACKGROUND, MUTED, RAISED, SURFACES, TEXT, Colour, mix
from rendering.parts import Part, Stage
from rendering.scene import Scene, arrange, locate

PLOT = "plot"
"""What `locate` calls the stretch from the first position to the last."""


class Band(NamedTuple):
    """One side's chance in each position."""

    colours: tuple[str, ...]
    chances: tuple[float, ...]


@dataclass(frozen=True)
class ChancesScene(Scene):
    title: str
    rounds: tuple[int, ...]
    """The round of each position."""
    at: int
    """The position on show."""
    bands: tuple[Band, ...] = ()
    """From the bottom up. There are none until the game has been reviewed."""
    marks: tuple[int, ...] = ()
    """The positions to call out."""


_WIDTH, _HEIGHT = 1000, 200
_LEFT, _TOP, _RIGHT, _BOTTOM = 32, 58, 968, 162
_HEADING_Y, _WORD_SIZE = 28, 34
_FIGURE_WIDTH, _EMBLEM_WIDTH = 112, 38
_ZOOM = 3


def _fill(colour: str) -> Colour:
    return mix(BACKGROUND, SEATS[colour].fill, 0.7)


_PALETTE = Palette(SURFACES, *((BACKGROUND, TEXT, _fill(name), style.fill) for name, style in SEATS.items()))


@arrange.register
def _arrange_chances(scene: ChancesScene) -> Stage:
    parts = [
        Part("ground", _ground(scene.title, scene.rounds, scene.bands, scene.marks), layer=-1),
        Part("cursor", _cursor(), (_x(scene.at, len(scene.rounds)), 0)),
        *_figures(scene.bands, scene.at),
    ]
    return Stage((_WIDTH, _HEIGHT), parts, _PALETTE)


@locate.register
def _locate_plot(_scene: ChancesScene) -> dict[str, Box]:
    return {PLOT: (_LEFT, 0, _RIGHT, _HEIGHT)}


def _x(position: int, count: int) -> float:
    return _LEFT + (_RIGHT - _LEFT) * position / max(count - 1, 1)


def _start_of_figures(bands: Sequence[Band]) -> int:
    return _RIGHT - sum(_FIGURE_WIDTH + _EMBLEM_WIDTH * len(band.colours) for band in bands)


def _figures(bands: Sequence[Band], position: int) -> Iterator[Part]:
    x = _start_of_figures(bands) + _EMBLEM_WIDTH
    for colours, chances in bands:
        for colour in colours:
            yield Part(f"emblem {colour}", emblem(colour, 15), (x, _HEADING_Y))
            x += _EMBLEM_WIDTH
        art = label(f"{chances[position]:.0%}", _WORD_SIZE, align="left")
        yield Part(f"chance {colours[0]}", art, (x - 14, _HEADING_Y))
        x += _FIGURE_WIDTH


@drawing
def _ground(title: str, rounds: tuple[int, ...], bands: tuple[Band, ...], marks: tuple[int, ...]) -> Canvas:
    canvas, count = Canvas.blank(_WIDTH, _HEIGHT), len(rounds)
    room = _start_of_figures(bands) - _LEFT
    canvas.write((_LEFT, _HEADING_Y), title, _WORD_SIZE - 2, MUTED, align="left", max_width=room)
    edges = [
        [
            (_x(position, count), _BOTTOM - (_BOTTOM - _TOP) * min(total, 1))
            for position, total in enumerate(totals)
        ]
        for totals in zip(*map(accumulate, zip(*(band.chances for band in bands), strict=True)), strict=True)
    ]
    canvas.paste(_plot(bands, edges), (_LEFT, _TOP))
    step = round_step(rounds[-1], 8)
    for number in sorted(set(range(step, rounds[-1] + 1, step)) & set(rounds)):
        canvas.write((_x(rounds.index(number), count), _BOTTOM + 22), str(number), 28, MUTED)
    for position in marks:
        canvas.stamp(_mark(), edges[0][position])
    return canvas


def _plot(bands: Sequence[Band], edges: Sequence[Sequence[Point]]) -> Image.Image:
    """Each band is filled down from its upper edge, and the next one down is painted over it."""
    width, height = (_RIGHT - _LEFT) * _ZOOM, (_BOTTOM - _TOP) * _ZOOM
    image = Image.new("RGB", (width, height), _fill(bands[-1].colours[0]) if bands else RAISED)
    draw = ImageDraw.Draw(image)
    for band, edge in reversed(list(zip(bands[:-1], edges, strict=False))):
        line = [((x - _LEFT) * _ZOOM, (y - _TOP) * _ZOOM) for x, y in edge]
        draw.polygon([(0, height), *line, (width, height)], _fill(band.colours[0]))
        draw.line(line, TEXT, 3 * _ZOOM, "curve")
    for x in range(0, width, 20 * _ZOOM):
        draw.line([(x, height // 2), (x + 8 * _ZOOM, height // 2)], BACKGROUND, 2 * _ZOOM)
    return image.reduce(_ZOOM)


@sprite
def _mark(sketch: Sketch) -> None:
    sketch.circle((0, 0), 12, BACKGROUND)
    sketch.circle((0, 0), 9, TEXT)


@sprite
def _cursor(sketch: Sketch) -> None:
    for grow, ink in ((3, BACKGROUND), (0, TEXT)):
        sketch.line([(0, _TOP - 3), (0, _BOTTOM - 4)], ink, 6 + 2 * grow)
        sketch.rectangle((-16 - grow, _BOTTOM - 12 - grow, 16 + grow, _BOTTOM + 5 + grow), ink, 8 + grow)

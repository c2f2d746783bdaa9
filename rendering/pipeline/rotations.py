"""The cards that show each way in which a tile can be turned. They lie over one end of the picture."""

from collections.abc import Iterator

from rendering.kit import Sketch, emblem, label, sprite
from rendering.kit.geometry import Box
from rendering.kit.theme import BACKGROUND, GOOD, LINE, RAISED, WARNING, WHITE, Colour
from rendering.parts import Part
from rendering.pipeline import markers, pipes
from rendering.pipeline.board import Layer, border, tile_part
from rendering.pipeline.grid import HEIGHT, SIZE, WIDTH, ports_in
from rendering.pipeline.scene import Forecast, Rotation, Turning

_TRAY_HEIGHT = 232
_PITCH, _HALF_WIDTH, _HALF_HEIGHT = 224, 107, 109
_TILE_PLACE = -22, 22
_LINE_PITCH = 42


def tray_box(turning: Turning) -> Box:
    """Over the scores and the first row, unless the tile or a neighbour of it is there."""
    top = 0 if turning.square >= 2 * SIZE else HEIGHT - _TRAY_HEIGHT
    return 0, top, WIDTH, top + _TRAY_HEIGHT


def card_boxes(turning: Turning) -> dict[int, Box]:
    """By quarter turns."""
    left, top = (WIDTH - _PITCH * len(turning.rotations)) // 2, tray_box(turning)[1]
    return {
        rotation.quarters: (left + index * _PITCH, top, left + (index + 1) * _PITCH, top + _TRAY_HEIGHT)
        for index, rotation in enumerate(turning.rotations)
    }


def rotation_parts(turning: Turning) -> Iterator[Part]:
    yield Part("tray", _tray(), tray_box(turning)[:2], Layer.CARD)
    for rotation, (left, top, _right, _bottom) in zip(
        turning.rotations, card_boxes(turning).values(), strict=True
    ):
        x, y = left + _PITCH // 2, top + _TRAY_HEIGHT // 2
        for index, part in enumerate(_card(rotation)):
            name = f"turn {rotation.quarters} {index:02}"
            yield part._replace(name=name, at=(x + part.at[0], y + part.at[1]), layer=Layer.ON_CARD)


def _card(rotation: Rotation) -> Iterator[Part]:
    """Round the origin, from the bottom up."""
    yield Part("", _panel({True: GOOD, False: WARNING, None: LINE}[rotation.is_good]))
    yield Part("", markers.quarters_label(rotation.quarters, WHITE, 28), (-66, -78))
    x, y = _TILE_PLACE if rotation.forecasts[1:] else (0, _TILE_PLACE[1])
    yield tile_part(0, rotation.face)._replace(at=(x, y))
    for colour, _ports, joined, emphasis in rotation.face:
        for port in ports_in(joined):
            yield Part("", pipes.join(port % 4, colour, emphasis, True), border((x, y), port))
    for own in rotation.forecasts[:1]:
        yield Part("", emblem(own.colour, 10), (-15, -78))
        yield Part("", label(str(own.progress), 38, align="left"), (0, -78))
        if own.change:
            yield Part("", label(_change(own), 30, GOOD if own.change > 0 else WARNING), (76, -78))
    for index, other in enumerate(rotation.forecasts[1:]):
        top = -20 + index * _LINE_PITCH
        yield Part("", emblem(other.colour, 8), (51, top))
        yield Part("", label(_change(other), 27), (78, top))


def _change(forecast: Forecast) -> str:
    return f"{forecast.change:+}".replace("-", "−")


@sprite
def _tray(sketch: Sketch) -> None:
    sketch.rectangle((0, 0, WIDTH, _TRAY_HEIGHT), BACKGROUND)


@sprite
def _panel(sketch: Sketch, edge: Colour) -> None:
    for inset, colour in ((0, edge), (4, RAISED)):
        across, down = _HALF_WIDTH - inset, _HALF_HEIGHT - inset
        sketch.rectangle((-across, -down, across, down), colour, 16 - inset)

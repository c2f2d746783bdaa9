"""The words in the table's top left corner: the gauges' key, a mishap or a preview, and the phase."""

from collections.abc import Iterator

from rendering.kit import Canvas, Sketch, drawing, sprite
from rendering.kit.text import text_width
from rendering.kit.theme import ACCENT, BACKGROUND, DANGER, TEXT, WARNING, Colour
from rendering.parts import Part
from rendering.tribalance.gauges import ZONE_COLOURS
from rendering.tribalance.layers import Layer
from rendering.tribalance.pieces import piece_part
from rendering.tribalance.scenes import BoardScene, Scale, Zone
from rendering.tribalance.signs import pill

LEFT, CARD_WIDTH = 16, 300
_TOP, _GAP = 14, 10
_KEY_HEIGHT, _CARD_HEIGHT, _PHASE_HEIGHT = 48, 110, 46
_KEY_WIDTH = 384
_WORD_PADDING, _LIMIT_WIDTH = 10, 34


def notices(scene: BoardScene) -> Iterator[Part]:
    top = _TOP
    if scene.scale:
        yield Part("key", _key(scene.scale), (LEFT, top))
        top += _KEY_HEIGHT + _GAP
    if scene.phase:
        art = pill(scene.phase, 30, TEXT, BACKGROUND, CARD_WIDTH - 40, "left")
        yield Part("phase", art, (LEFT, top + _PHASE_HEIGHT // 2), Layer.AIR)
        top += _PHASE_HEIGHT + _GAP
    if news := scene.mishap or scene.preview:
        colour = (DANGER if scene.mishap.returned else WARNING) if scene.mishap else ACCENT
        yield Part("news", _card(news.headline, news.detail, colour), (LEFT, top))
        yield piece_part(news.piece, (LEFT + 42, top + 78), 0.5)._replace(name="news piece")


@drawing
def _card(headline: str, detail: str, colour: Colour) -> Canvas:
    canvas = Canvas.clear(box := (0, 0, CARD_WIDTH, _CARD_HEIGHT))
    canvas.panel(box, colour, 20)
    canvas.panel((4, 48, CARD_WIDTH - 4, _CARD_HEIGHT - 4), BACKGROUND, 16)
    canvas.write((CARD_WIDTH / 2, 25), headline, 32, BACKGROUND, max_width=CARD_WIDTH - 32)
    canvas.write((80, 77), detail, 29, align="left", max_width=CARD_WIDTH - 96)
    return canvas


@sprite
def _key(sketch: Sketch, scale: Scale) -> None:
    """A gauge's track laid straight, with a word for each stretch and the limits between them."""
    limits = sorted(set(scale.limits))
    zones = list(Zone) if len(limits) > 1 else [Zone.SAFE, Zone.FALLS]
    words = [scale.word(zone) for zone in zones]
    frame = 2 * _WORD_PADDING * len(zones) + _LIMIT_WIDTH * len(limits) + 12
    size = min(28, 28 * (_KEY_WIDTH - frame) // sum(text_width(word, 28) for word in words))
    widths = [text_width(word, size) for word in words]
    sketch.rectangle((0, 0, frame + sum(widths), _KEY_HEIGHT), BACKGROUND, 18)
    left, middle = 6, _KEY_HEIGHT / 2
    for index, (zone, word, width) in enumerate(zip(zones, words, widths, strict=True)):
        right = left + width + 2 * _WORD_PADDING
        sketch.rectangle((left, 6, right, _KEY_HEIGHT - 6), ZONE_COLOURS[zone], 12)
        sketch.text(((left + right) / 2, middle), word, size, BACKGROUND)
        if index < len(limits):
            sketch.text((right + _LIMIT_WIDTH / 2, middle), str(limits[index]), 30, TEXT)
        left = right + _LIMIT_WIDTH

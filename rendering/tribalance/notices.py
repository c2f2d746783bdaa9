"""The words in the table's top left corner: the gauges' key, a mishap or a preview, and the phase."""

from rendering.kit import Canvas, Sketch, sprite
from rendering.kit.text import text_width
from rendering.kit.theme import ACCENT, BACKGROUND, DANGER, TEXT, WARNING, Colour
from rendering.tribalance import signs
from rendering.tribalance.colours import TABLE
from rendering.tribalance.gauges import ZONE_COLOURS
from rendering.tribalance.pieces import chip
from rendering.tribalance.scenes import BoardScene, Mishap, Preview, Scale, Zone

LEFT, RIGHT = 16, 332
_GAP = 10
_KEY_HEIGHT, _CARD_HEIGHT, _PHASE_HEIGHT = 48, 116, 46
_KEY_WIDTH = 384
_WORD_PADDING, _LIMIT_WIDTH = 10, 34


def draw_notices(canvas: Canvas, scene: BoardScene) -> None:
    top, canvas = 14, canvas.on(TABLE)
    if scene.scale:
        canvas.stamp(_key(scene.scale), (LEFT, top))
    top += _KEY_HEIGHT + _GAP
    if scene.mishap:
        _draw_mishap(canvas, top, scene.mishap)
    elif scene.preview:
        _draw_card(canvas, top, scene.preview, ACCENT, RIGHT - 16)
    if scene.mishap or scene.preview:
        top += _CARD_HEIGHT + _GAP
    if scene.phase:
        width, half = min(text_width(scene.phase, 30), 220), _PHASE_HEIGHT // 2
        canvas.panel((LEFT, top, LEFT + width + 48, top + _PHASE_HEIGHT), TEXT, half)
        at = LEFT + 24, top + half
        canvas.on(TEXT).write(at, scene.phase, 30, BACKGROUND, align="left", max_width=width)


def _draw_mishap(canvas: Canvas, top: int, mishap: Mishap) -> None:
    _draw_card(canvas, top, mishap, DANGER if mishap.stayed_down else WARNING, RIGHT - 60)
    sign = signs.return_badge(18) if mishap.returned else signs.badge("✓", WARNING, 18, BACKGROUND)
    canvas.on(BACKGROUND).stamp(sign, (RIGHT - 34, top + 81))


def _draw_card(canvas: Canvas, top: int, news: Mishap | Preview, colour: Colour, words_end: int) -> None:
    bottom, card, inset = top + _CARD_HEIGHT, canvas.on(colour), canvas.on(BACKGROUND)
    canvas.panel((LEFT, top, RIGHT, bottom), colour, 20)
    card.panel((LEFT + 4, top + 50, RIGHT - 4, bottom - 4), BACKGROUND, 16)
    card.write(((LEFT + RIGHT) / 2, top + 26), news.headline, 34, BACKGROUND, max_width=RIGHT - LEFT - 32)
    inset.stamp(chip(news.piece, 23), (LEFT + 44, top + 81))
    inset.write((LEFT + 82, top + 81), news.detail, 30, align="left", max_width=words_end - LEFT - 82)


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

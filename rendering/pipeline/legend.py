"""The line under the board: what its symbols mean, or how the game ended."""

from collections.abc import Iterator

from rendering.kit import Art, label
from rendering.kit.text import text_width
from rendering.kit.theme import ACCENT, MUTED, WARNING
from rendering.parts import Part
from rendering.pipeline import markers, tiles, tokens
from rendering.pipeline.colours import PINK, VIOLET
from rendering.pipeline.grid import HEIGHT, LEFT, WIDTH
from rendering.pipeline.scene import BoardScene, Icon, Sign

_MIDDLE = HEIGHT - 28
_SIZES = range(24, 11, -2)
_SYMBOL_ROOM, _GAP = 46, 22
_SYMBOLS: dict[Icon | Sign, tuple[Art, float]] = {
    **{icon: (tokens.token(None, icon), 0.5) for icon in Icon},
    Sign.WORK: (tiles.frame(VIOLET, 12), 0.3),
    Sign.GAIN: (markers.tag("+", 28, ACCENT), 1),
    Sign.SAFE: (markers.destination(0), 0.75),
    Sign.RISK: (markers.badge("%", WARNING, 16), 1),
    Sign.PREY: (markers.sights(PINK), 0.4),
}


def legend_parts(scene: BoardScene) -> Iterator[Part]:
    if scene.caption:
        yield Part("caption", label(scene.caption, 32), (WIDTH // 2, _MIDDLE))
        return
    for size in _SIZES:
        widths = [_SYMBOL_ROOM + text_width(words, size) + _GAP for _symbol, words in scene.legend]
        if sum(widths) <= WIDTH - LEFT + _GAP:
            break
    x = LEFT
    for (symbol, words), width in zip(scene.legend, widths, strict=True):
        art, scale = _SYMBOLS[symbol]
        yield Part(f"key {symbol.name}", art, (x + 19, _MIDDLE), scale=(scale, scale))
        yield Part(
            f"word {symbol.name}", label(words, size, MUTED, align="left"), (x + _SYMBOL_ROOM, _MIDDLE)
        )
        x += width

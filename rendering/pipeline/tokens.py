"""The playing pieces, the die and the trophy."""

from rendering.kit import SEATS, Sketch, sprite
from rendering.kit.geometry import polar
from rendering.kit.theme import BACKGROUND, MUTED, PANEL, RAISED, SHADOW, WARNING, WHITE, mix
from rendering.pipeline.colours import INK
from rendering.pipeline.icons import draw_role, star
from rendering.pipeline.scene import Icon

_RADIUS = 34
_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@sprite
def token(sketch: Sketch, colour: str | None, icon: Icon) -> None:
    """A thick counter, whose white rim sets it apart from its own pipes. The legend's has no colour."""
    style = SEATS[colour] if colour else SEATS["red"]._replace(fill=RAISED, ink=WHITE)
    for drop, grow, ink in (
        (6, 4, INK),
        (6, 0, MUTED),
        (0, 4, INK),
        (3, 0, MUTED),
        (0, 0, WHITE),
        (0, -4.5, style.fill),
    ):
        sketch.polygon(style.outline((0, drop - 3), _RADIUS + grow), ink)
    is_triangle = colour == "green"
    size = _RADIUS * (0.58 if is_triangle else 0.68)
    draw_role(sketch, icon, (0, _RADIUS * 0.11 * is_triangle - 3), size, style.ink, style.fill)


@sprite
def die(sketch: Sketch, pips: int | None) -> None:
    """Without pips, the hollow where the die will lie."""
    if pips is None:
        sketch.rectangle((-36, -36, 36, 36), RAISED, 15)
        sketch.rectangle((-33, -33, 33, 33), BACKGROUND, 12)
    else:
        sketch.rectangle((-37, -37, 37, 38), SHADOW, 16)
        sketch.rectangle((-36, -36, 36, 37), MUTED, 15)
        sketch.rectangle((-36, -36, 36, 32), WHITE, 15)
    for x, y in _PIPS[pips or 5]:
        sketch.circle((x * 18, y * 18 - 2 * bool(pips)), 7, BACKGROUND if pips else PANEL)


@sprite
def trophy(sketch: Sketch) -> None:
    shade = mix(WARNING, BACKGROUND, 1 / 6)
    for x in (-22, 22):
        sketch.arc((x, -15), 11, 0, 360, shade, 5)
    sketch.rectangle((-4, 5, 4, 28), shade)
    sketch.rectangle((-18, 25, 18, 35), WARNING, 3)
    bowl = [polar((0, -10), 23, angle) for angle in range(0, 181, 10)]
    sketch.polygon([(-23, -33), (23, -33), *bowl], WARNING)
    star(sketch, (0, -12), 13, WHITE)

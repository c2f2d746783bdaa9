"""The playing pieces, the seats' emblems, the die and the trophy."""

from functools import cache

from rendering.kit.geometry import polar
from rendering.kit.seats import SEATS
from rendering.pipeline.icons import draw_role, star
from rendering.pipeline.scene import Icon
from rendering.pipeline.shades import BACKGROUND, DARK, FILL, LIGHT, MUTED, RAISED, SHADOW, WHITE, ink_on
from rendering.pipeline.sprites import Sheet, Sprite, tone

_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@cache
def token(colour: str, icon: Icon, radius: int, zoom: int, spent: bool = False) -> Sprite:
    sheet, style = Sheet(round(radius * 1.6), zoom), SEATS[colour]
    thickness = radius / 8
    top, bottom = (0, -thickness / 2), (0, thickness / 2)
    sheet.polygon(style.outline((0, thickness * 1.3), radius + 3), tone(SHADOW, 0.4))
    for centre in (bottom, top):
        sheet.polygon(style.outline(centre, radius + 2), tone(SHADOW))
    sheet.polygon(style.outline(bottom, radius), tone(DARK + 2))
    sheet.polygon(style.outline(top, radius), tone(LIGHT if spent else WHITE))
    ground, ink = (RAISED, LIGHT) if icon is Icon.HIDDEN else (FILL, ink_on(colour))
    if icon is Icon.HIDDEN:
        sheet.polygon(style.outline(top, radius), tone(FILL))
    sheet.polygon(style.outline(top, radius * 0.88), tone(ground))
    is_triangle = colour == "green"
    middle = 0, top[1] + radius * 0.11 * is_triangle
    draw_role(sheet, icon, middle, radius * (0.58 if is_triangle else 0.66), tone(ink), tone(ground))
    return sheet.sprite()


@cache
def emblem(colour: str, radius: int, zoom: int = 1) -> Sprite:
    sheet = Sheet(round(radius * 1.4), zoom)
    sheet.polygon(SEATS[colour].outline((0, 0), radius), tone(FILL))
    return sheet.sprite()


@cache
def die(pips: int | None, zoom: int) -> Sprite:
    """Without pips, the hollow where the die will lie."""
    sheet = Sheet(38, zoom)
    if pips is None:
        sheet.rectangle((-36, -36, 36, 36), tone(RAISED), 15)
        sheet.rectangle((-33, -33, 33, 33), tone(BACKGROUND), 12)
    else:
        sheet.rectangle((-37, -37, 37, 38), tone(SHADOW), 16)
        sheet.rectangle((-36, -36, 36, 37), tone(MUTED), 15)
        sheet.rectangle((-36, -36, 36, 32), tone(WHITE), 15)
    for x, y in _PIPS[pips or 5]:
        sheet.circle((x * 18, y * 18 - 2 * bool(pips)), 7, tone(BACKGROUND if pips else RAISED - 1))
    return sheet.sprite()


@cache
def trophy() -> Sprite:
    sheet = Sheet(38, 1)
    for x in (-22, 22):
        sheet.arc((x, -15), 11, 0, 360, tone(FILL - 2), 5)
    sheet.rectangle((-4, 5, 4, 28), tone(FILL - 2))
    sheet.rectangle((-18, 25, 18, 35), tone(FILL), 3)
    bowl = [polar((0, -10), 23, angle) for angle in range(0, 181, 10)]
    sheet.polygon([(-23, -33), (23, -33), *bowl], tone(FILL))
    star(sheet, (0, -12), 13, tone(WHITE))
    return sheet.sprite()

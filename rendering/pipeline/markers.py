"""What is laid over the board to point something out."""

from functools import cache, lru_cache

from rendering.kit.geometry import moved, polar, regular
from rendering.kit.seats import SEATS
from rendering.kit.sketch import CLEAR
from rendering.pipeline import icons
from rendering.pipeline.grid import HALF, toward
from rendering.pipeline.shades import BACKGROUND, FILL, LIGHT, SHADOW, WHITE
from rendering.pipeline.sprites import Sheet, Sprite, tone


@lru_cache(maxsize=256)
def name_tag(name: str, level: int, zoom: int) -> Sprite:
    sheet = Sheet(24, zoom)
    sheet.rectangle((-20, -13, 20, 13), tone(SHADOW), 8)
    sheet.rectangle((-19, -12, 19, 12), tone(level), 7)
    sheet.text((0, 0), name, 24, tone(SHADOW))
    return sheet.sprite()


@cache
def badge(symbol: str, level: int, zoom: int, radius: int = 14) -> Sprite:
    """A small disc with a pictogram on it, or else the symbol as written."""
    sheet, ink, size = Sheet(radius + 3, zoom), tone(BACKGROUND), radius * 0.8
    sheet.circle((0, 0), radius + 2, tone(SHADOW))
    sheet.circle((0, 0), radius, tone(level))
    pictograms = {"tick": icons.tick, "cross": icons.cross, "turn": icons.turn_arrow, "star": icons.star}
    if symbol in pictograms:
        pictograms[symbol](sheet, (0, 0), size, ink)
    else:
        sheet.text((0, 0), symbol, 2 * size, ink)
    return sheet.sprite()


@cache
def quarters_label(quarters: int, level: int, zoom: int) -> Sprite:
    """Looks like the button that turns a tile so far."""
    sheet = Sheet(40, zoom)
    sheet.rectangle((-39, -21, 39, 21), tone(SHADOW), 12)
    sheet.rectangle((-37, -19, 37, 19), tone(level), 10)
    icons.turn_arrow(sheet, (-15, 0), 14, tone(BACKGROUND))
    sheet.text((16, 0), str(quarters), 34, tone(BACKGROUND))
    return sheet.sprite()


@cache
def dot(zoom: int) -> Sprite:
    sheet = Sheet(6, zoom)
    sheet.circle((0, 0), 5.5, tone(SHADOW))
    sheet.circle((0, 0), 3.8, tone(LIGHT))
    return sheet.sprite()


@cache
def footstep(port: int, zoom: int, *, bold: bool = False) -> Sprite:
    """A chevron on each side of the border between two squares, clear of their names and of a join."""
    sheet, size = Sheet(HALF, zoom), 12 if bold else 8
    for level, width in ((SHADOW, size * 0.6 + 4), (LIGHT + 1, size * 0.6)):
        for distance in (-20, 19):
            back, tip = distance - size / 2, distance + size / 2
            sheet.line(
                [toward(port, back, -size), toward(port, tip), toward(port, back, size)], tone(level), width
            )
    return sheet.sprite()


@cache
def trailhead(colour: str, zoom: int) -> Sprite:
    """Where a piece stood before it moved."""
    sheet, style = Sheet(28, zoom), SEATS[colour]
    for radius, ink in ((21, tone(SHADOW)), (19, tone(LIGHT + 1)), (15, tone(SHADOW)), (13, CLEAR)):
        sheet.polygon(style.outline((0, 0), radius), ink)
    return sheet.sprite()


@cache
def ghost(colour: str, zoom: int) -> Sprite:
    """Where a piece was caught."""
    sheet, style = Sheet(28, zoom), SEATS[colour]
    for radius, level in ((21, SHADOW), (19, LIGHT), (16, SHADOW + 2)):
        sheet.polygon(style.outline((0, 0), radius), tone(level))
    icons.cross(sheet, (0, 1), 14, tone(WHITE), 0.3)
    return sheet.sprite()


@cache
def halo(colour: str, radius: int, zoom: int) -> Sprite:
    """Goes under the selected piece."""
    sheet, style = Sheet(HALF + 4, zoom), SEATS[colour]
    for grow, ink in ((12, tone(SHADOW)), (10.5, tone(WHITE)), (6, CLEAR)):
        sheet.polygon(style.outline((0, 0), radius + grow), ink)
    return sheet.sprite()


@cache
def sights(zoom: int) -> Sprite:
    """Goes round the piece that is about to be caught."""
    sheet = Sheet(HALF + 6, zoom)
    for level, grow in ((SHADOW, 2), (FILL, 0)):
        sheet.arc((0, 0), 44, 0, 360, tone(level), 6 + 2 * grow)
        for angle in range(0, 360, 90):
            tip = moved(regular(3, 11 + 2 * grow, angle + 180), polar((0, 0), 44, angle))
            sheet.polygon(tip, tone(level))
    return sheet.sprite()

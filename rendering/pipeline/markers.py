"""What is laid over the board to point something out."""

from rendering.kit import CLEAR, SEATS, Ink, Sketch, sprite
from rendering.kit.geometry import moved, polar, regular, turned
from rendering.kit.theme import BACKGROUND, SHADOW, WHITE, Colour
from rendering.pipeline import icons
from rendering.pipeline.colours import LAVENDER, PALE

_PICTOGRAMS = {"tick": icons.tick, "cross": icons.cross, "star": icons.star}


@sprite
def name_tag(sketch: Sketch, name: str, size: int, ground: Ink, outlined: bool) -> None:
    across, down = size - 5, size * 0.75 - 5
    if outlined:
        sketch.rectangle((-across - 2, -down - 2, across + 2, down + 2), LAVENDER, size * 0.3 + 2)
    sketch.rectangle((-across, -down, across, down), ground, size * 0.3)
    sketch.text((0, 0), name, size, PALE)


@sprite
def badge(sketch: Sketch, symbol: str, colour: Colour, radius: int = 13) -> None:
    """A small disc with a pictogram on it, or else the symbol as written."""
    size = radius * 0.8
    sketch.circle((0, 0), radius + 2, SHADOW)
    sketch.circle((0, 0), radius, colour)
    if symbol in _PICTOGRAMS:
        _PICTOGRAMS[symbol](sketch, (0, 0), size, BACKGROUND)
    else:
        sketch.text((0, 0), symbol, 2 * size, BACKGROUND)


@sprite
def quarters_label(sketch: Sketch, quarters: int, colour: Colour, size: int) -> None:
    """Looks like the button that turns a tile so far."""
    for grow, ink in ((2, SHADOW), (0, colour)):
        across, down = size * 1.1 + grow, size * 0.56 + grow
        sketch.rectangle((-across, -down, across, down), ink, size * 0.3 + grow)
    icons.turn_arrow(sketch, (-size * 0.44, 0), size * 0.41, BACKGROUND)
    sketch.text((size * 0.47, 0), str(quarters), size, BACKGROUND)


@sprite
def dot(sketch: Sketch, colour: Colour) -> None:
    sketch.circle((0, 0), 4, colour)


@sprite
def step_arrow(sketch: Sketch, port: int, colour: Colour) -> None:
    """Lies on the border between two squares."""
    for ink, width in ((SHADOW, 10), (colour, 5)):
        sketch.line(turned([(-8, 4), (0, -4), (8, 4)], 45 * port), ink, width)


@sprite
def footprint(sketch: Sketch, colour: str) -> None:
    """Where a piece stood."""
    style = SEATS[colour]
    sketch.polygon(style.outline((0, 0), 20), style.light)
    sketch.polygon(style.outline((0, 0), 16), CLEAR)


@sprite
def caught(sketch: Sketch, colour: str, radius: int) -> None:
    """Where a piece was caught."""
    style = SEATS[colour]
    for grow, ink in ((2, SHADOW), (0, style.light), (-3, SHADOW)):
        sketch.polygon(style.outline((0, 0), radius + grow), ink)
    icons.cross(sketch, (0, 1), radius * 0.75, WHITE, 0.3)


@sprite
def sights(sketch: Sketch, colour: Colour) -> None:
    """Points at the piece that is about to be caught, from between the pipes."""
    for angle in range(22, 360, 45):
        sketch.polygon(moved(regular(3, 8, angle + 180), polar((0, 0), 45, angle)), colour)

"""What is laid over the board to point something out."""

from PIL import ImageDraw

from rendering.kit import SEATS, Canvas, Sketch, drawing, sprite
from rendering.kit.geometry import moved, polar, regular, turned
from rendering.kit.text import text_width
from rendering.kit.theme import ACCENT, DANGER, GOOD, WARNING, WHITE, Colour
from rendering.pipeline import icons
from rendering.pipeline.colours import INK

_PICTOGRAMS = {"tick": icons.tick, "cross": icons.cross, "star": icons.star}


@drawing
def tag(words: str, size: int, ground: Colour, ink: Colour = INK) -> Canvas:
    """With hard edges, which are quicker to compose."""
    across, down = text_width(words, size) // 2 + 7, size * 2 // 3
    canvas = Canvas.clear((-across, -down, across, down))
    ImageDraw.Draw(canvas.image).rounded_rectangle((0, 0, 2 * across - 1, 2 * down - 1), 7, ground, INK, 2)
    canvas.write((0, 0), words, size, ink)
    return canvas


@sprite
def badge(sketch: Sketch, symbol: str, colour: Colour, radius: int = 14) -> None:
    """A small disc with a pictogram on it, or else the symbol as written."""
    size = radius * 0.8
    sketch.circle((0, 0), radius + 2, INK)
    sketch.circle((0, 0), radius, colour)
    if symbol in _PICTOGRAMS:
        _PICTOGRAMS[symbol](sketch, (0, 0), size, INK)
    else:
        sketch.text((0, 0), symbol, 2 * size, INK)


@sprite
def destination(sketch: Sketch, risk: int | None) -> None:
    """A square to walk to: a tick if it is safe, the chance of being caught there, or else a plain spot."""
    colour, radius = (
        (ACCENT, 15) if risk is None else (DANGER if risk > 50 else WARNING, 25) if risk else (GOOD, 21)
    )
    sketch.circle((0, 0), radius + 2.5, INK)
    sketch.circle((0, 0), radius, colour)
    if risk:
        sketch.text((0, -5), str(risk), 28 if risk < 100 else 23, INK)
        sketch.text((0, 15), "%", 16, INK)
    elif risk == 0:
        icons.tick(sketch, (0, 0), 17, INK)


@sprite
def quarters_label(sketch: Sketch, quarters: int, colour: Colour, size: int) -> None:
    """Looks like the button that turns a tile so far."""
    for grow, ink in ((2, INK), (0, colour)):
        across, down = size * 1.1 + grow, size * 0.56 + grow
        sketch.rectangle((-across, -down, across, down), ink, size * 0.3 + grow)
    icons.turn_arrow(sketch, (-size * 0.44, 0), size * 0.41, INK)
    sketch.text((size * 0.47, 0), str(quarters), size, INK)


@sprite
def step_arrow(sketch: Sketch, port: int, colour: Colour) -> None:
    """Lies on the border between two squares."""
    for ink, width in ((INK, 11), (colour, 5)):
        sketch.line(turned([(-8, 4), (0, -4), (8, 4)], 45 * port), ink, width)


@sprite
def caught(sketch: Sketch, colour: str) -> None:
    """Where a piece was caught, and where it was sent."""
    for grow, ink in ((2, INK), (0, SEATS[colour].light), (-3, INK)):
        sketch.polygon(SEATS[colour].outline((0, 0), 15 + grow), ink)
    icons.cross(sketch, (0, 1), 11, WHITE, 0.3)


@sprite
def sights(sketch: Sketch, colour: Colour) -> None:
    """Rings a piece that can be caught."""
    for grow, ink in ((2, INK), (0, colour)):
        sketch.arc((0, 0), 43, 0, 360, ink, 8 + 2 * grow)
        for angle in range(45, 360, 90):
            sketch.polygon(moved(regular(3, 11 + 2 * grow, angle + 180), polar((0, 0), 41, angle)), ink)

"""Small pictures of what happened: ripples, a crash, a badge, a word, a crown."""

from rendering.kit import Canvas, Sketch, drawing, sprite
from rendering.kit.canvas import Align
from rendering.kit.geometry import polar
from rendering.kit.text import text_width
from rendering.kit.theme import BACKGROUND, DANGER, WARNING, Colour
from rendering.tribalance.colours import TABLE_GLOW

_OUTWARD_DEGREES = (-90, 150, 30)


@sprite
def ripples(sketch: Sketch, corner: int) -> None:
    """Rings spreading from a corner that tapped the table."""
    outward = _OUTWARD_DEGREES[corner]
    for radius, width, spread in ((94, 9, 100), (114, 7, 84), (132, 5, 68)):
        arc = [polar((0, 0), radius, outward + angle) for angle in range(-spread, spread + 1, 4)]
        sketch.line([(x, y * 0.92) for x, y in arc], WARNING, width)


@sprite
def crash(sketch: Sketch, corner: int) -> None:
    """A burst under a corner that stayed down."""
    for colour, inner, reaches in ((DANGER, 98, (150, 128)), (WARNING, 84, (118, 104))):
        radii = [reaches[step // 2 % 2] if step % 2 == 0 else inner for step in range(32)]
        star = [
            polar((0, 0), radius, _OUTWARD_DEGREES[corner] + step * 11.25)
            for step, radius in enumerate(radii)
        ]
        sketch.polygon([(x, y * 0.88) for x, y in star], colour)


@drawing
def pill(
    words: str, size: int, fill: Colour, ink: Colour, max_width: int = 300, align: Align = "centre"
) -> Canvas:
    """Words on a rounded tag."""
    half = round(size * 0.66)
    width = min(text_width(words, size), max_width) + 2 * round(size * 0.4)
    left = {"left": 0, "centre": -width // 2, "right": -width}[align]
    canvas = Canvas.clear(box := (left, -half, left + width, half))
    canvas.panel(box, fill, half)
    canvas.write((left + width / 2, 0), words, size, ink, max_width=max_width)
    return canvas


@sprite
def return_badge(sketch: Sketch, radius: int) -> None:
    """An arrow that turns back."""
    sketch.circle((0, 0), radius, DANGER)
    unit = radius / 10
    bend = [polar((1.6 * unit, unit), 3.4 * unit, angle) for angle in range(-90, 91, 15)]
    sketch.line([(-2 * unit, -2.4 * unit), *bend, (-2 * unit, 4.4 * unit)], BACKGROUND, 2.1 * unit)
    sketch.polygon([(x * unit, y * unit) for x, y in ((-6.8, -2.4), (-1.6, -6.4), (-1.6, 1.6))], BACKGROUND)


@sprite
def rays(sketch: Sketch, radius: int) -> None:
    for angle in range(0, 360, 20):
        tip = [polar((0, 0), radius, angle + side) for side in (-5, 0, 5)]
        sketch.polygon([(0, 0), *tip], TABLE_GLOW)


@sprite
def crown(sketch: Sketch, width: int) -> None:
    unit = width / 24
    tips = ((-10, -4), (0, -7.5), (10, -4))
    shape = (tips[0], (-4.5, 1), tips[1], (4.5, 1), tips[2], (8, 8), (-8, 8))
    sketch.polygon([(x * unit, y * unit) for x, y in shape], WARNING)
    for x, y in tips:
        sketch.circle((x * unit, y * unit), 1.9 * unit, WARNING)

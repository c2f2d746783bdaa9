"""What lies under the board: its shadow, and the cone that it balances on."""

from rendering.kit import Canvas, Sketch, sprite
from rendering.kit.geometry import polar
from rendering.kit.theme import LINE, MUTED, SHADOW
from rendering.tribalance.colours import STEEL, TABLE_SHADE
from rendering.tribalance.pose import shadow_corners
from rendering.tribalance.slab import draw_slab

# Nearer than the true pivot, which the board would hide.
_CONE = (500, 786)


def draw_stand(canvas: Canvas) -> None:
    """The light is overhead, so the shadow stays put and the gap above it shows the lean."""
    draw_slab(canvas, shadow_corners(), TABLE_SHADE)
    canvas.stamp(_cone(), _CONE)


@sprite
def _cone(sketch: Sketch) -> None:
    sketch.ellipse((-94, 8, 94, 52), SHADOW)
    for colour, left, right in ((LINE, 180, 0), (STEEL, 180, 72), (MUTED, 140, 106)):
        rim = [polar((0, 0), 84, angle) for angle in range(right, left + 1, 2)]
        sketch.polygon([(0, -56), *((x, 26 + y / 4) for x, y in rim)], colour)

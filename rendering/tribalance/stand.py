"""What lies under the board: its shadow, and the cone that it balances on."""

from PIL import Image

from rendering.kit.canvas import stamp
from rendering.kit.geometry import polar
from rendering.kit.sketch import Sketch
from rendering.kit.theme import LINE, MUTED, SHADOW
from rendering.tribalance.colours import STEEL, TABLE_SHADE
from rendering.tribalance.pose import shadow_corners
from rendering.tribalance.slab import draw_slab

# Nearer than the true pivot, which the board would hide.
_CONE = (500, 786)


def draw_stand(painting: Image.Image) -> None:
    """The light is overhead, so the shadow stays put and the gap above it shows the lean."""
    draw_slab(painting, shadow_corners(), TABLE_SHADE)
    cone = Sketch.centred(200, 112)
    cone.ellipse((-94, 8, 94, 52), SHADOW)
    for colour, left, right in ((LINE, 180, 0), (STEEL, 180, 72), (MUTED, 140, 106)):
        rim = [polar((0, 0), 84, angle) for angle in range(right, left + 1, 2)]
        cone.polygon([(0, -56), *((x, 26 + y / 4) for x, y in rim)], colour)
    stamp(painting, cone.finish(), _CONE)

"""The table, and the board that balances on it."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from rendering.kit import CLEAR, Canvas, Sketch, drawing, sprite
from rendering.kit.geometry import Point, moved, polar, rounded
from rendering.kit.theme import LINE, MUTED, PANEL, SHADOW, WHITE, Colour
from rendering.parts import Part
from rendering.tribalance import colours
from rendering.tribalance.layers import Layer
from rendering.tribalance.pose import FULL_DIP, LEVEL_CORNERS, PIVOT, Pose, level_point
from rendering.tribalance.scenes import BoardScene, Cell

WIDTH = 1000
THICKNESS = 22
RIM = 80, 70
"""How far the board reaches beyond a corner space, across and down."""
_HOLLOW_X, _HOLLOW_Y = 42, 33
_RAISE, _NAME_DROP = 10, 55
"""A space lies a little above its point, to make room for its name."""
_CONE = (500, 850)
"""Nearer than the true pivot, which the board would hide."""
_SMOOTHING = 3


def table(height: int) -> Part:
    return Part("table", _table(height), layer=Layer.TABLE)


def board(scene: BoardScene, pose: Pose) -> list[Part]:
    """The slab, which carries all that lies on it, and then its front edge and the ball on its pivot."""
    empty = tuple(cell._replace(piece=None, offer=None) for cell in scene.cells)
    slab = Part("slab", _slab(empty, scene.near is None), layer=Layer.SLAB).pinned(
        LEVEL_CORNERS, pose.corners
    )
    # The front edge shows more of itself as it rises.
    lower = slab.at[0], slab.at[1] + THICKNESS + pose.top * 0.1
    across, down = pose.downhill
    return [
        slab,
        slab._replace(name="edge", art=_edge(), at=lower, layer=Layer.EDGE),
        Part("ball", _ball(), (28 * across, 22 * down - _RAISE), on="slab"),
    ]


def centre(cell: Cell) -> Point:
    """Of a space, on the level board."""
    x, y = level_point(cell.row, cell.position)
    return x, y - _RAISE


@sprite
def hollow(sketch: Sketch, value: int) -> None:
    x, y = _HOLLOW_X, _HOLLOW_Y
    sketch.ellipse((-x, 2 - y, x, y + 2), colours.WOOD_SHINE)
    sketch.ellipse((-x, -y, x, y), colours.WOOD_EDGE)
    sketch.ellipse((1 - x, 5 - y, x - 1, y - 0.5), colours.HOLLOWS[value])
    sketch.text((-15, 3), "×", 30, colours.WOOD_INK, bold=False)
    sketch.text((10, 3), str(value), 40, colours.WOOD_INK)


@sprite
def ring(sketch: Sketch, colour: Colour) -> None:
    """Goes round a hollow."""
    x, y, width = _HOLLOW_X + 10, _HOLLOW_Y + 8, 6
    sketch.ellipse((-x, -y, x, y), colour)
    sketch.ellipse((width - x, width - y, x - width, y - width), CLEAR)


def write_name(canvas: Canvas, at: Point, name: str, *, is_for_typing: bool = True) -> None:
    size, ink = (25, colours.WOOD_INK) if is_for_typing else (19, colours.WOOD_EDGE)
    canvas.write((at[0], at[1] + _NAME_DROP + 2 * is_for_typing), name, size, ink)


@drawing
def _table(height: int) -> Canvas:
    """The light is overhead, so the shadow stays put and the gap above it shows the lean."""
    canvas = Canvas.blank(WIDTH, height, colour=colours.TABLE_RIM)
    _fill(canvas, [polar((WIDTH / 2, 560), 590, angle) for angle in range(0, 360, 2)], colours.TABLE)
    _fill(canvas, moved(_outline(8), (PIVOT[0], PIVOT[1] + FULL_DIP + THICKNESS)), colours.TABLE_SHADE)
    canvas.stamp(_cone(), _CONE)
    return canvas


@drawing
def _slab(cells: tuple[Cell, ...], is_for_typing: bool) -> Canvas:
    canvas = Canvas.clear((-WIDTH // 2, -PIVOT[1], WIDTH // 2, 300))
    _fill(canvas, _outline(), colours.WOOD_SHINE)
    _fill(canvas, _outline(5), colours.WOOD)
    for cell in cells:
        canvas.stamp(hollow(cell.value), centre(cell))
        write_name(canvas, centre(cell), cell.name, is_for_typing=is_for_typing)
    canvas.stamp(_dish(), (0, -_RAISE))
    return canvas


@drawing
def _edge() -> Canvas:
    """Only the front, since the slab hides the rest."""
    front = round(LEVEL_CORNERS[1][1])
    canvas = Canvas.clear((-WIDTH // 2, front - 40, WIDTH // 2, front + RIM[1] + 2))
    _fill(canvas, _outline(), colours.WOOD_UNDERSIDE)
    _fill(canvas, moved(_outline(), (0, -5)), colours.WOOD_EDGE)
    return canvas


def _outline(inset: int = 0) -> list[Point]:
    """The rounded triangle. Its corners are worked out as circles, and then squashed."""
    squash = RIM[1] / RIM[0]
    top, left, right = ((x, y / squash) for x, y in LEVEL_CORNERS)
    return [(x, y * squash) for x, y in rounded([top, right, left], RIM[0] - inset, steps=24)]


def _fill(canvas: Canvas, points: Sequence[Point], colour: Colour) -> None:
    """A smooth shape that is too large for a sprite."""
    image, (left, top) = canvas.image, canvas.pixel(0, 0)
    mask = Image.new("L", (image.width * _SMOOTHING, image.height * _SMOOTHING))
    ImageDraw.Draw(mask).polygon(moved(points, (left * _SMOOTHING, top * _SMOOTHING), _SMOOTHING), 255)
    image.paste(colour, mask=mask.reduce(_SMOOTHING))


@sprite
def _cone(sketch: Sketch) -> None:
    sketch.ellipse((-94, 6, 94, 48), SHADOW)
    for colour, left, right in ((LINE, 180, 0), (colours.STEEL, 180, 72), (MUTED, 140, 106)):
        rim = [polar((0, 0), 84, angle) for angle in range(right, left + 1, 2)]
        sketch.polygon([(0, -66), *((x, 22 + y / 4) for x, y in rim)], colour)


@sprite
def _dish(sketch: Sketch) -> None:
    sketch.ellipse((-50, -38, 50, 44), colours.WOOD_UNDERSIDE)
    sketch.ellipse((-50, -42, 50, 40), colours.WOOD_EDGE)
    sketch.ellipse((-43, -35, 43, 35), PANEL)
    sketch.line([(-35, 0), (35, 0)], LINE, 2)
    sketch.line([(0, -28), (0, 28)], LINE, 2)
    sketch.ellipse((-19, -16, 19, 16), LINE)
    sketch.ellipse((-17, -14, 17, 14), PANEL)


@sprite
def _ball(sketch: Sketch) -> None:
    sketch.circle((0, 0), 12, MUTED)
    sketch.circle((-1.3, -1.6), 9.6, WHITE)

"""The whole picture of a game in play."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from rendering.kit import Canvas, cached
from rendering.kit.geometry import Box
from rendering.kit.theme import ACCENT, LINE
from rendering.tribalance import signs
from rendering.tribalance.board import STAGE_SIZE, draw_body, draw_contents
from rendering.tribalance.colours import PALETTE, TABLE, TABLE_RIM
from rendering.tribalance.gauges import CENTRES, draw_gauges
from rendering.tribalance.hands import TRAY_HEIGHT, draw_hands, locate_pieces
from rendering.tribalance.notices import draw_notices
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import BoardScene, Cell, Mishap, Preview
from rendering.tribalance.stand import draw_stand

_SIZE = STAGE_SIZE[0], STAGE_SIZE[1] + TRAY_HEIGHT
_TABLE_OVAL = (-130, -24, 1130, 1130)
_DOT_SPACING = 16
_LINK_END = 730
_SPACE_REACH = 54, 38


def paint_board(scene: BoardScene) -> Image.Image:
    pose, mishap, preview = _pose(scene), scene.mishap, scene.preview
    canvas = _linked_board(pose, preview, scene.cells) if preview else _empty_board(pose, mishap)
    draw_contents(canvas, scene.cells, pose, last_space=scene.last_space, mishap=mishap, preview=preview)
    draw_gauges(canvas, scene)
    draw_notices(canvas, scene)
    draw_hands(canvas, scene)
    return canvas.finish()


def locate_places(scene: BoardScene) -> dict[str, Box]:
    pose, (across, down) = _pose(scene), _SPACE_REACH
    centres = {cell.name: pose.point(cell.row, cell.position) for cell in scene.cells}
    spaces = {name: (x - across, y - down, x + across, y + down) for name, (x, y) in centres.items()}
    return spaces | locate_pieces(scene)


def _pose(scene: BoardScene) -> Pose:
    """A mishap is shown at the moment when the corner is lowest."""
    if not (mishap := scene.mishap):
        return Pose.resting(scene.loads)
    if mishap.stayed_down:
        return Pose.fallen(mishap.corners)
    return Pose.touching(mishap.corners)


def _link(corner: int) -> Box:
    """The way from a dial to its corner, which ends under the board."""
    (x, y), reach = CENTRES[corner], 5
    return (x - reach, y, x + reach, _LINK_END) if corner else (STAGE_SIZE[0] // 2, y - reach, x, y + reach)


def _linked_board(pose: Pose, preview: Preview, cells: Sequence[Cell]) -> Canvas:
    """In full colour, since a preview's beams and halos leave no flat ground to stamp on."""
    canvas = Canvas(_bare_table().convert("RGB"), PALETTE)
    for corner in preview.pressed:
        canvas.fill(_link(corner), ACCENT)
    start = next(cell for cell in cells if cell.name == preview.space)
    draw_body(canvas, pose, [(start, corner) for corner in preview.pressed])
    return canvas


def _empty_board(pose: Pose, mishap: Mishap | None) -> Canvas:
    packed = _packed_board(pose, mishap.corners, mishap.stayed_down) if mishap else _packed_board(pose)
    return Canvas(PALETTE.unpack(packed, _SIZE), PALETTE)


@cached
def _packed_board(pose: Pose, struck: tuple[int, ...] = (), stayed_down: bool = False) -> bytes:
    """Some 15 KB, so there is room to keep every pose."""
    canvas = Canvas(_bare_table().copy(), PALETTE)
    sign = signs.crash if stayed_down else signs.ripples
    for corner in struck:
        x, y = pose.corners[corner]
        canvas.stamp(sign(corner), (x, y + pose.thickness / 2))
    draw_body(canvas, pose)
    return PALETTE.pack(canvas.finish())


@cached
def _bare_table() -> Image.Image:
    width, height = STAGE_SIZE
    table = Canvas.blank(*_SIZE, PALETTE)
    table.fill((0, 0, width, height), TABLE_RIM)
    oval = Image.new("L", (2 * width, 2 * height))
    ImageDraw.Draw(oval).ellipse([2 * edge for edge in _TABLE_OVAL], 255)
    table.image.paste(TABLE, (0, 0), oval.reduce(2))
    # A dotted line leads from each dial to its corner, and ends under the board.
    (top_x, top_y), *sides = CENTRES
    dots = [(x, top_y) for x in range(top_x, width // 2, -_DOT_SPACING)]
    dots += [(x, y) for x, start in sides for y in range(start, _LINK_END, _DOT_SPACING)]
    for x, y in dots:
        table.panel((x - 3, y - 3, x + 3, y + 3), LINE, 3)
    draw_stand(table)
    return table.finish()

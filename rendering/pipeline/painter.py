"""Puts Pipeline's board together."""

from rendering.kit import Canvas, drawing
from rendering.kit.geometry import Box
from rendering.kit.theme import MUTED
from rendering.parts import Part, Stage
from rendering.pipeline import rotations, tiles
from rendering.pipeline.board import board_parts
from rendering.pipeline.colours import PALETTE
from rendering.pipeline.grid import CENTRES, COLUMN_NAMES, CORNERS, HALF, HEIGHT, LEFT, SIZE, TOP, WIDTH, name
from rendering.pipeline.legend import legend_parts
from rendering.pipeline.scene import BoardScene, card_place
from rendering.pipeline.scoreboard import scoreboard_parts, scorecard_boxes
from rendering.scene import arrange, locate


@arrange.register
def arrange_board(scene: BoardScene) -> Stage:
    parts = [
        Part("board", _bare_board(), layer=-2),
        *board_parts(scene.board),
        *scoreboard_parts(scene),
        *(part._replace(layer=-1) for part in legend_parts(scene)),
        *(rotations.rotation_parts(scene.turning) if scene.turning else ()),
    ]
    return Stage((WIDTH, HEIGHT), parts, PALETTE)


@locate.register
def locate_places(scene: BoardScene) -> dict[str, Box]:
    """Squares by their names, scorecards by their colours, and the cards of a tile that is being turned."""
    boxes = {name(square): (x - HALF, y - HALF, x + HALF, y + HALF) for square, (x, y) in enumerate(CENTRES)}
    places = scorecard_boxes(scene) | boxes
    if not scene.turning:
        return places
    _left, top, _right, bottom = rotations.tray_box(scene.turning)
    cards = {card_place(quarters): box for quarters, box in rotations.card_boxes(scene.turning).items()}
    return cards | {place: box for place, box in places.items() if box[1] >= bottom or box[3] <= top}


@drawing
def _bare_board() -> Canvas:
    """Every tile face down."""
    canvas = Canvas.blank(WIDTH, HEIGHT)
    for index, letter in enumerate(COLUMN_NAMES):
        canvas.write((CENTRES[index][0], TOP - 15), letter, 24, MUTED)
        canvas.write((LEFT // 2, CENTRES[index * SIZE][1]), str(index + 1), 24, MUTED)
    for square, centre in enumerate(CENTRES):
        canvas.stamp(tiles.back(square in CORNERS), centre)
    return canvas

"""The whole picture of a game, as parts."""

from collections.abc import Iterator

from rendering.kit.art import image_of
from rendering.kit.geometry import Box
from rendering.kit.theme import BACKGROUND, GOOD, WARNING
from rendering.parts import Part, Stage
from rendering.tribalance import signs
from rendering.tribalance.board import WIDTH, board, centre, ring, table
from rendering.tribalance.colours import ALARM, HINT, PALETTE, WOOD_INK
from rendering.tribalance.gauges import gauges
from rendering.tribalance.hands import hand_parts, locate_pieces, picture_height
from rendering.tribalance.layers import Layer
from rendering.tribalance.notices import notices
from rendering.tribalance.offers import offer_parts
from rendering.tribalance.pieces import RADIUS, held_over, outline, placed
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import BoardScene
from rendering.tribalance.score import score_parts

_SPACE_REACH = 66, 45
_TAG_DISTANCE = 72


def arrange_board(scene: BoardScene) -> Stage:
    height = picture_height(scene)
    parts = [
        table(height),
        *board(scene, Pose.resting(scene.loads)),
        *gauges(scene),
        *notices(scene),
        *hand_parts(scene),
        *_contents(scene),
        *_marks(scene),
        *(_candidates(scene) if scene.candidates else ()),
        *(score_parts(scene) if scene.count else ()),
    ]
    if scene.picked and scene.held_over:
        held = held_over(scene.picked, scene.cell(scene.held_over))
        parts = [held if part.name == held.name else part for part in parts]
    return Stage((WIDTH, height), parts, PALETTE)


def locate_places(scene: BoardScene) -> dict[str, Box]:
    (slab, *_others), (across, down) = board(scene, Pose.resting(scene.loads)), _SPACE_REACH
    centres = {cell.name: slab.point(centre(cell)) for cell in scene.cells}
    spaces = {name: (x - across, y - down, x + across, y + down) for name, (x, y) in centres.items()}
    return spaces | locate_pieces(scene)


def _contents(scene: BoardScene) -> Iterator[Part]:
    for cell in scene.cells:
        if cell.piece:
            yield placed(cell.piece, cell)
        elif cell.offer:
            yield from offer_parts(cell, cell.offer)


def _marks(scene: BoardScene) -> Iterator[Part]:
    if scene.last_space and (last := scene.cell(scene.last_space)).piece:
        art = outline(last.piece.colour, RADIUS + 12, WOOD_INK, 5)
        yield Part(f"last {last.name}", art, centre(last), on="slab")
    if scene.mishap and scene.mishap.returned:
        x, y = centre(scene.cell(name := scene.mishap.space))
        yield Part(f"fell {name}", ring(ALARM), (x, y), on="slab")
        yield Part(f"returned {name}", signs.return_badge(19), (x + 44, y - 28), Layer.BADGE, on="slab")
    if scene.preview:
        cell = scene.cell(scene.preview.space)
        yield Part(f"chosen {cell.name}", ring(HINT), centre(cell), Layer.FACE, scale=(1.14, 1.14), on="slab")
        if not cell.offer:
            yield placed(scene.preview.piece, cell)._replace(name="suggested", opacity=0.8)


def _candidates(scene: BoardScene) -> Iterator[Part]:
    """The higher one's words go above it and the other's below, so that they never meet."""
    slab, *_others = board(scene, Pose.resting(scene.loads))
    by_height = sorted(scene.candidates, key=lambda each: scene.cell(each.space).row)
    share_a_space = len({each.space for each in by_height}) < len(by_height)
    for (piece, space, words, is_better), side in zip(by_height, (-1, 1), strict=False):
        (x, y), colour = centre(scene.cell(space)), GOOD if is_better else WARNING
        at = x + side * (RADIUS + 6) * share_a_space, y
        halo, tag = (
            outline(piece.colour, RADIUS + 14, colour, 16),
            signs.pill(words, 36, colour, BACKGROUND, 420),
        )
        yield Part(f"halo {side}", halo, at, Layer.FACE, on="slab")
        yield placed(piece, scene.cell(space))._replace(name=f"candidate {side}", at=at)
        (across, down), (x, y) = (length // 2 + 2 for length in image_of(tag).size), slab.point((x, y))
        at = min(max(x, across), WIDTH - across), max(y + side * _TAG_DISTANCE, down)
        yield Part(f"words {side}", tag, at, Layer.AIR)

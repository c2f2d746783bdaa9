"""The whole picture of a game in play."""

from PIL import Image

from rendering.compose import panel
from rendering.theme import BACKGROUND
from rendering.tribalance import hands
from rendering.tribalance.board import draw_board
from rendering.tribalance.colours import PALETTE, TABLE
from rendering.tribalance.gauges import draw_gauges
from rendering.tribalance.notices import draw_notices
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import BoardScene

WIDTH, HEIGHT = 1000, 990


def paint_table(scene: BoardScene) -> Image.Image:
    painting = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    painting.paste(BACKGROUND, (0, HEIGHT - hands.HEIGHT - 24, WIDTH, HEIGHT))
    mishap = scene.mishap
    pose = Pose.fallen(mishap.corners) if mishap and mishap.stayed_down else Pose.resting(scene.loads)
    draw_board(
        painting, scene.cells, pose, last_space=scene.last_space, mishap=mishap, suggestion=scene.suggestion
    )
    draw_gauges(painting, scene)
    draw_notices(painting, scene)
    hands.draw_hands(painting, scene)
    return PALETTE.apply(painting)

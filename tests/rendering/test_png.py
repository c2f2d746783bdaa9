"""Both ways of writing a PNG file."""

import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.views.tribalance.scenes import board_scene
from rendering import png
from rendering.scene import paint
from tests.rendering.games import COLOURS, tribalance_game

IMAGE = paint(board_scene(tribalance_game(2)[-1], COLOURS))


@pytest.mark.parametrize("deflate", [None, zlib.compress], ids=["by Pillow", "by another deflate"])
def test_the_file_holds_exactly_the_pixels(deflate):
    data = png.encode_png(IMAGE, deflate)
    Image.open(BytesIO(data)).verify()
    assert Image.open(BytesIO(data)).convert("RGB") == IMAGE.convert("RGB")


def test_a_file_over_the_goal_is_compressed_harder(monkeypatch):
    quick = png.encode_png(IMAGE)
    monkeypatch.setattr(png, "SIZE_GOAL", len(quick))
    assert len(png.encode_png(IMAGE)) < len(quick)

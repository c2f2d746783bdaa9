"""PNG files."""

from io import BytesIO

from PIL import Image

from rendering import png
from rendering.scene import paint
from tests.rendering.games import tribalance_game, tribalance_scene

IMAGE = paint(tribalance_scene(tribalance_game(2)[-1]))


def test_the_file_holds_exactly_the_pixels():
    assert Image.open(BytesIO(png.encode_png(IMAGE))).convert("RGB") == IMAGE.convert("RGB")


def test_a_file_over_the_goal_is_compressed_harder(monkeypatch):
    quick = png.encode_png(IMAGE)
    monkeypatch.setattr(png, "SIZE_GOAL", len(quick))
    assert len(png.encode_png(IMAGE)) < len(quick)

"""The pictures that teach the rules."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from bot.views.pipeline import diagrams as pipeline
from bot.views.tribalance import diagrams as tribalance
from tests.rendering.sight import pixels

ALT_TEXT_LIMIT = 1024
SOUTH_EAST, SOUTH_WEST = 3, 5


@pytest.mark.parametrize("game", [tribalance, pipeline], ids=["tribalance", "pipeline"])
def test_every_diagram_is_large_and_described(game):
    for scene, alt_text in game.rules_diagrams():
        assert pixels(scene).width >= 900
        assert 0 < len(alt_text) <= ALT_TEXT_LIMIT


def test_the_crossing_is_real():
    faces = pipeline.rules_diagrams()[1][0].board.faces
    left, right = (face for face in faces[:16] if face)
    assert (left[0].joined, right[1].joined) == (1 << SOUTH_EAST, 1 << SOUTH_WEST)


def test_the_comparison_shows_a_hold_a_touch_and_a_fall():
    shown = [exhibit.shown for exhibit in tribalance.rules_diagrams()[1][0].exhibits]
    assert [(each.struck, each.stays_down) for each in shown] == [((), False), ((1,), False), ((1,), True)]


def test_longer_words_get_more_lines():
    scene = pipeline.rules_diagrams()[0][0]
    short, long = pixels(scene), pixels(replace(scene, caption=f"{scene.caption} {scene.caption}"))
    assert long.height > short.height
    tiles = (0, 0, short.width, short.height * 2 // 3)
    assert ImageChops.difference(short.crop(tiles), long.crop(tiles)).getbbox() is None

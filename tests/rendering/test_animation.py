"""Animations, decoded again."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.rules.tribalance.game import TRIBALANCE
from rendering import animate, render
from rendering.animation import LAST_FRAME_MS
from tests.rendering.games import tribalance_scene

COLOURS = ("red", "blue")
STATES = [TRIBALANCE.start(2)]
for entry in ("place 1 G1 8", "place 5 A1 3", "place 2 E4 8", "resign 2"):
    STATES.append(STATES[-1].play(TRIBALANCE.parse(entry)))
SCENES = [tribalance_scene(state) for state in STATES]

both_formats = pytest.mark.parametrize("extension", ["webp", "gif"])


def opened(picture):
    return Image.open(BytesIO(picture.data))


@both_formats
def test_every_scene_becomes_an_exact_frame_and_the_last_is_held(extension):
    picture = animate(SCENES, max_bytes=8_000_000).converted(extension)
    film = opened(picture)
    assert film.format.lower() == picture.extension == extension
    assert film.info["loop"] == 0
    durations = []
    for frame, scene in zip(ImageSequence.Iterator(film), SCENES, strict=True):
        assert not ImageChops.difference(frame.convert("RGB"), opened(render(scene)).convert("RGB")).getbbox()
        durations.append(frame.info["duration"])
    assert durations[-1] == LAST_FRAME_MS > max(durations[:-1])


def test_a_long_game_is_thinned_and_shrunk_to_fit_and_keeps_its_ending():
    ending = tribalance_scene(STATES[-1], can_tap=True)
    picture = animate([*SCENES * 160, ending], max_bytes=200_000)
    film = opened(picture)
    assert 150_000 < len(picture.data) <= 200_000
    assert 1 < film.n_frames < 800
    assert film.width < opened(render(SCENES[0])).width
    film.seek(film.n_frames - 1)
    assert film.convert("L").getpixel((2, film.height // 2)) < 40, "the taller last picture is letterboxed"


@both_formats
def test_one_scene_is_enough(extension):
    assert opened(animate(SCENES[:1], max_bytes=200_000).converted(extension)).n_frames == 1


@pytest.mark.parametrize(
    ("scenes", "max_bytes", "reason"),
    [([], 10**6, "no scenes"), (SCENES, 100, "100 bytes")],
)
def test_the_impossible_is_refused(scenes, max_bytes, reason):
    with pytest.raises(ValueError, match=reason):
        animate(scenes, max_bytes=max_bytes)

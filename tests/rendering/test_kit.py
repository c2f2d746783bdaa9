"""What all pictures share: formats, the font, the seats' colours and the cache."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from rendering import Scene, render
from rendering.chart import ChartScene, Series
from rendering.kit.cache import ImageCache
from rendering.kit.seats import SEATS, emblem
from rendering.kit.text import font, write

SCENE = ChartScene("Rating", "Games", (Series((1, 3, 2)),))


@pytest.mark.parametrize(
    ("extension", "image_format"), [("png", "PNG"), ("webp", "WEBP"), (".JPG", "JPEG"), ("gif", "GIF")]
)
def test_a_picture_converts(extension, image_format):
    image = Image.open(BytesIO(render(SCENE).converted(extension).data))
    assert (image.format, image.size) == (image_format, Image.open(BytesIO(render(SCENE).data)).size)


def test_an_unknown_format_is_refused():
    with pytest.raises(ValueError, match="bmp"):
        render(SCENE).converted("bmp")


def test_a_scene_without_a_painter_is_refused():
    with pytest.raises(TypeError, match="no painter"):
        render(Scene())


@pytest.mark.parametrize("bold", [True, False])
def test_the_font_has_danish_letters_and_our_signs(bold):
    face = font(30, bold)
    missing = bytes(face.getmask("漢"))
    assert [letter for letter in "æøåÆØÅé−×★✓✗" if bytes(face.getmask(letter)) == missing] == []


def test_words_shrink_to_fit():
    image = Image.new("RGB", (600, 100))
    write(image, (300, 50), "Slået ud af spillet", 60, max_width=200)
    left, _, right, _ = image.getbbox()
    assert 198 <= left < 215 < 385 < right <= 402


@pytest.mark.parametrize(("first", "second"), list(combinations(SEATS, 2)))
def test_seats_differ_in_lightness_and_in_shape(first, second):
    greys = [
        Image.new("RGB", (1, 1), SEATS[seat].fill).convert("L").getpixel((0, 0)) for seat in (first, second)
    ]
    assert abs(greys[0] - greys[1]) >= 20
    assert emblem(first, 20).getchannel("A") != emblem(second, 20).getchannel("A")


def test_the_cache_keeps_to_its_budget_by_forgetting_the_least_recently_used():
    cache, drawn = ImageCache(budget=25_000), []

    @cache
    def square(shade):
        drawn.append(shade)
        return Image.new("L", (100, 100), shade)

    for shade in (1, 2, 1, 3, 1, 2):
        assert square(shade).getpixel((0, 0)) == shade
    assert drawn == [1, 2, 3, 2]
    assert cache.bytes_held <= 25_000

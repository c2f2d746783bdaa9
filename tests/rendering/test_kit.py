"""What all pictures share: formats, the font, the seats' colours and the cache."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from rendering import Scene, render
from rendering.chart import ChartScene
from rendering.kit import SEATS, Canvas, emblem, sprite
from rendering.kit.cache import BUDGET_BYTES, cached
from rendering.kit.palette import STANDARD_PALETTE
from rendering.kit.text import font
from rendering.kit.theme import PANEL, TEXT, WHITE
from tests.rendering.noughts import NoughtsScene
from tests.rendering.sight import pixels

SCENE = ChartScene("Rating", "Games", (1, 3, 2), 2)


@sprite
def bar(sketch):
    sketch.rectangle((5, -30, 20, 2), WHITE)


def stamped(drawing, colour=None, zoom=1):
    canvas = Canvas.blank(100, 100, colour=(0, 0, 0), origin=(40, 40), zoom=zoom)
    canvas.stamp(drawing, (10, 10), colour)
    return canvas.image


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
    Canvas(image).write((300, 50), "Slået ud af spillet", 60, max_width=200)
    left, _, right, _ = image.getbbox()
    assert 198 <= left < 215 < 385 < right <= 402


@pytest.mark.parametrize(("first", "second"), list(combinations(SEATS, 2)))
def test_seats_differ_in_lightness_and_in_shape(first, second):
    greys = [
        Image.new("RGB", (1, 1), SEATS[seat].fill).convert("L").getpixel((0, 0)) for seat in (first, second)
    ]
    assert abs(greys[0] - greys[1]) >= 20
    assert stamped(emblem(first, 20), WHITE) != stamped(emblem(second, 20), WHITE)


def test_a_third_game_draws_its_board_with_the_kit_alone():
    image = pixels(NoughtsScene(("red", None, "blue", *[None] * 6), "Rød trækker"))
    assert [image.getpixel((x, 100)) for x in (160, 450, 740)] == [
        SEATS["red"].fill,
        PANEL,
        SEATS["blue"].fill,
    ]


@pytest.mark.parametrize("colour", [None, TEXT])
@pytest.mark.parametrize("zoom", [1, 3])
def test_a_sprite_lies_where_its_coordinates_say_at_any_zoom(zoom, colour):
    assert stamped(bar(), colour, zoom).getbbox() == tuple(zoom * edge for edge in (55, 20, 70, 52))


def test_a_packed_image_is_small_and_comes_back_whole():
    canvas = Canvas.blank(400, 300)
    canvas.stamp(emblem("red", 100), (150, 150))
    packed = STANDARD_PALETTE.pack(canvas.finish())
    assert len(packed) < 400 * 300 / 20
    assert STANDARD_PALETTE.unpack(packed, (400, 300)) == canvas.finish()


@pytest.mark.parametrize(
    "draw",
    [
        lambda shade: Image.new("L", (BUDGET_BYTES // 250, 100), shade),
        lambda shade: (Image.new("P", (BUDGET_BYTES // 250, 50), shade),) * 2,
        lambda shade: bytes([shade]) * (BUDGET_BYTES * 2 // 5),
    ],
    ids=["image", "two images", "packed"],
)
def test_the_cache_keeps_to_its_budget_by_forgetting_the_least_recently_used(draw):
    drawn = []

    @cached
    def square(shade):
        drawn.append(shade)
        return draw(shade)

    for shade in (1, 2, 1, 3, 1, 2):
        assert square(shade) == draw(shade)
    assert drawn == [1, 2, 3, 2]

"""The chart of a rating, and the strip of winning chances."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from rendering import locate, render
from rendering.axis import value_ticks
from rendering.chances import PLOT, Band, ChancesScene
from rendering.chart import ChartScene
from rendering.kit.theme import ACCENT, TEXT


def drawn(scene):
    return Image.open(BytesIO(render(scene).data)).convert("RGB")


def chart(values, baseline=0):
    return drawn(ChartScene("Føring", "Træk", values, baseline))


def extent(image, colour):
    """The box round every pixel of exactly this colour."""
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return distance.point(lambda level: 255 * (level == 0)).getbbox()


@pytest.mark.parametrize("values", [(1000,), (0, 0, 0), (-3, 40), tuple(range(5000))])
def test_any_number_of_points_is_drawn(values):
    image = chart(values)
    assert image.width >= 900
    assert extent(image, ACCENT)


def test_each_side_has_its_share_of_the_strip_from_the_bottom_up():
    bands = Band(("red",), (0.2, 0.2, 0.9)), Band(("blue",), (0.8, 0.8, 0.1))
    scene = ChancesScene("", (1, 1, 2), 1, bands)
    image, (left, _top, right, _bottom) = drawn(scene), locate(scene)[PLOT]

    def red_share(x):
        column = [image.getpixel((x, y)) for y in range(image.height // 4, image.height)]
        reds, blues = (sum(sign * (red - blue) > 60 for red, _green, blue in column) for sign in (1, -1))
        return reds / (reds + blues)

    assert red_share(left + 14) == pytest.approx(0.2, abs=0.05)
    assert red_share(right - 4) == pytest.approx(0.9, abs=0.05)
    cursor = extent(drawn(ChancesScene("", (1, 1, 2), 1)), TEXT)
    assert cursor[0] < (left + right) / 2 < cursor[2]


def test_a_lone_peak_among_thousands_of_points_is_kept():
    values = tuple(100 if index == 2501 else 0 for index in range(5000))
    _, top, _, bottom = extent(chart(values), ACCENT)
    assert bottom - top > 300


def test_the_baseline_shows():
    assert chart((0, 5, 10)) != chart((0, 5, 10), baseline=3)


@pytest.mark.parametrize(
    ("values", "ticks"),
    [([987, 1043], [980, 1000, 1020, 1040, 1060]), ([7], [6, 7, 8]), ([-12, 9], [-15, -10, -5, 0, 5, 10])],
)
def test_ticks_are_round_and_enclose_the_values(values, ticks):
    assert list(value_ticks(values)) == ticks

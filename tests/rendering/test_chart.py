"""Line charts."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from rendering import render
from rendering.axis import value_ticks
from rendering.chart import ChartScene, Series
from rendering.kit.seats import SEATS
from rendering.kit.theme import ACCENT


def chart(*series, **options):
    return Image.open(BytesIO(render(ChartScene("Føring", "Træk", series, **options)).data)).convert("RGB")


def extent(image, colour):
    """The box round every pixel of exactly this colour."""
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return distance.point(lambda level: 255 * (level == 0)).getbbox()


@pytest.mark.parametrize("values", [(1000,), (0, 0, 0), (-3, 40), (0.1, 0.12), tuple(range(5000))])
def test_any_number_of_points_is_drawn(values):
    image = chart(Series(values))
    assert image.width >= 900
    assert extent(image, ACCENT)


def test_no_points_leave_empty_axes():
    assert extent(chart(Series(())), ACCENT) is None


def test_a_higher_share_is_drawn_higher():
    image = chart(Series((0.9, 0.8), "red"), Series((0.1, 0.2), "blue"), percent=True)
    assert extent(image, SEATS["red"].fill)[3] < image.height / 2 < extent(image, SEATS["blue"].fill)[1]


def test_a_lone_peak_among_thousands_of_points_is_kept():
    values = tuple(100 if index == 2501 else 0 for index in range(5000))
    _, top, _, bottom = extent(chart(Series(values)), ACCENT)
    assert bottom - top > 300


def test_marks_and_the_baseline_show():
    plain = chart(Series((0, 5, 10), "green"))
    assert plain != chart(Series((0, 5, 10), "green", marks=(1,)))
    assert plain != chart(Series((0, 5, 10), "green"), baseline=3)


@pytest.mark.parametrize(
    ("values", "ticks"),
    [([987, 1043], [980, 1000, 1020, 1040, 1060]), ([7], [6, 7, 8]), ([-12, 9], [-15, -10, -5, 0, 5, 10])],
)
def test_ticks_are_round_and_enclose_the_values(values, ticks):
    assert value_ticks(values) == ticks

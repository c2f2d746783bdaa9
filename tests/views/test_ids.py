"""Control ids: they round-trip, and no text makes their parsers do anything but refuse."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.computer.levels import Level
from bot.rules.errors import Refusal
from bot.sessions.games.lobby import StartRequest
from bot.sessions.times import TURN_CLOCKS
from bot.views import ids
from bot.views.id_format import Control
from bot.views.requests import pack, unpack
from bot.views.tutorial import lesson_page
from tests.drivers.registry import DRIVERS

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

NAMES = [game.name for game in DRIVERS]
WORDS = "place move flip turn catch end roll resign tile worker guard saboteur2 1 3 5 17 A1 D2 E4 F5 G7 @ ; ²"
steps = st.lists(st.sampled_from([*WORDS.split(), " "]), max_size=7).map(" ".join) | st.text(max_size=12)
request_fields = st.sampled_from([*NAMES, "", "t", "f", "easy", "120", "٣", "red"])
shared = {
    "assist": st.booleans(),
    "feel": st.booleans(),
    "shuffle": st.booleans(),
    "colour": st.sampled_from([None, "red", "yellow"]),
    "clock": st.sampled_from([None, *TURN_CLOCKS.values()]),
}
rivals = [
    {"opponent": st.none() | st.integers(1, 2**63), "computer": st.none()},
    {"opponent": st.none(), "computer": st.sampled_from(Level)},
]


def options_of(game):
    optional = {name: st.sampled_from(values) for name, values in game.option_values.items()}
    return st.fixed_dictionaries({}, optional=optional)


requests = st.one_of(
    st.builds(StartRequest, st.just(game.name), options_of(game), **rival, **shared)
    for game in DRIVERS
    for rival in rivals
)


@seeded
@given(requests)
def test_any_request_fits_in_an_id_and_comes_back(request):
    custom_id = ids.THREAD(request).custom_id(24)
    assert len(custom_id) <= 100
    assert ids.THREAD.read(Control.read(custom_id).arguments) == (request,)


def accepted(read, *arguments):
    """The arguments and result of each call that is not refused. Any other error fails the test."""
    results, refusals = [], []

    @seeded
    @given(st.tuples(*arguments))
    def attempt(drawn):
        try:
            results.append((drawn, read(*drawn)))
        except Refusal:
            refusals.append(drawn)

    attempt()
    assert min(len(results), len(refusals)) >= 10, "too few of one kind to prove anything"
    return results


@st.composite
def mangled_requests(draw):
    """Fields drawn at random never make a request, so a real one has a few replaced, added or lost."""
    fields = pack(draw(requests)).split(",")
    for _change in range(draw(st.integers(1, 2))):
        start = draw(st.integers(0, len(fields)))
        fields[start : start + draw(st.sampled_from([1, 1, 0]))] = draw(st.lists(request_fields, max_size=1))
    return ",".join(fields)


def test_any_text_is_a_control_or_is_refused():
    texts = st.text(max_size=100) | st.builds("1:{}:{}".format, st.just("step"), st.text(max_size=30))
    for _text, control in accepted(Control.read, texts):
        assert Control.read(control.custom_id(0)) == control


def test_any_text_is_a_request_or_is_refused():
    for _text, request in accepted(unpack, mangled_requests() | st.lists(request_fields).map(",".join)):
        assert unpack(pack(request)) == request


@pytest.mark.parametrize("game", [game.name for game in DRIVERS if game.has_lessons])
def test_any_steps_give_a_lesson_or_are_refused(game):
    played = st.just("") | steps
    step = st.sampled_from(["", "@"]) | steps | steps.map("@{}".format)
    for (number, *_steps), page in accepted(partial(lesson_page, game), st.integers(0, 8), played, step):
        assert f"Lesson {number}" in page.lead

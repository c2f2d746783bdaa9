"""Whatever the input, the parsers give a value or a refusal that is fit to show."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.rules.pipeline.grid import NAMES, read_square
from bot.rules.record import Record
from bot.rules.tribalance.board import SPACES, read_space

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

LINES = Path(__file__).with_name("examples.jsonl").read_text().splitlines()
SHORT_RECORDS = [fields for fields in map(json.loads, LINES) if 0 < len(fields["log"]) < 50]
VERBS = ["place", "roll", "move", "flip", "turn", "catch", "end", "resign", "timeout"]
WORDS = ["worker", "guard", "saboteur2", "A1", "e3", "1g", "H8", "0", "1", "6", "64", "-1", "²", "@everyone"]
OPTIONS = ["wobble", "length", "goal", "teams", "extra_saboteur", "steps", "rounds"]

entries = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(VERBS),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=3),
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | entries,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(OPTIONS), inner, max_size=3),
    max_leaves=5,
)
readers = pytest.mark.parametrize(
    ("read", "names"),
    [(lambda text: NAMES[read_square(text)], NAMES), (lambda text: read_space(text).name, tuple(SPACES))],
    ids=["square", "space"],
)


def assert_fit_to_show(refusal):
    words = str(refusal)
    assert words.isprintable()
    assert len(words) < 200
    assert "@" not in words
    assert words.count("`") % 2 == 0


def assert_replays_or_is_refused(content):
    try:
        record = Record.from_json(content)
        state = record.replay()
    except Refusal as refusal:
        assert_fit_to_show(refusal)
    else:
        assert Record.from_json(record.to_json()).replay() == state


@seeded
@given(st.sampled_from(SHORT_RECORDS), st.integers(0, 2000), st.integers(0, 5), st.binary(max_size=5))
def test_damaged_bytes_in_a_record(fields, place, lost, added):
    content = json.dumps(fields).encode()
    place %= len(content)
    assert_replays_or_is_refused(content[:place] + added + content[place + lost :])


@seeded
@given(st.sampled_from(SHORT_RECORDS), st.sampled_from(["format", "game", "seats", "options", "log"]), values)
def test_any_value_under_a_key_of_a_record(fields, key, value):
    assert_replays_or_is_refused(json.dumps(fields | {key: value}))


@seeded
@given(st.sampled_from(SHORT_RECORDS), st.integers(0, 50), st.lists(entries, min_size=1, max_size=3))
def test_any_entries_in_the_middle_of_a_game(fields, kept, added):
    assert_replays_or_is_refused(json.dumps(fields | {"log": fields["log"][:kept] + added}))


@pytest.mark.parametrize("key", ["game", "log"])
def test_nesting_at_any_depth(key):
    for depth in range(800, 1100):
        content = json.dumps(SHORT_RECORDS[0] | {key: "nest"}).replace('"nest"', "[" * depth + "]" * depth)
        assert_replays_or_is_refused(content)


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
@seeded
@given(text=entries | st.text())
def test_any_entry_that_is_read_is_written_so_that_it_reads_the_same(game, text):
    try:
        move = game.parse(text)
    except Refusal as refusal:
        assert_fit_to_show(refusal)
    else:
        assert game.parse(str(move)) == move


@readers
@seeded
@given(text=st.text() | st.text("agGH0138 -.,²\uff11ß", max_size=4))
def test_any_text_names_a_place_or_is_refused(read, names, text):
    try:
        assert read(text) in names
    except Refusal as refusal:
        assert_fit_to_show(refusal)


@readers
@pytest.mark.parametrize(
    "spelling", ["{0}{1}", "{0} {1}", "{0}-{1}", "{1}{0}", "  {1} {0}\n", "{0}\u00a0{1}."]
)
def test_every_place_is_read_as_people_type_it(read, names, spelling):
    for name in names:
        assert read(spelling.format(*name)) == read(spelling.format(*name.lower())) == name

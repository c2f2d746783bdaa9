"""The taps reach every legal move, and lie where the picture has their places."""

import re
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PIL import ImageChops

from bot.computer.advice import Hint
from bot.computer.players import hint
from bot.locale import LANGUAGES, speaking
from bot.rules.contract import advance
from bot.views import ids
from bot.views.controls import Menu, Taps
from bot.views.games import view_of
from bot.views.private import hint_page
from bot.views.table import read_step
from bot.views.tappable import tappable_page
from rendering import locate
from rendering.scene import paint
from tests.computer.positions import pipeline
from tests.drivers.pipeline import PIPELINE
from tests.drivers.registry import DRIVERS
from tests.drivers.tribalance import TRIBALANCE
from tests.views.positions import random_sessions, session_at

EACH_VARIANT = pytest.mark.parametrize(
    ("game", "seats", "options"), [(game, *each) for game in DRIVERS for each in game.variants], ids=str
)


def taps_on(page):
    return [tap for row in page.rows if isinstance(row, Taps) for tap in row.taps]


def explore(session):
    """Every page that the mover can tap their way to without playing, and the steps on them that play."""
    pages, plays, waiting = {}, [], {""}
    while waiting:
        focus = waiting.pop()
        view_of(session.game).check_focus(session.state, focus)
        page = pages[focus] = tappable_page(session, session.state.mover, focus)
        buttons = (each for row in page.rows if isinstance(row, list) for each in row if not each.disabled)
        chosen = (
            row.control.plus(each.value) for row in page.rows if isinstance(row, Menu) for each in row.choices
        )
        for control in (*(each.control for each in (*taps_on(page), *buttons)), *chosen):
            if control.action == ids.STEP:
                if not isinstance(meaning := read_step(session.rules, control.arguments[-1]), str):
                    plays.append(meaning)
                elif meaning not in pages:
                    waiting.add(meaning)
    return pages, plays


@EACH_VARIANT
def test_the_taps_offer_every_legal_move_and_nothing_illegal(game, seats, options):
    for session in random_sessions(game, seats, options, 3):
        pages, plays = explore(session)
        assert {moves[0] for moves in plays if len(moves) == 1} == set(session.state.legal_moves())
        for moves in plays:
            advance(session.state, moves, Random(1))
        for page in pages.values():
            places = [tap.place for tap in taps_on(page)]
            assert len(set(places)) == len(places)
            assert set(places) <= set(locate(page.images[0].scene))


def tapped(session, page, place):
    """The moves that the tap plays, or the focus that it takes."""
    [tap] = (tap for tap in taps_on(page) if tap.place == place)
    return read_step(session.rules, tap.control.arguments[-1])


@pytest.mark.parametrize("role", ["worker", "saboteur", "guard"])
def test_tapping_a_set_up_hint_places_the_piece_that_it_shows(role):
    session, move = session_at(PIPELINE, PIPELINE.rules.start(2)), PIPELINE.rules.parse(f"place {role} D5")
    page = hint_page(session, Hint((move,), hint(session.state, 0).reason), can_tap=True)
    assert tapped(session, page, "D5") == [move]


@EACH_VARIANT
def test_tapping_what_a_hint_marks_plays_the_hint_as_far_as_that(game, seats, options):
    for session in random_sessions(game, seats, options, 2):
        advice = hint(session.state, 0)
        page, marked = hint_page(session, advice, can_tap=True), set()
        for count, move in enumerate(advice.moves, 1):
            for place in set(str(move).split()[1:]) & set(locate(page.images[0].scene)) - marked:
                if not place.isdigit():
                    marked.add(place)
                    assert tapped(session, page, place) == list(advice.moves[:count])
        assert marked or advice.moves == (PIPELINE.rules.parse("end"),)


@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize(("square", "role"), [("C4", "saboteur"), ("E4", "saboteur2")])
def test_of_two_saboteurs_the_one_picked_up_catches(square, role, moved):
    state = pipeline(["A7 C4 B7 E4", "D4 H7 G7 F7"], extra_saboteur=True)
    session = session_at(PIPELINE, replace(state, moved=frozenset(state.variant.roles if moved else ())))
    picked = tapped(session, tappable_page(session, 1), square)
    chasing = tapped(session, tappable_page(session, 1, picked), "D4")
    [catch] = tapped(session, tappable_page(session, 1, chasing), "A1")
    assert str(catch) == f"catch {role} D4 A1"


def test_a_saboteur_that_is_out_of_range_does_not_send_the_other():
    session = session_at(PIPELINE, pipeline(["A7 H2 B7 E4", "D4 H7 G7 F7"], extra_saboteur=True))
    assert "D4" not in [tap.place for tap in taps_on(tappable_page(session, 1, "saboteur"))]


@EACH_VARIANT
def test_no_two_places_overlap_and_each_name_starts_with_its_place(game, seats, options):
    for session in random_sessions(game, seats, options, 5):
        for language in LANGUAGES:
            with speaking(language):
                page = tappable_page(session, session.state.mover)
            # A score's place is its colour, whose name is translated.
            taps = [tap for tap in taps_on(page) if tap.place not in session.colours]
            assert all(re.split("[,·]", tap.label)[0].strip().endswith(tap.place) for tap in taps)
        for one, other in combinations(locate(page.images[0].scene).values(), 2):
            across = min(one[2], other[2]) - max(one[0], other[0])
            down = min(one[3], other[3]) - max(one[1], other[1])
            assert min(across, down) <= 1, (one, other)


@pytest.mark.parametrize(
    ("game", "before", "after", "place"),
    [
        (TRIBALANCE, "", "1", "1"),
        (TRIBALANCE, "5", "5 G7", "G7"),
        (TRIBALANCE, "5", "5 A1", "A1"),
        (PIPELINE, "tile D4", "tile D2", "D2"),
    ],
    ids=str,
)
def test_choosing_a_place_changes_the_picture_there_and_not_beside_it(game, before, after, place):
    state = game.rules.start(2)
    for step in getattr(game, "setting_up", ()):
        state, _entries = advance(state, [game.rules.parse(step)], Random(0))
    scenes = [tappable_page(session_at(game, state), 1, focus).images[0].scene for focus in (before, after)]
    difference = ImageChops.difference(*(paint(scene).convert("RGB") for scene in scenes))
    boxes = locate(scenes[1])
    changed = {name: sum(difference.crop(box).convert("L").histogram()[20:]) for name, box in boxes.items()}
    peers = {name: count for name, count in changed.items() if len(name) == len(place) and name not in before}
    assert max(peers, key=peers.get) == place

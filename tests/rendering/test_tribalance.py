"""Tribalance's pictures, from real positions to real pixels."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.rules.contract import Ending, Outcome
from bot.rules.tribalance.board import SPACES, loaded
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import PlacePiece
from rendering import locate, render
from rendering.kit import SEATS
from rendering.kit.theme import ACCENT, WARNING
from rendering.scene import arrange
from rendering.tribalance import notices
from rendering.tribalance.board import RIM, WIDTH
from rendering.tribalance.colours import TABLE, WOOD
from rendering.tribalance.gauges import CENTRES
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import Offer, SeatStatus, Zone
from tests.rendering.games import COLOURS, tribalance_game, tribalance_scene
from tests.rendering.sight import SIGHTS, changed, colours_in, pixels, seen_with
from tests.rules.play import play


def after(*moves, seats=2, **options):
    return play(TRIBALANCE.start(seats, options), *moves)


def wood_in_column(image, x):
    return [y for y in range(900) if image.getpixel((x, y)) == WOOD]


def space_in(scene, name):
    return pixels(scene).crop(tuple(map(round, locate(scene)[name])))


@pytest.mark.parametrize("seats", [2, 3])
def test_every_picture_of_a_game_is_large_light_and_new(seats):
    states = tribalance_game(seats)
    scenes = [tribalance_scene(state) for state in states[::-3]]
    pictures = [render(scene) for scene in scenes]
    assert len(states[-1].stones) > 20
    assert len(set(pictures)) == len(set(scenes)) > 7
    for picture in pictures:
        image = Image.open(BytesIO(picture.data))
        assert image.format.lower() == picture.extension
        assert max(image.size) >= 900
        assert len(picture.data) < 150_000


def test_a_scene_gives_the_same_bytes_after_pickling_and_from_many_threads():
    scenes = [tribalance_scene(state, assist=True) for state in tribalance_game(3, 2)[::3]]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(render, pickle.loads(pickle.dumps(scenes))))
    assert together == [render(scene) for scene in scenes]


@pytest.mark.parametrize(("loads", "low_x", "high_x"), [((-2, 4, -2), 200, 800), ((-2, -2, 4), 800, 200)])
def test_the_loaded_corner_hangs_lower(loads, low_x, high_x):
    image = pixels(replace(tribalance_scene(after()), loads=loads))
    assert wood_in_column(image, low_x)[-1] > wood_in_column(image, high_x)[-1] + 25


def test_a_load_on_the_top_lowers_it_and_lifts_the_front():
    level = tribalance_scene(after())
    before, now = (wood_in_column(pixels(scene), 500) for scene in (level, replace(level, loads=(6, -3, -3))))
    assert now[0] > before[0] + 15
    assert now[-1] < before[-1] - 5


def test_no_pose_leaves_the_picture():
    loads = [(top, left, -top - left) for top in range(-16, 9) for left in range(-8 - top, 9)]
    falls = [corners for count in (1, 2) for corners in combinations(range(3), count)]
    for pose in (*map(Pose.resting, loads), *map(Pose.down, falls)):
        for x, y in pose.corners:
            assert RIM[0] <= x <= WIDTH - RIM[0]
            assert y >= RIM[1] - 25


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("pair", list(combinations(COLOURS[:3], 2)), ids="-".join)
def test_owners_differ_on_a_phone(pair, sight):
    state = after("place 1 D2 8")
    first, second = (
        space_in(tribalance_scene(state, colours=(colour, "green")), "D2").resize((32, 32)) for colour in pair
    )
    assert changed(seen_with(sight, first), seen_with(sight, second)) > 32 * 32 / 4


def test_the_palette_keeps_flat_colours_exact():
    shown = colours_in(pixels(tribalance_scene(after(seats=3))))
    assert {TABLE, WOOD, *(SEATS[colour].fill for colour in COLOURS[:3])} <= shown


@pytest.mark.parametrize("can_tap", [False, True])
def test_after_a_fall_the_board_has_righted_itself_and_says_what_happened(can_tap):
    before = after("place 3 D3 8")
    scenes = [tribalance_scene(each, can_tap=can_tap) for each in (before, play(before, "place 5 G1 8"))]
    old, new = ({part.name: part for part in arrange(scene).parts} for scene in scenes)
    for name in ("slab", "needle 1", "load 1"):
        assert old[name] == new[name]
    assert {"fell G1", "news", "returned"} <= new.keys() - old.keys()


def test_a_mishap_is_cleared_by_picking_up_a_piece_or_by_later_news():
    fell = after("place 5 A1 8", seats=3)
    assert tribalance_scene(fell).mishap.returned
    assert tribalance_scene(fell, focus="1").mishap is None
    assert tribalance_scene(fell.play(TRIBALANCE.parse("resign 3"))).mishap is None


def test_the_odds_are_always_shown_and_the_score_needs_assist():
    state = after("place 2 D2 8")
    plain, assisted = (tribalance_scene(state, focus="1", assist=assist) for assist in (False, True))
    assert [hand.score for hand in plain.hands] == [None, None]
    assert tuple(hand.score for hand in assisted.hands) == state.scores
    assert plain.cells == assisted.cells
    assert [cell.name for cell in plain.cells if not cell.offer] == ["D2"]
    assert (plain.cells[0].name, plain.cells[0].offer) == ("A1", Offer(5, 50))


def test_safe_risky_and_hopeless_differ_in_grey_on_a_phone_and_hopeless_is_quietest():
    empty = tribalance_scene(after())

    def seen(percent):
        cells = (empty.cells[0]._replace(offer=Offer(25, percent)), *empty.cells[1:])
        return seen_with("greyscale", space_in(replace(empty, cells=cells), "A1").resize((40, 28)))

    safe, risky, hopeless = map(seen, (100, 83, 0))
    for first, second in combinations((safe, risky, hopeless), 2):
        assert changed(first, second) > 40 * 28 / 6
    bare = seen_with("greyscale", Image.new("RGB", safe.size, WOOD))
    assert changed(safe, bare) > changed(risky, bare) > changed(hopeless, bare)


@pytest.mark.parametrize("endgame", [False, True])
@pytest.mark.parametrize("wobble", [False, True])
def test_the_gauges_verdicts_agree_with_the_odds(endgame, wobble):
    state = replace(after(wobble=wobble), loads=(-6, 5, 1))
    if endgame:
        state = replace(state, hands=(state.hand(1), ()))
    for move in state.legal_moves():
        scene = tribalance_scene(state, mark=move)
        shifts = scene.preview.shifts
        loads = loaded(state.loads, move.piece, move.space)
        assert all(shift.load == load for shift, load in zip(shifts, loads, strict=True) if shift)
        worst = max(shift.peak for shift in shifts if shift)
        expected = {0: Zone.FALLS, 1: Zone.SAFE}.get(state.odds(move.piece, move.space), Zone.LUCK)
        assert Zone.of(worst, scene.scale.limits) is expected


@pytest.mark.parametrize(("space", "pressed"), [("A1", [0]), ("D1", [0, 1]), ("G4", [1, 2]), ("F6", [2])])
def test_a_preview_marks_its_space_and_the_gauges_of_the_pressed_corners(space, pressed):
    plain, marked = (tribalance_scene(after(), mark) for mark in (None, PlacePiece(2, SPACES[space])))
    crops = (pixels(marked).crop((x - 90, y - 90, x + 90, y + 90)) for x, y in CENTRES)
    assert [corner for corner, crop in enumerate(crops) if ACCENT in colours_in(crop)] == pressed
    assert changed(space_in(plain, space), space_in(marked, space)) > 2000


def test_a_stopped_game_has_nobody_to_move():
    state = replace(after("place 2 D2 8"), outcome=Outcome((), Ending.STOPPED))
    scene = tribalance_scene(state, focus="1")
    assert (scene.phase, scene.picked) == ("Game over", None)
    assert not any(cell.offer for cell in scene.cells)
    assert {(hand.status, hand.label) for hand in scene.hands} == {(SeatStatus.WAITING, "")}


def test_running_out_of_time_is_told_from_resigning():
    hands = tribalance_scene(after("resign 1", "timeout 2", seats=3)).hands
    assert [hand.label for hand in hands] == ["Left the game", "Out of time", "Winner"]


def test_a_winner_is_crowned_and_a_draw_is_not():
    drawn, won = tribalance_scene(after(*["place 5 A1 3"] * 12)), tribalance_scene(after("resign 1"))
    assert [drawn.phase, *(hand.label for hand in drawn.hands)] == ["Draw"] * 3
    assert [WARNING in colours_in(pixels(each).crop((0, 0, WIDTH, 200))) for each in (drawn, won)] == [
        False,
        True,
    ]


def test_the_gauges_show_the_steady_limit():
    wobbly, steady = (tribalance_scene(after(wobble=wobble)) for wobble in (True, False))
    assert (wobbly.scale.limits, steady.scale.limits) == ((3, 8), (6, 6))
    assert changed(pixels(wobbly), pixels(steady)) > 2000


def test_long_words_stay_in_their_card():
    scene = tribalance_scene(after("place 5 G1 8"))
    wordy = scene.mishap._replace(
        headline="Spillepladen blev nede på bordet!", detail="går tilbage på hånden"
    )
    left, _, right, _ = ImageChops.difference(pixels(scene), pixels(replace(scene, mishap=wordy))).getbbox()
    assert notices.LEFT < left < right < notices.LEFT + notices.CARD_WIDTH


@pytest.mark.parametrize("seats", [2, 3])
def test_on_a_phone_every_place_is_big_enough_for_a_finger(seats):
    for viewer in range(1, seats + 1):
        state = tribalance_game(seats)[viewer - 1]
        for left, top, right, bottom in locate(tribalance_scene(state, can_tap=True, viewer=viewer)).values():
            assert (right - left) * 360 / WIDTH >= 44
            assert (bottom - top) * 360 / WIDTH >= 32

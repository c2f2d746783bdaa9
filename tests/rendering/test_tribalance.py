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
from bot.rules.tribalance.state import Place
from bot.views.tribalance.scenes import board_scene, score_scene
from rendering import render
from rendering.kit import SEATS, Canvas
from rendering.kit.theme import ACCENT, WARNING
from rendering.tribalance import notices
from rendering.tribalance.board import STAGE_SIZE
from rendering.tribalance.colours import BEAM, TABLE, WOOD
from rendering.tribalance.gauges import CENTRES
from rendering.tribalance.pose import Pose
from rendering.tribalance.scenes import Cell, Offer, SeatStatus, Zone
from rendering.tribalance.slab import RADIUS_X, RADIUS_Y, draw_slab
from rendering.tribalance.spaces import draw_space
from tests.rendering.games import COLOURS, tribalance_game
from tests.rendering.sight import SIGHTS, changed, colours_in, pixels, seen_with
from tests.rules.play import play


def after(*moves, seats=2, **options):
    return play(TRIBALANCE.start(seats, options), *moves)


def wood_in_column(image, x):
    return [y for y in range(STAGE_SIZE[1]) if image.getpixel((x, y)) == WOOD]


@pytest.mark.parametrize("seats", [2, 3])
def test_every_picture_of_a_game_is_large_light_and_new(seats):
    states = tribalance_game(seats)
    scenes = [*(board_scene(state, COLOURS) for state in states), score_scene(states[-1], COLOURS)]
    pictures = [render(scene) for scene in scenes]
    assert len(states[-1].stones) > 20
    assert len(set(pictures)) == len(set(scenes)) > 20
    for picture in pictures:
        image = Image.open(BytesIO(picture.data))
        assert image.format.lower() == picture.extension
        assert max(image.size) >= 900
        assert len(picture.data) < 150_000


def test_a_scene_gives_the_same_bytes_after_pickling_and_from_many_threads():
    scenes = [board_scene(state, COLOURS, assist=True) for state in tribalance_game(3, 2)[::3]]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(render, pickle.loads(pickle.dumps(scenes))))
    assert together == [render(scene) for scene in scenes]


@pytest.mark.parametrize(("loads", "low_x", "high_x"), [((-2, 4, -2), 200, 800), ((-2, -2, 4), 800, 200)])
def test_the_loaded_corner_hangs_lower(loads, low_x, high_x):
    image = pixels(replace(board_scene(after(), COLOURS), loads=loads))
    assert wood_in_column(image, low_x)[-1] > wood_in_column(image, high_x)[-1] + 25


def test_a_load_on_the_top_lowers_it_and_lifts_the_front():
    level = board_scene(after(), COLOURS)
    before, now = (wood_in_column(pixels(scene), 500) for scene in (level, replace(level, loads=(6, -3, -3))))
    assert now[0] > before[0] + 15
    assert now[-1] < before[-1] - 5


def test_no_pose_leaves_the_stage():
    loads = [(top, left, -top - left) for top in range(-16, 9) for left in range(-8 - top, 9)]
    falls = [corners for count in (1, 2) for corners in combinations(range(3), count)]
    for pose in (*map(Pose.resting, loads), *map(Pose.fallen, falls)):
        for x, y in pose.corners:
            assert RADIUS_X <= x <= STAGE_SIZE[0] - RADIUS_X
            assert RADIUS_Y <= y <= STAGE_SIZE[1] - RADIUS_Y - pose.thickness


@pytest.mark.parametrize("loads", [(0, 0, 0), (-3, 5, -2), (8, -16, 8), (-1, 0, 1)])
def test_the_slab_has_smooth_edges_and_no_holes(loads):
    image = Image.new("RGB", STAGE_SIZE)
    draw_slab(Canvas(image), Pose.resting(loads).corners, (255, 255, 255))
    grey = image.convert("L")
    rows = [grey.crop((0, y, grey.width, y + 1)).tobytes().strip(b"\0") for y in range(150, 600)]
    assert all(set(row[3:-3]) == {255} for row in rows)
    assert sum(row[0] < 255 for row in rows) > len(rows) * 0.8


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("pair", list(combinations(COLOURS[:3], 2)), ids="-".join)
def test_owners_differ_on_a_phone(pair, sight):
    state = after("place 1 D2 8")
    x, y = Pose.resting(state.loads).point(3, 1)
    first, second = (
        pixels(board_scene(state, (colour, colour))).crop((x - 40, y - 50, x + 40, y + 30)).resize((32, 32))
        for colour in pair
    )
    assert changed(seen_with(sight, first), seen_with(sight, second)) > 32 * 32 / 4


def test_the_palette_keeps_flat_colours_exact():
    shown = colours_in(pixels(board_scene(after(seats=3), COLOURS)))
    assert {TABLE, WOOD, *(SEATS[colour].fill for colour in COLOURS[:3])} <= shown


def test_everything_lies_on_the_ground_that_its_edges_were_blended_with(monkeypatch):
    crowded = tribalance_game(3)[18]
    scenes = [
        board_scene(crowded, COLOURS, assist=True),
        board_scene(crowded, COLOURS, piece=crowded.hand(crowded.mover)[0]),
        board_scene(after(), COLOURS, mark=Place(2, SPACES["D2"])),
        replace(board_scene(after("place 5 G1 8"), COLOURS), phase="Endgame"),
    ]
    quick = [pixels(scene) for scene in scenes]
    monkeypatch.setattr(Canvas, "on", lambda canvas, _ground: canvas)
    for scene, picture in zip(scenes, quick, strict=True):
        assert changed(picture, pixels(scene), by=36) < 30


def test_a_hold_a_touch_and_a_fall_look_different():
    hold, touch, fall = (board_scene(after(f"place 1 G1 {limit}"), COLOURS) for limit in (8, 4, 3))
    assert hold.mishap is None
    assert (touch.mishap.corners, touch.mishap.peaks[1], touch.mishap.returned) == ((1,), 6, False)
    assert (fall.mishap.corners, fall.mishap.peaks[1], fall.mishap.returned) == ((1,), 4, True)
    corner = (0, 600, 300, STAGE_SIZE[1])
    for first, second in combinations((hold, touch, fall), 2):
        assert changed(pixels(first).crop(corner), pixels(second).crop(corner)) > 1000


def test_a_corner_that_touches_is_shown_low_however_the_board_then_rests():
    touch = board_scene(after("place 1 G1 4"), COLOURS)
    image = pixels(replace(touch, loads=(-2, -2, 4)))
    assert wood_in_column(image, 200)[-1] > wood_in_column(image, 800)[-1] + 25


def test_a_fall_names_every_corner_that_went_over():
    assert board_scene(after("place 5 D1 3"), COLOURS).mishap.corners == (0, 1)


def test_a_mishap_is_cleared_by_picking_up_a_piece_or_by_later_news():
    fell = after("place 5 A1 8", seats=3)
    assert board_scene(fell, COLOURS).mishap.stayed_down
    assert board_scene(fell, COLOURS, piece=1).mishap is None
    assert board_scene(fell.play(TRIBALANCE.parse("resign 3")), COLOURS).mishap is None


def test_the_odds_are_always_shown_and_the_score_needs_assist():
    state = after("place 2 D2 8")
    plain, assisted = (board_scene(state, COLOURS, piece=1, assist=assist) for assist in (False, True))
    assert [hand.score for hand in plain.hands] == [None, None]
    assert tuple(hand.score for hand in assisted.hands) == state.scores
    assert plain.cells == assisted.cells
    assert [cell.name for cell in plain.cells if not cell.offer] == ["D2"]
    assert (plain.cells[0].name, plain.cells[0].offer) == ("A1", Offer(5, 50))


def test_safe_risky_and_hopeless_differ_in_grey_on_a_phone_and_hopeless_is_quietest():
    def seen(cell):
        canvas = Canvas.blank(100, 70, colour=WOOD)
        if cell:
            draw_space(canvas, (50, 35), cell, roll=0)
        return seen_with("greyscale", canvas.image.resize((40, 28), Image.Resampling.LANCZOS))

    safe, risky, hopeless = (seen(Cell("A1", 0, 0, 5, offer=Offer(25, percent))) for percent in (100, 83, 0))
    for first, second in combinations((safe, risky, hopeless), 2):
        assert changed(first, second) > 40 * 28 / 4
    safe_ink, risky_ink, hopeless_ink = (changed(each, seen(None)) for each in (safe, risky, hopeless))
    assert safe_ink > risky_ink > 2 * hopeless_ink


@pytest.mark.parametrize("endgame", [False, True])
@pytest.mark.parametrize("wobble", [False, True])
def test_the_gauges_verdicts_agree_with_the_odds(endgame, wobble):
    state = replace(after(wobble=wobble), loads=(-6, 5, 1))
    if endgame:
        state = replace(state, hands=(state.hand(1), ()))
    for move in state.legal_moves():
        scene = board_scene(state, COLOURS, mark=move)
        shifts = scene.preview.shifts
        assert tuple(shift.load for shift in shifts) == loaded(state.loads, move.piece, move.space)
        worst = max(shifts[corner].peak for corner in scene.preview.pressed)
        expected = {0: Zone.FALLS, 1: Zone.SAFE}.get(state.odds(move.piece, move.space), Zone.LUCK)
        assert Zone.of(worst, scene.scale.limits) is expected


@pytest.mark.parametrize("piece", [None, 2])
@pytest.mark.parametrize(("space", "pressed"), [("A1", [0]), ("D1", [0, 1]), ("G4", [1, 2]), ("F6", [2])])
def test_a_preview_lights_the_pressed_corners_and_their_gauges(space, pressed, piece):
    image = pixels(board_scene(after(), COLOURS, piece=piece, mark=Place(2, SPACES[space])))

    def having(colour, centres, reach):
        crops = (image.crop((x - reach, y - reach, x + reach, y + reach)) for x, y in centres)
        return [corner for corner, crop in enumerate(crops) if colour in colours_in(crop)]

    assert having(BEAM, Pose.resting((0, 0, 0)).corners, 60) == pressed
    assert having(ACCENT, CENTRES, 90) == pressed


def test_a_stopped_game_has_nobody_to_move_and_nobody_waiting():
    state = replace(after("place 2 D2 8"), outcome=Outcome((), Ending.STOPPED))
    board = board_scene(state, COLOURS, piece=1)
    score = score_scene(state, COLOURS)
    assert board.phase == score.headline == "Game over"
    assert not any(cell.offer for cell in board.cells)
    for hand in (*board.hands, *(tally.hand for tally in score.tallies)):
        assert (hand.status, hand.label, hand.picked) == (SeatStatus.WAITING, "", None)


def test_running_out_of_time_is_told_from_resigning():
    hands = board_scene(after("resign 1", "timeout 2", seats=3), COLOURS).hands
    assert [hand.label for hand in hands] == ["Left the game", "Out of time", "Winner"]


def test_a_draw_shows_the_level_seats_without_a_crown():
    state = after(*["place 5 A1 3"] * 12)
    scene = score_scene(state, COLOURS)
    assert scene.headline == "Draw"
    assert [hand.label for hand in board_scene(state, COLOURS).hands] == ["Draw", "Draw"]
    podium = colours_in(pixels(scene).crop((0, 0, 480, 560)))
    assert {SEATS["red"].fill, SEATS["blue"].fill} <= podium
    assert WARNING not in podium


def test_a_suggestion_is_marked_on_its_space():
    x, y = Pose.resting((0, 0, 0)).point(6, 3)
    space = (x - 50, y - 50, x + 50, y + 50)
    plain, marked = (board_scene(after(), COLOURS, mark=mark) for mark in (None, Place(2, SPACES["G4"])))
    assert changed(pixels(plain).crop(space), pixels(marked).crop(space)) > 2000
    assert [hand.picked for hand in marked.hands] == [2, None]


def test_the_gauges_show_the_steady_limit():
    wobbly, steady = (board_scene(after(wobble=wobble), COLOURS) for wobble in (True, False))
    assert (wobbly.scale.limits, steady.scale.limits) == ((3, 8), (6, 6))
    assert changed(pixels(wobbly), pixels(steady)) > 2000


def test_long_words_stay_in_their_card():
    scene = board_scene(after("place 5 G1 8"), COLOURS)
    wordy = scene.mishap._replace(
        headline="Spillepladen blev nede på bordet!", detail="går tilbage på hånden"
    )
    left, _, right, _ = ImageChops.difference(pixels(scene), pixels(replace(scene, mishap=wordy))).getbbox()
    assert notices.LEFT < left < right < notices.RIGHT


def test_the_tallies_add_up_and_put_those_who_left_last():
    state = after("place 5 E2 8", "place 1 E4 8", "resign 1", "timeout 2", seats=3)
    scene = score_scene(state, COLOURS)
    assert [(tally.hand.colour, tally.hand.status) for tally in scene.tallies] == [
        ("yellow", SeatStatus.WINNER),
        ("blue", SeatStatus.LEFT),
        ("red", SeatStatus.LEFT),
    ]
    for tally in scene.tallies:
        assert tally.total == sum(piece * value for piece, value in tally.placed) - sum(tally.hand.numbers)
    podium = pixels(scene).crop((0, 0, 480, 560))
    assert SEATS["yellow"].fill in colours_in(podium)

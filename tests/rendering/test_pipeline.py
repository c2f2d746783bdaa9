"""Pipeline's pictures, from real positions to real pixels."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise
from math import dist

import pytest
from PIL import Image, ImageChops

from bot.computer.pipeline.prospects import prospects_of
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import CORNERS, NAMES, read_square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.tiles import Tile, deck
from bot.views.pipeline.view import PipelineView
from bot.views.table import Table
from rendering import animate, locate, render
from rendering.composing import compose, in_order, lay
from rendering.kit import Palette
from rendering.kit.seats import SEATS
from rendering.kit.theme import BACKGROUND
from rendering.pipeline.colours import BED, pipe_paint
from rendering.pipeline.grid import CENTRES, HALF, ports_in, toward
from rendering.pipeline.pipe_layout import lay_out
from rendering.pipeline.scene import BoardContents, Emphasis, Mark, Marker
from rendering.scene import stage_of
from tests.rendering.games import COLOURS, face_up, pipeline_game
from tests.rendering.sight import PHONE_WIDTH, SIGHTS, changed, colours_in, on_a_phone, pixels, seen_with
from tests.rules.play import play

VIEW = PipelineView()
DISCORD_FILE_LIMIT = 10_000_000
SET_UP = play(
    PIPELINE.start(2),
    *("place worker C3", "place worker F3", "place saboteur E3"),
    *("place saboteur B7", "place guard G7", "place guard D7"),
)


def board_scene(state, colours, mark=(), **table):
    return VIEW.scene(Table(state, colours, **table), mark)


def marked(scene, mark):
    return {marker.square: marker for marker in scene.board.marks if marker.mark is mark}


def around(image, square, reach=HALF):
    x, y = CENTRES[square]
    return image.crop((x - reach, y - reach, x + reach, y + reach))


def with_tiles(**pipes):
    """Seat 1's ports on each named square, as bits."""
    state = SET_UP
    for number, (name, ports) in enumerate(pipes.items(), 1):
        state = replace(state, tiles=state.tiles_with(read_square(name), Tile(number, (ports, 0))))
    return state


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"goal": "across", "extra_saboteur": True, "rounds": 30}),
        (3, {}),
        (4, {"teams": True, "rounds": 22}),
    ],
)
def test_the_pictures_of_a_game_are_large_and_light(seats, options):
    states = pipeline_game(seats, 2, **options)
    turning = [state for state in states if state.flipped is not None][-3:]
    assert face_up(states[-1]) > 30
    for state in [*states[::-12], *turning]:
        data = render(board_scene(state, COLOURS)).data
        assert min(Image.open(BytesIO(data)).size) >= 900
        assert len(data) < 150_000


def test_many_threads_draw_the_same_bytes_as_one():
    scenes = [board_scene(state, COLOURS) for state in pipeline_game(2)[::10]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render, scenes)) == [render(scene) for scene in scenes]


@pytest.mark.parametrize(("viewer", "alike"), [(None, True), (2, True), (1, False)])
def test_set_ups_that_differ_only_in_roles_look_the_same_to_everyone_else(viewer, alike):
    first, second = (
        play(PIPELINE.start(2), f"place {one} C3", "place guard F6", f"place {other} D4").seen_by(viewer)
        for one, other in (("worker", "saboteur"), ("guard", "worker"))
    )
    assert (render(board_scene(first, COLOURS)).data == render(board_scene(second, COLOURS)).data) is alike


@pytest.mark.parametrize("sight", SIGHTS)
def test_pieces_and_pipelines_of_any_two_seats_differ_on_a_phone(sight):
    state = with_tiles(D5=0b01000101, E5=0b01000101)
    boards = [pixels(board_scene(state, (colour, "blue"))) for colour in COLOURS]
    for name, least in (("C3", 150), ("D5", 100)):
        views = [seen_with(sight, around(board, read_square(name)).resize((47, 47))) for board in boards]
        assert min(changed(first, second, by=16) for first, second in combinations(views, 2)) > least


@pytest.mark.parametrize("sight", SIGHTS)
def test_safe_squares_risky_squares_and_tiles_to_work_on_differ_without_their_colours(sight):
    scene, square = board_scene(SET_UP, COLOURS), read_square("D5")
    views = []
    for marks in ((), [Marker(square, Mark.WORK)], *([Marker(square, Mark.WALK, risk)] for risk in (0, 33))):
        board = pixels(replace(scene, board=replace(scene.board, marks=tuple(marks))))
        views.append(seen_with(sight, around(board, square)))
    assert min(changed(first, second, by=40) for first, second in combinations(views, 2)) > 200


def crowded_boards():
    """Four seats as a turn opens: with pieces on pipes, but no marks."""
    states = pipeline_game(4, 2, teams=True, rounds=22)
    openings = [state for state in states if state.die and not state.moved and not state.acted]
    scenes = (board_scene(state, COLOURS) for state in openings[-40::8])
    return [
        replace(
            each,
            board=BoardContents(
                each.board.faces, tuple(t._replace(is_prey=False) for t in each.board.tokens)
            ),
        )
        for each in scenes
    ]


def pipe_ends(scene):
    """Each pipe, with a point near each of its ends."""
    for (x, y), face in zip(CENTRES, scene.board.faces, strict=True):
        for pipe in face or ():
            for port in ports_in(pipe.ports):
                right, down = toward(port, (39, 54)[port % 2])
                yield pipe, (x + right, y + down)


def test_every_end_of_every_pipe_shows_its_colour_whatever_stands_there():
    for scene in crowded_boards():
        assert sum(bool(scene.board.faces[token.square]) for token in scene.board.tokens) > 3
        image = pixels(scene)
        for pipe, (x, y) in pipe_ends(scene):
            paint, seen = (
                pipe_paint(pipe.colour, pipe.emphasis),
                colours_in(image.crop((x - 8, y - 8, x + 8, y + 8))),
            )
            assert min(dist(colour, own) for colour in seen for own in paint[1:]) < 12


def test_every_end_of_every_pipe_stands_out_on_a_grey_phone():
    for scene in crowded_boards():
        image = pixels(scene)
        phone, scale = on_a_phone(image).convert("L"), PHONE_WIDTH / image.width
        for _pipe, (x, y) in pipe_ends(scene):
            left, top = int(x * scale), int(y * scale)
            assert phone.crop((left - 3, top - 3, left + 4, top + 4)).getextrema()[0] < grey(BED) - 40


def grey(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))


@pytest.mark.parametrize("emphasis", [Emphasis.PLAIN, Emphasis.BOLD])
def test_pipes_of_any_two_seats_differ_in_lightness(emphasis):
    greys = sorted(grey(pipe_paint(colour, emphasis).fill) for colour in COLOURS)
    assert min(lighter - darker for darker, lighter in pairwise(greys)) >= 20


def test_a_laid_tile_is_far_lighter_than_one_that_lies_face_down():
    image = pixels(board_scene(with_tiles(D5=0b01010101), COLOURS)).convert("L")
    laid, hidden = (around(image, read_square(name)).resize((1, 1)).getpixel((0, 0)) for name in ("D5", "E5"))
    assert laid - hidden > 80


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_piece_stands_clear_of_every_junction_on_every_tile(seats):
    for tile in deck(seats).values():
        layout = lay_out(tuple(filter(None, tile.pipes)))
        assert all(dist(route.hub, layout.stand) > 27 for route in layout.routes if len(route.arms) > 2), tile


def test_a_join_crosses_the_border_and_a_loose_end_stops_short():
    east, west = 1 << 2, 1 << 6
    x, y = CENTRES[read_square("D5")]
    border = (x + HALF - 4, y - 9, x + HALF + 4, y + 9)
    joined, loose = (
        colours_in(pixels(board_scene(with_tiles(D5=east | west, E5=ports), COLOURS)).crop(border))
        for ports in (east | west, east | 1)
    )
    assert SEATS["red"].fill in joined - loose


def test_a_board_is_never_widened_to_full_colour_and_looks_as_if_it_had_been(monkeypatch):
    """Widening it and reducing it again would double the time to compose it."""
    stage = stage_of(board_scene(pipeline_game(3)[-20], COLOURS))
    full = Image.new("RGB", stage.size, BACKGROUND)
    lay(full, in_order(stage))
    compose(stage)
    reduced, apply = [], Palette.apply
    monkeypatch.setattr(
        Palette, "apply", lambda self, image: reduced.append(image.size) or apply(self, image)
    )
    composed = compose(stage)
    assert stage.size not in reduced
    assert changed(composed.convert("RGB"), stage.palette.apply(full).convert("RGB"), by=48) < 200


def test_a_picked_piece_shows_the_risk_on_every_square_that_it_can_reach():
    state = play(SET_UP, "roll 2")
    walks = marked(board_scene(state, COLOURS, focus="worker"), Mark.WALK)
    risks = {end: prospects_of(state).risk(Role.WORKER, end).percent for end in state.walks(Role.WORKER)}
    assert {square: marker.risk for square, marker in walks.items()} == risks
    assert len(set(risks.values())) > 1


def test_in_a_puzzle_the_picture_tells_no_risk_and_no_gain():
    state = pipeline_game(2)[-2]
    for focus in ("", "worker"):
        scene = board_scene(
            replace(state, flipped=None, moved=frozenset(), acted=frozenset()),
            COLOURS,
            focus=focus,
            previews=False,
        )
        assert scene.board.marks
        assert all(marker.risk is None and not marker.gain for marker in scene.board.marks)


def test_every_tile_and_every_prey_that_can_be_tapped_is_marked_and_nothing_else():
    prey = 0
    for state in [state for state in pipeline_game(3) if state.die and state.flipped is None][::5]:
        table = Table(state, COLOURS, can_tap=True)
        scene, taps = VIEW.scene(table), VIEW.controls(table)[0].taps
        assert set(marked(scene, Mark.WORK)) == {
            read_square(tap.place) for tap in taps if "a tile to" in tap.label
        }
        ringed = {token.square for token in scene.board.tokens if token.is_prey}
        assert ringed == {read_square(tap.place) for tap in taps if "🎯" in tap.label}
        prey += len(ringed)
    assert prey


def test_a_catch_offers_the_free_corners():
    scene = board_scene(play(SET_UP, "roll 2"), COLOURS, focus="catch saboteur F3")
    assert set(marked(scene, Mark.FREE_CORNER)) == set(CORNERS)
    assert changed(around(pixels(scene), 0), around(pixels(board_scene(SET_UP, COLOURS)), 0)) > 1000


def test_one_colour_can_stand_out_alone():
    state = pipeline_game(3)[-20]
    usual, alone = (
        colours_in(pixels(replace(scene, board=BoardContents(scene.board.faces))).crop((0, 130, 900, 980)))
        for scene in (
            board_scene(replace(state, flipped=None), COLOURS, spotlight=seat) for seat in (None, 2)
        )
    )
    fills = {colour: SEATS[colour].fill for colour in COLOURS[:3]}
    assert [colour for colour, fill in fills.items() if fill in usual] == ["red", "blue", "yellow"]
    assert [colour for colour, fill in fills.items() if fill in alone] == ["blue"]


def test_the_next_player_sees_the_last_turn():
    state = play(SET_UP, "roll 2", "move worker C5", "flip D5 1", "turn D5 1", "catch saboteur F3 H8")
    board = board_scene(play(state, "end", "roll 3"), COLOURS).board
    assert [trail.path for trail in board.trails] == [tuple(map(read_square, ("C3", "C4", "C5")))]
    assert board.touches == (("red", read_square("D5")),)
    assert board.captures == (("blue", read_square("F3"), read_square("H8")),)


def test_only_one_players_trails_show_at_a_time():
    state = play(SET_UP, "roll 2", "move worker C5", "end", "roll 1", "move worker G3", "move guard D8")
    assert [trail.colour for trail in board_scene(state, COLOURS).board.trails] == ["blue", "blue"]


def test_each_rotation_has_a_card_to_tap_which_shows_what_it_gives_and_leaves_the_tile_in_view():
    for state in [state for state in pipeline_game(2) if state.flipped is not None][::3]:
        table = Table(state, COLOURS, can_tap=True)
        scene, (cards,) = VIEW.scene(table), VIEW.controls(table)
        for rotation, turn in zip(scene.turning.rotations, state.legal_moves(), strict=True):
            after = state.play(turn)
            assert rotation.forecasts[0].progress == after.scores[state.mover - 1]
            changes = dict(
                zip(
                    COLOURS,
                    (b - a for a, b in zip(state.progress, after.progress, strict=True)),
                    strict=False,
                )
            )
            assert {each.colour: each.change for each in rotation.forecasts if each.change} == {
                c: n for c, n in changes.items() if n
            }
        assert len(cards.taps) == 4
        assert {NAMES[state.flipped], *(tap.place for tap in cards.taps)} <= locate(scene).keys()


def test_a_hint_is_marked_on_each_of_its_squares():
    state = play(SET_UP, "roll 2")
    steps = map(PIPELINE.parse, ("move worker C5", "flip D5", "catch saboteur F3 H8"))
    plain, hinted = (pixels(board_scene(state, COLOURS, mark=mark)) for mark in ((), list(steps)))
    for square in map(read_square, ("C5", "D5", "F3", "H8")):
        assert changed(around(plain, square), around(hinted, square)) > 2000


def test_only_the_winning_pipeline_is_bold_at_the_end():
    last = pipeline_game(2)[-1]
    (winner,) = last.outcome.winners
    faces = board_scene(last, COLOURS).board.faces
    bold = {
        (pipe.colour, square)
        for square, face in enumerate(faces)
        for pipe in face or ()
        if pipe.emphasis is Emphasis.BOLD
    }
    assert bold == {(COLOURS[winner - 1], square) for square in last.best_pipeline(winner)}


def test_each_roll_can_be_read_on_a_phone():
    dice = [on_a_phone(pixels(board_scene(play(SET_UP, f"roll {pips}"), COLOURS))) for pips in range(1, 7)]
    assert min(changed(first, second, by=128) for first, second in combinations(dice, 2)) > 15


@pytest.mark.slow
def test_the_longest_game_fits_in_one_upload_and_keeps_its_ending():
    """Four seats for 200 rounds of eight steps, all on a full board."""
    states = pipeline_game(4, 2, teams=True, rounds=22)
    scenes = [board_scene(state, COLOURS) for state in states[-20:]]
    picture = animate(scenes * (4 * 200 * 8 // len(scenes)), max_bytes=DISCORD_FILE_LIMIT)
    film = Image.open(BytesIO(picture.data))
    assert len(picture.data) <= DISCORD_FILE_LIMIT
    assert film.width >= 900
    assert film.n_frames > 40
    film.seek(film.n_frames - 1)
    assert ImageChops.difference(film.convert("RGB"), pixels(scenes[-1])).getbbox() is None

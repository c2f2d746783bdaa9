"""Pipeline's pictures, from real positions to real pixels."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops

from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import CORNERS, read_square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.tiles import Tile
from bot.views.pipeline.scenes import board_scene
from bot.views.pipeline.turning import with_rotations
from rendering import animate, render
from rendering.kit import Palette
from rendering.kit.seats import SEATS
from rendering.pipeline.colours import FILLS
from rendering.pipeline.grid import CENTRES, HALF, ports_in, toward
from rendering.pipeline.scene import Emphasis, Mark
from rendering.pipeline.scoreboard import LEFT, TOP
from tests.rendering.games import COLOURS, face_up, pipeline_game
from tests.rendering.sight import PHONE_WIDTH, SIGHTS, changed, colours_in, on_a_phone, pixels, seen_with
from tests.rules.play import play

DISCORD_FILE_LIMIT = 10_000_000
SET_UP = play(
    PIPELINE.start(2),
    *("place worker C3", "place worker F3", "place saboteur E3"),
    *("place saboteur B7", "place guard G7", "place guard D7"),
)


def around(image, square, reach=HALF):
    x, y = CENTRES[square][0] + LEFT, CENTRES[square][1] + TOP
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
        if state.flipped is None:
            data = render(board_scene(state, COLOURS, role=Role.WORKER)).data
        else:
            data = render(with_rotations(state, COLOURS, state.flipped)).data
        assert min(Image.open(BytesIO(data)).size) >= 900
        assert len(data) < 150_000


def test_many_threads_draw_the_same_bytes_as_one():
    scenes = [board_scene(state, COLOURS, role=Role.WORKER) for state in pipeline_game(2)[::10]]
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
def test_squares_to_move_to_and_to_work_on_differ_without_their_colours(sight):
    scene, square = board_scene(SET_UP, COLOURS), read_square("D5")
    views = []
    for marks in ((), *(((square, mark),) for mark in (Mark.WALK, Mark.WORK, Mark.WALK_OR_WORK))):
        board = pixels(replace(scene, board=replace(scene.board, marks=marks)))
        views.append(seen_with(sight, around(board, square)))
    assert min(changed(first, second, by=40) for first, second in combinations(views, 2)) > 200


def crowded_boards():
    """Four seats as a turn opens: pieces on pipes, the last turn's marks, and the worker's choices."""
    states = pipeline_game(4, 2, teams=True, rounds=22)
    openings = [state for state in states if state.die and not state.moved and not state.acted]
    return [board_scene(state, COLOURS, role=Role.WORKER) for state in openings[-40::4]]


def pipe_ends(scene):
    """Each pipe, with a point near each of its ends."""
    for (x, y), face in zip(CENTRES, scene.board.faces, strict=True):
        for pipe in face or ():
            for port in ports_in(pipe.ports):
                right, down = toward(port, (41, 55)[port % 2])
                yield pipe, (LEFT + x + right, TOP + y + down)


def test_every_end_of_every_pipe_shows_its_colour_whatever_stands_or_is_marked_there():
    for scene in crowded_boards():
        assert sum(bool(scene.board.faces[token.square]) for token in scene.board.tokens) > 3
        image = pixels(scene)
        for pipe, (x, y) in pipe_ends(scene):
            assert FILLS[pipe.colour, pipe.emphasis] in colours_in(image.crop((x - 4, y - 4, x + 4, y + 4)))


def test_every_end_of_every_pipe_stands_out_on_a_grey_phone():
    for scene in crowded_boards():
        image = pixels(scene)
        phone, scale = on_a_phone(image).convert("L"), PHONE_WIDTH / image.width
        for _pipe, (x, y) in pipe_ends(scene):
            left, top = int(x * scale), int(y * scale)
            assert phone.crop((left - 1, top - 1, left + 2, top + 2)).getextrema()[1] > 85


def test_thin_pipes_of_any_two_seats_differ_in_lightness():
    greys = sorted(
        Image.new("RGB", (1, 1), FILLS[colour, Emphasis.THIN]).convert("L").getpixel((0, 0))
        for colour in COLOURS
    )
    assert min(lighter - darker for darker, lighter in pairwise(greys)) >= 25


def test_a_join_crosses_the_border_and_a_loose_end_stops_short():
    east, west = 1 << 2, 1 << 6
    x, y = CENTRES[read_square("D5")]
    border = (LEFT + x + HALF - 9, TOP + y - 5, LEFT + x + HALF + 9, TOP + y + 5)
    joined, loose = (
        colours_in(pixels(board_scene(with_tiles(D5=east | west, E5=ports), COLOURS)).crop(border))
        for ports in (east | west, east | 1)
    )
    assert SEATS["red"].fill in joined - loose


def test_a_board_is_never_widened_to_rgb(monkeypatch):
    """Widening it and quantizing it again would add a quarter to its time."""
    scene = crowded_boards()[0]
    render(scene)
    monkeypatch.delattr(Palette, "apply")
    render(scene)


def test_the_marks_are_the_selected_pieces_choices():
    state = play(SET_UP, "roll 2")
    marks = dict(board_scene(state, COLOURS, role=Role.WORKER).board.marks)
    assert {square for square in marks if marks[square] is not Mark.WORK} == set(state.walks(Role.WORKER))
    assert {square for square in marks if marks[square] is not Mark.WALK} == set(state.workable_squares())


def test_a_catch_offers_the_free_corners():
    scene = board_scene(play(SET_UP, "roll 2"), COLOURS, role=Role.SABOTEUR, prey=read_square("F3"))
    assert dict(scene.board.marks) == dict.fromkeys(CORNERS, Mark.FREE_CORNER)
    assert changed(around(pixels(scene), 0), around(pixels(board_scene(SET_UP, COLOURS)), 0)) > 5000


def test_the_next_player_sees_the_last_turn():
    state = play(SET_UP, "roll 2", "move worker C5", "flip D5 1", "turn D5 1", "catch saboteur F3 H8")
    board = board_scene(play(state, "end", "roll 3"), COLOURS).board
    assert [trail.path for trail in board.trails] == [tuple(map(read_square, ("C3", "C4", "C5")))]
    assert board.touches == (("red", read_square("D5")),)
    assert board.captures == (("blue", read_square("F3"), read_square("H8")),)


def test_only_one_players_trails_show_at_a_time():
    state = play(SET_UP, "roll 2", "move worker C5", "end", "roll 1", "move worker G3", "move guard D8")
    assert [trail.colour for trail in board_scene(state, COLOURS).board.trails] == ["blue", "blue"]


def test_each_rotation_shows_the_progress_that_it_gives():
    for state in [state for state in pipeline_game(2) if state.flipped is not None][-5:]:
        rotations = with_rotations(state, COLOURS, state.flipped).turning.rotations
        results = [state.play(turn).scores[state.mover - 1] for turn in state.legal_moves()]
        assert [rotation.forecasts[0].progress for rotation in rotations] == results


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

"""How a Pipeline turn is offered, told and seen."""

from dataclasses import replace
from random import Random

import pytest

from bot.rules.contract import advance
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import read_square
from bot.rules.pipeline.moves import Role
from bot.views.controls import Menu, Taps
from bot.views.games import view_of
from bot.views.motion import motion_of
from bot.views.pipeline.arranging import arranged
from bot.views.pipeline.scenes import board_scene
from bot.views.table import Table, read_step
from rendering.beats import Sound, after_each
from rendering.parts import by_name
from rendering.pipeline.grid import CENTRES
from rendering.scene import stage_of
from tests.rendering.games import COLOURS, pipeline_game
from tests.rules.play import play

VIEW = view_of("pipeline")
RED_ROW = "B4:23/3 C4:54/0 D4:52/2"
BLUE_ROW = "B3:23/1 C3:60/3 D4:14/0 E4:52/1 F4:34/0 G5:2/3 G6:8/0"
FRONT_ENDS = pytest.mark.parametrize("can_tap", [False, True], ids=["channel", "page"])


def poses(state, *entries):
    """Each beat, with all the parts as it leaves them."""
    motion = motion_of(VIEW, Table(state, COLOURS), state, list(map(PIPELINE.parse, entries)))
    start = by_name(stage_of(motion.start).parts)
    return list(zip(motion.beats, after_each(start, motion.beats), strict=True))


def places_of(name, seen):
    return list(dict.fromkeys(parts[name].at for _beat, parts in seen))


def centres(names):
    return [CENTRES[read_square(name)] for name in names.split()]


def offered(table):
    """Each step, by its label."""
    steps = {}
    for row in VIEW.controls(table):
        if isinstance(row, Menu):
            steps |= {f"{each.label} {each.description}": each.value for each in row.choices}
        else:
            pressed = row.taps if isinstance(row, Taps) else row
            steps |= {each.label: each.control.arguments[-1] for each in pressed}
    return steps


def test_a_piece_walks_round_what_is_in_its_way():
    seen = poses(arranged(first="B3", second="- - C3", die=4), "move worker D3")
    assert places_of("piece 1 0", seen) == centres("B3 B2 C2 D2 D3")


def test_a_caught_piece_is_carried_to_its_corner():
    seen = poses(arranged(first="A8 D2 B8", second="C2", die=1), "catch saboteur C2 H8")
    assert places_of("piece 2 0", seen) == centres("C2 H8")
    assert Sound.CATCH in [beat.sound for beat, _parts in seen]


@pytest.mark.parametrize(
    ("tiles", "entries", "sound", "lit"),
    [
        (RED_ROW, ["flip E4 13", "turn E4 2"], Sound.GROW, "B4 C4 D4 E4"),
        (BLUE_ROW, ["turn E4 1"], Sound.BREAK, "E4"),
    ],
)
def test_a_pipeline_lights_up_as_it_grows_or_breaks(tiles, entries, sound, lit):
    state = arranged(first="E5 A8 B8", second="H1", tiles=tiles, die=1)
    seen = poses(state, *entries)
    glowing = {part.at for _beat, parts in seen for name, part in parts.items() if name.startswith("glow")}
    assert glowing >= set(centres(lit))
    assert sound in [beat.sound for beat, _parts in seen]


def test_every_step_of_a_game_leaves_the_tiles_and_pieces_where_they_truly_are():
    def solid(parts):
        return {name: part for name, part in parts.items() if name.startswith(("tile", "piece", "die"))}

    rng = Random(1)
    for state in [state for state in pipeline_game(3) if not (state.setting_up or state.outcome)][::4]:
        kinds = {type(move): move for move in state.legal_moves()}
        for move in (state.with_chance(move, rng) for move in kinds.values()):
            true = solid(by_name(stage_of(board_scene(Table(state.play(move), COLOURS))).parts))
            shown = solid(poses(state, str(move))[-1][1])
            assert {name: (part.at, part.turn, part.scale) for name, part in shown.items()} == {
                name: (part.at, part.turn, part.scale) for name, part in true.items()
            }, move


@FRONT_ENDS
def test_end_turn_asks_for_as_long_as_the_worker_can_work(can_tap):
    state = play(arranged(first="E5 B7 G2", second="H1", die=1), "move guard G3")
    assert offered(Table(state, COLOURS, can_tap=can_tap))["End turn"] == "@end"
    assert "can still work" in VIEW.prompt(Table(state, COLOURS, focus="end", can_tap=can_tap))
    assert offered(Table(play(state, "flip E4 63"), COLOURS, can_tap=can_tap))["End turn"] == "end"


@FRONT_ENDS
@pytest.mark.parametrize(
    ("moved", "acted", "focus", "endings"),
    [
        (set(Role), set(), "tile E4", {False}),
        (set(Role), {Role.SABOTEUR}, "tile E4", {True}),
        (set(Role), {Role.WORKER}, "catch saboteur C7", {True}),
        ({Role.WORKER, Role.SABOTEUR}, {Role.WORKER, Role.SABOTEUR}, "guard", {True, False}),
    ],
)
def test_a_tap_says_that_it_ends_the_turn_exactly_when_it_does(can_tap, moved, acted, focus, endings):
    state = arranged(first="E5 B7 G2", second="C7 E2 H1", tiles=BLUE_ROW, die=1)
    state = replace(state, moved=frozenset(moved), acted=frozenset(acted))
    table, found = Table(state, COLOURS, focus=focus, can_tap=can_tap), set()
    for label, step in offered(table).items():
        if step != "end" and isinstance(moves := read_step(PIPELINE, step), list):
            ends = advance(state, moves, Random(1))[0].mover != 1
            assert ("ends your turn" in label) == ends, label
            found.add(ends)
    assert found == endings
    assert ("That ends your turn" in VIEW.prompt(table)) == (True in endings)


def test_the_best_squares_are_buttons_and_all_are_in_the_menu():
    state = arranged(first="A8 D4 H8", second="G5 A1 B1", die=3)
    buttons, menu, *_rest = VIEW.controls(Table(state, COLOURS, focus="saboteur"))
    assert {button.label[:2] for button in buttons[:2]} == {"F5", "G4"}
    assert len(menu.choices) == len(state.walks(Role.SABOTEUR)) > len(buttons)


@pytest.mark.parametrize(
    ("entries", "line"),
    [
        ([], "Red did nothing."),
        (["move guard G3"], "Red moved the guard."),
        (["flip F6 63"], "Red flipped F6."),
        (["move guard G3", "catch saboteur C7 A1"], "Red **caught** Blue's worker."),
    ],
)
def test_a_turn_is_told_in_one_line_of_what_it_changed(entries, line):
    state = replace(arranged(first="E5 B7 G2", second="C7 E2 H1", tiles=BLUE_ROW), turns_taken=(1, 1))
    assert VIEW.headline(Table(play(state, "roll 1", *entries, "end", "roll 2"), COLOURS)) == line


def test_someone_who_waits_is_offered_nothing_on_the_picture():
    state = arranged(first="E5 B7 G2", second="C7 E2 H1", die=1)
    mine, theirs = (VIEW.scene(Table(state, COLOURS, viewer=seat, can_tap=True)).board for seat in (1, 2))
    assert (bool(mine.marks), bool(theirs.marks)) == (True, False)

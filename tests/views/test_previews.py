"""What a choice says that it will do is what the rules then do."""

import re
from dataclasses import replace

import pytest

from bot.computer.levels import Level
from bot.computer.pipeline.prospects import Prospects
from bot.rules.pipeline.grid import AROUND, SQUARES, read_square
from bot.rules.pipeline.moves import Role, Walk
from bot.rules.pipeline.tiles import deck
from bot.views.board import Conditions, board_page
from bot.views.controls import Menu
from bot.views.games import view_of
from bot.views.pipeline.arranging import arranged
from bot.views.table import Table, read_step
from tests.computer.positions import steps_of
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.effort import either
from tests.views.positions import random_sessions, session_at

EACH_PIPELINE = pytest.mark.parametrize(("seats", "options"), PIPELINE.widest_variants, ids=str)


def in_play(seats, options, count):
    states = (session.state for session in random_sessions(PIPELINE, seats, options, count, seed=3))
    return [state for state in states if not state.setting_up and state.flipped is None]


def outcomes(state, square, seat):
    """For each tile that could lie there, the seat's progress with each rotation that is allowed."""
    tile = state.tiles[square]
    tiles = [tile] if tile else [deck(state.seats)[number] for number in state.unfound_tiles]
    return [
        [
            state.progress_with(state.tiles_with(square, each.turned(quarters)))[seat - 1]
            for quarters in range(bool(tile), 4)
        ]
        for each in tiles
    ]


@EACH_PIPELINE
def test_every_tile_within_a_walk_is_offered_with_its_true_effect(seats, options):
    turns = flips = 0
    for state in in_play(seats, options, either(quick=8, thorough=12)):
        jobs = Prospects(state).jobs
        ways = [state, *(state.play(Walk(Role.WORKER, end)) for end in state.walks(Role.WORKER))]
        assert {job.square for job in jobs} == {square for way in ways for square in way.workable_squares()}
        for job in jobs[:6]:
            assert job.walk_to is None or job.square in AROUND[job.walk_to].values()
            now = state.progress[state.mover - 1]
            best = [max(rotations) for rotations in outcomes(state, job.square, state.mover)]
            promised = job.reaches.get(state.mover, now)
            assert sum(each >= promised for each in best) / len(best) == pytest.approx(job.chance)
            assert promised in best or promised == now
            for rival in set(job.reaches) - {state.mover}:
                assert job.reaches[rival] == min(outcomes(state, job.square, rival)[0])
            turns += bool(job.reaches and state.tiles[job.square])
            flips += bool(job.reaches and not state.tiles[job.square])
    assert turns
    assert flips


def test_the_warning_names_exactly_the_squares_where_one_tile_could_win():
    warned, game = 0, steps_of(PIPELINE.rules.start(2, {"length": 4}), Level.EASY)
    # Random play seldom comes near a win.
    ending = [state for state in game if state.die and state.flipped is None][-3:]
    for state in [*in_play(2, {"length": 4}, 4), *ending]:
        face_down = [square for square in SQUARES if not state.tiles[square]][::6]
        for seat in state.all_seats:
            named = Prospects(state).winning_squares(seat)
            for square in {*face_down, *named, *(square for square in SQUARES if state.tiles[square])}:
                assert (square in named) == (max(map(max, outcomes(state, square, seat))) >= 4)
            warned += len(named)
    assert warned


def test_the_board_warns_of_a_pipeline_that_lacks_one_tile():
    [*_others, last] = view_of("pipeline").lessons()
    assert (
        "Red is one tile from winning:** "
        in board_page(session_at(PIPELINE, last.position), Conditions()).text
    )


@pytest.mark.parametrize(("square", "rolls"), [("D5", 6), ("D7", 3), ("H1", 0)])
def test_the_risk_of_being_caught_counts_the_rolls_that_would_do_it(square, rolls):
    """Blue's saboteur is on D4 or far off. Beside it any roll will do, since it need not move."""
    state = arranged(first="A8 B8 C8", second="H8 D4 G8" if rolls else "H8 A7 G8", die=1)
    assert Prospects(state).danger(Role.WORKER, read_square(square)) == pytest.approx(rolls / 6)


@pytest.mark.parametrize(("seats", "options"), TRIBALANCE.widest_variants, ids=str)
def test_a_space_shows_its_points_and_odds_and_a_hopeless_one_is_never_one_tap(seats, options):
    hopeless = endgames = 0
    # Random play seldom reaches the endgame.
    endgame = session_at(TRIBALANCE, view_of("tribalance").lessons()[-1].position)
    for session in (*random_sessions(TRIBALANCE, seats, options, 30), endgame):
        state = session.state
        for piece in state.playable_pieces:
            page = board_page(replace(session, focus=str(piece)), Conditions())
            offers = [
                (each.label, each.value) for row in page.rows if isinstance(row, Menu) for each in row.choices
            ]
            *spaces, extras = (row for row in page.rows[1:] if not isinstance(row, Menu))
            buttons = [(each.label, each.control.arguments[-1]) for row in spaces for each in row]
            offers += buttons
            assert bool(buttons) == any(state.odds(piece, space) for space in state.free_spaces)
            assert extras[-1].label == "More"
            assert ("**Endgame:**" in page.text) == state.endgame
            for space in state.free_spaces:
                odds = state.odds(piece, space)
                own = [(label, step) for label, step in offers if label.startswith(space.name)]
                assert all(
                    re.match(rf"\w+ \+{piece * space.value} · {float(odds):.0%}", label)
                    for label, _step in own
                )
                plays = [step for _label, step in own if not isinstance(read_step(session.rules, step), str)]
                assert (bool(own), len(plays)) == (True, bool(odds))
                hopeless += not odds
        endgames += state.endgame
    assert hopeless
    assert endgames


def test_the_text_board_gives_each_spaces_points_and_odds():
    session = replace(session_at(TRIBALANCE, TRIBALANCE.rules.start(2)), focus="1")
    text = board_page(session, Conditions(pictures=False)).text
    assert text.split()[1:7] == ["A1+5", "83%", "B1+4", "B2+4", "100%", "100%"]


def test_the_story_reaches_back_to_my_own_move_when_a_rival_has_moved_twice():
    state = replace(TRIBALANCE.rules.start(2, {"wobble": False}), hands=((1,), (1, 1)))
    for space in ("D2", "D3", "F3"):
        state = state.play(TRIBALANCE.rules.parse(f"place 1 {space} 6"))
    story = view_of("tribalance").story(Table(state, ("red", "blue")))
    assert re.findall(r"(\w+) put a \S+ on \W+(\w+)", " ".join(story)) == [
        ("Red", "D2"),
        ("Blue", "D3"),
        ("Blue", "F3"),
    ]

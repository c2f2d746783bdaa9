"""What a choice says that it will do is what the rules then do."""

import re
from dataclasses import replace

import pytest

from bot.computer.levels import Level
from bot.computer.pipeline.prospects import Prospects
from bot.rules.pipeline.grid import SQUARES
from bot.rules.pipeline.moves import Role, Turn, Walk
from bot.rules.pipeline.tiles import deck
from bot.views.board import Conditions, board_page
from bot.views.controls import Menu, Style
from bot.views.games import view_of
from bot.views.pipeline.focus import walked
from bot.views.table import Table, read_step
from tests.computer.positions import pipeline, steps_of, straight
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


def changes_and_winners(state, turn):
    after = state.play(turn)
    changes = {
        seat: after.progress[seat - 1]
        for seat in state.seats_after(state.mover)
        if after.progress[seat - 1] != state.progress[seat - 1]
    }
    return changes, after.outcome.winners if after.outcome else ()


def near_the_goal(state):
    """The same position, with a goal that the leader lacks one tile of."""
    return replace(state, variant=replace(state.variant, target=max(state.progress) + 1))


@EACH_PIPELINE
def test_every_tile_within_a_walk_is_offered_with_its_true_effect(seats, options):
    turns = flips = 0
    for state in map(near_the_goal, in_play(seats, options, either(quick=8, thorough=20))):
        prospects, side = Prospects(state), state.side_of(state.mover)
        ways = [state, *(state.play(Walk(Role.WORKER, end)) for end in state.walks(Role.WORKER))]
        workable = {square for way in ways for square in way.workable_squares()}
        assert {job.square for job in prospects.jobs} == workable
        winning = set()
        for job in (job for job in prospects.jobs if state.tiles[job.square]):
            there = walked(state, job.walk_to)
            real = [changes_and_winners(there, Turn(job.square, quarters)) for quarters in (1, 2, 3)]
            assert [prospects.effect(job.square, quarters)[:2] for quarters in (1, 2, 3)] == real
            assert job.effect[:2] in real
            winning |= {job.square for _changes, winners in real if state.mover in winners}
            turns += bool(job.effect.changes)
        assert not winning or prospects.jobs[0].effect.winners == side
        for job in [job for job in prospects.jobs if not state.tiles[job.square]][:1]:
            walked(state, job.walk_to).check_work(job.square)
            for seat in job.effect.changes or side:
                best = [max(rotations) for rotations in outcomes(state, job.square, seat)]
                promised = job.effect.changes.get(seat, max(best))
                assert (promised > state.progress[seat - 1]) == bool(job.effect.changes)
                assert sum(each >= promised for each in best) / len(best) == pytest.approx(job.chance)
            flips += bool(job.effect.changes)
    assert turns
    assert flips


def with_partner(pipes, **options):
    crews = ["D5 A8 B8", "H8 G8 F8", "A1 B1 C1", "H1 G1 F1"]
    return Table(pipeline(crews, pipes, teams=True, **options), ("red", "blue", "yellow", "green"))


def tile_menu(table):
    menu = next(row for row in view_of("pipeline").controls(table) if hasattr(row, "choices"))
    return [choice.label for choice in menu.choices]


@pytest.mark.parametrize(("length", "label"), [(4, "Turn D4 · Yellow 2→4 🏆"), (10, "Turn D4 · Yellow 2→4")])
def test_a_tile_that_grows_or_completes_the_partners_pipeline_comes_first(length, label):
    table = with_partner(straight("B4 C4 E4", 3) | straight("D4", 3, "N S"), length=length)
    assert tile_menu(table)[0] == label
    buttons, *_stands = view_of("pipeline").controls(replace(table, focus="tile D4"))
    assert [button.style for button in buttons[:3]] == [Style.GO, Style.PRIMARY, Style.GO]


def test_a_tile_that_can_only_cut_the_partners_pipeline_says_so_and_comes_last():
    table = with_partner(straight("B4 C4", 3) | straight("D4", 3, "W NE"))
    assert tile_menu(table)[-1] == "Turn D4 · Yellow 3→2"


def test_a_flip_that_may_grow_the_partners_pipeline_says_so():
    table = with_partner(straight("B4 C4", 3) | straight("H5", 1))
    assert re.fullmatch(r"Flip D4 · Yellow 2→3 \(\d+%\)", tile_menu(table)[0])


def test_of_two_pipelines_that_one_tile_finishes_only_the_winner_has_the_trophy():
    pipes = straight("B4 C4 E4") | straight("D2 D3 D5", 2, "N S") | {"D4": "N S/E W"}
    table = Table(pipeline(["E5 A8 B8", "H8 G8 F8"], pipes, length=4), ("red", "blue"))
    assert tile_menu(table)[0] == "Turn D4 · you 2→4 🏆, Blue 2→4"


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

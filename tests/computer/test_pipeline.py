"""Pipeline's computer players in set positions."""

from dataclasses import replace
from itertools import islice

import pytest

from bot.computer.levels import Level
from bot.computer.pipeline.masks import mask_of, span
from bot.computer.pipeline.network import Junction, Network
from bot.computer.pipeline.outlook import OFF_CENTRE
from bot.computer.pipeline.reach import destinations
from bot.computer.pipeline.reasons import Motive, TurnReason
from bot.computer.players import choose, hint
from bot.rules.pipeline import tiles
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import SQUARES, read_square
from bot.rules.pipeline.moves import Catch, Role, Roll, Turn
from tests.computer.positions import pipeline, steps_of, straight

THINKERS = [Level.MEDIUM, Level.HARD, Level.EXPERT]
FAR_AWAY = "H8 G8 F8"
GAP = read_square("D4")


def gapped(seat=1):
    """Five tiles in a row, once D4 is turned."""
    return straight("B4 C4 E4 F4", seat) | straight("D4", seat, "N S")


def turn_of(state, level):
    return state.after(choose(state, level, 0))


def without_work(state):
    return replace(state, acted=frozenset({Role.WORKER}))


@pytest.fixture(scope="module", params=[(2, {}), (4, {"goal": "across", "steps": "up-to"})])
def crowded(request):
    states = islice(steps_of(PIPELINE.start(*request.param), Level.EASY), 40, 120, 5)
    return [state for state in states if state.die]


def test_the_search_walks_exactly_where_the_rules_allow(crowded):
    assert crowded
    for state in crowded:
        for role in set(state.variant.roles) - state.moved:
            ends = destinations(
                state.square_of(role), mask_of(state.occupied), state.die, state.variant.exact_steps
            )
            assert set(ends) == set(state.walks(role))


def test_the_search_joins_pipes_as_the_rules_do(crowded):
    state = crowded[-1]
    for seat in state.all_seats:
        network = Network(state.tiles, seat, state.variant)
        pipelines = tiles.pipelines(state.tiles, seat)
        assert {run.tiles for run in network.runs} == set(map(mask_of, pipelines))
        assert [span(mask_of(each)) for each in pipelines] == list(map(tiles.span, pipelines))
        for square in (square for square in SQUARES if state.tiles[square]):
            turned = state.tiles[square].turned(1)
            changed = Network(state.tiles_with(square, turned), seat, state.variant)
            change = sum(run.worth for run in changed.runs) - sum(run.worth for run in network.runs)
            assert Junction(network, square).change(turned.pipes[seat - 1]) == pytest.approx(change)


@pytest.mark.parametrize("level", Level)
def test_a_win_within_reach_is_taken(level):
    state = pipeline(["D7 A1 B1", FAR_AWAY], gapped(), die=2, length=5)
    assert turn_of(state, level).outcome.winners == (1,)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("crews", [["D5 D4 B1", FAR_AWAY], ["D5 D2 B1", "D4 G8 F8"]], ids=["own", "prey"])
def test_the_winning_tile_is_cleared_first(crews, level):
    assert turn_of(pipeline(crews, gapped(), length=5), level).outcome.winners == (1,)


@pytest.mark.parametrize("level", THINKERS)
def test_a_pipeline_is_taken_across(level):
    state = pipeline(["D5 A1 B1", FAR_AWAY], gapped() | straight("A4 G4 H4"), goal="across")
    assert turn_of(state, level).outcome.winners == (1,)


@pytest.mark.parametrize("level", Level)
def test_a_partners_pipeline_is_finished(level):
    state = pipeline(["D5 A1 B1", FAR_AWAY, "A8 B8 C8", "H1 G1 F1"], gapped(3), length=5, teams=True)
    assert turn_of(state, level).outcome.winners == (1, 3)


@pytest.mark.parametrize("level", Level)
def test_an_opponents_pipeline_is_not_finished_for_them(level):
    pipes = gapped(2) | {"D4": "N / N S", "C4": "E / E W"}
    state = replace(pipeline(["D5 A1 B1", FAR_AWAY], pipes, length=5), flipped=GAP)
    assert not turn_of(without_work(state), level).outcome


@pytest.mark.parametrize("level", THINKERS)
def test_a_leaders_pipeline_is_cut(level):
    state = pipeline(["D5 A1 B1", FAR_AWAY], straight("B4 C4 D4 E4 F4", 2), length=6)
    assert turn_of(state, level).progress[1] < 5


@pytest.mark.parametrize("level", THINKERS)
def test_the_saboteur_sends_a_dangerous_worker_to_a_far_corner(level):
    pipes = straight("A2 B2 D2 E2", 2) | straight("C2", 2, "N S")
    state = without_work(pipeline(["H5 C6 G5", "C3 G8 F8"], pipes, die=2, length=5))
    assert Catch(Role.SABOTEUR, read_square("C3"), read_square("H8")) in choose(state, level, 0)


@pytest.mark.parametrize("level", THINKERS)
def test_the_guard_removes_the_saboteur_beside_its_worker(level):
    state = without_work(pipeline(["D5 A1 G5", "H8 E5 F8"], gapped(), length=5))
    assert turn_of(state, level).catches == (1, 0)


@pytest.mark.parametrize("level", THINKERS)
def test_a_piece_stands_on_the_tile_that_would_win_for_the_opponent(level):
    state = without_work(pipeline(["A8 A1 D2", "D5 G8 F8"], gapped(2), die=2, length=5))
    assert turn_of(state, level).piece_on(GAP).seat == 1


def last_turn(pipes, crews=("D5 A1 B1", FAR_AWAY)):
    """The second seat's, which has the first of the crews."""
    return replace(pipeline(crews[::-1], pipes, rounds=10), mover=2, rounds_done=9)


@pytest.mark.parametrize("level", THINKERS)
def test_in_the_last_turn_only_the_longest_pipelines_count(level):
    # D4 would join two short pipelines into one of five, but only D6 adds to the longest.
    pipes = gapped(2) | straight("E6 F6 G6 H6", 2) | straight("A8 B8 C8 D8 E8 F8", 1)
    pipes |= {"D6": "/ N S", "H6": "/ W N", "H5": "/ S N", "H4": "/ S"}
    assert turn_of(last_turn(pipes), level).outcome.winners == (2,)


def test_a_hint_for_the_last_turn_prepares_for_no_other():
    state = without_work(last_turn(gapped(2), ("H5 C5 A1", "D5 G8 F8")))
    assert hint(state, 0).reason == TurnReason(Motive.RESTS)
    assert hint(replace(state, rounds_done=8), 0).reason.motive is Motive.CATCHES_WORKER


def test_easy_sometimes_overlooks_a_catch():
    state = without_work(pipeline(["A8 C5 A1", "D5 G8 F8"]))
    assert {state.after(choose(state, Level.EASY, seed)).catches[0] for seed in range(12)} == {0, 1}


def test_the_set_up_is_central_and_its_order_gives_no_role_away():
    firsts = [choose(PIPELINE.start(2), Level.MEDIUM, seed)[0] for seed in range(20)]
    assert {place.role for place in firsts} == {Role.WORKER, Role.SABOTEUR, Role.GUARD}
    assert all(OFF_CENTRE[place.square] < 2.5 for place in firsts if place.role is Role.WORKER)


@pytest.mark.parametrize(
    ("pipes", "options", "reason"),
    [
        (gapped(), {"length": 5}, TurnReason(Motive.WINS, GAP)),
        (gapped(), {}, TurnReason(Motive.LENGTHENS, GAP, 5, 12)),
        (gapped(), {"goal": "across"}, TurnReason(Motive.WIDENS, GAP, 5, 8)),
        (straight("B4 C4 D4 E4 F4", 2), {"length": 6}, TurnReason(Motive.CUTS, GAP, 2, 5)),
    ],
)
def test_a_hint_says_what_the_turn_does(pipes, options, reason):
    assert hint(pipeline(["D5 A1 B1", FAR_AWAY], pipes, **options), 0).reason == reason


def test_a_hint_counts_the_tiles_that_would_win_a_flip():
    state = pipeline(["D5 A1 B1", FAR_AWAY], straight("B4 C4 E4 F4"), length=5)
    faces = [tiles.deck(2)[number].ports(1) for number in state.unfound_tiles]
    straight_through = sum({0, 4} <= {*ports} or {2, 6} <= {*ports} for ports in faces)
    assert hint(state, 0).reason == TurnReason(Motive.MAY_WIN, GAP, straight_through, 60)


def test_a_hint_can_be_had_at_any_point_of_a_turn():
    state = pipeline(["D5 A1 B1", FAR_AWAY], gapped())
    assert hint(replace(state, die=None), 0).moves == (Roll(),)
    flipped = state.play(PIPELINE.parse("flip c5 20"))
    first = hint(flipped, 0).moves[0]
    assert isinstance(first, Turn)
    assert first.square == read_square("C5")
    spent = replace(without_work(state), moved=frozenset(Role))
    assert hint(spent, 0).reason == TurnReason(Motive.RESTS)

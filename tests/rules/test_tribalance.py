"""Tribalance, rule by rule."""

from dataclasses import replace
from fractions import Fraction

import pytest

from bot.rules.contract import Ending, Outcome
from bot.rules.errors import Fault
from bot.rules.tribalance.board import SPACES, Balance, judge
from bot.rules.tribalance.faults import TribalanceFault
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import CouldNotPlace, EndgameBegan
from tests.rules.play import play, refusal_of

TWO, THREE = TRIBALANCE.start(2), TRIBALANCE.start(3)
FALL = "place 5 A1 8"


def with_hands(*hands):
    return replace(TRIBALANCE.start(len(hands)), hands=hands)


def with_only_the_corners_free(state):
    """Only a 1 or a 2 could stay there."""
    stone = play(TWO, "place 1 D2 8").stones[0]
    stones = tuple(stone._replace(space=space) for space in SPACES.values() if space.value < 5)
    return replace(state, stones=stones)


def test_two_players_have_13_pieces_and_three_have_9():
    assert TWO.hands == ((1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5),) * 2
    assert THREE.hands == ((1, 1, 2, 2, 3, 3, 4, 4, 5),) * 3


def test_the_board_is_the_same_from_each_corner():
    values = {space.levers: space.value for space in SPACES.values()}
    assert len(values) == 27
    assert values == {(left, right, top): value for (top, left, right), value in values.items()}
    assert (values[4, -2, -2], values[1, 0, -1]) == (5, 1)


@pytest.mark.parametrize(
    ("limits", "balance"), [([3], Balance.STAYS_DOWN), ([4, 5], Balance.TOUCHES), ([6, 7, 8], Balance.HOLDS)]
)
def test_the_limit_decides_the_fate_of_a_1_on_a1(limits, balance):
    assert {judge((0, 0, 0), 1, SPACES["A1"], limit) for limit in limits} == {balance}


def test_only_corners_that_the_piece_presses_are_judged():
    assert judge((-4, 8, -4), 1, SPACES["D2"], 3) is Balance.HOLDS


def test_a_load_on_the_far_side_lets_a_heavy_piece_stay():
    assert judge((-16, 8, 8), 5, SPACES["A1"], 4) is Balance.TOUCHES


@pytest.mark.parametrize("limit", [4, 6])
def test_a_piece_stays_if_the_board_holds_or_touches(limit):
    state = play(TWO, f"place 1 A1 {limit}")
    assert (len(state.stones), state.hand(1).count(1), state.loads) == (1, 2, (4, -2, -2))


def test_a_piece_goes_back_and_the_turn_is_lost_if_the_board_stays_down():
    state = play(TWO, FALL)
    assert (state.stones, state.hands, state.loads, state.to_move) == ((), TWO.hands, (0, 0, 0), 2)
    assert not state.knocked_out


def test_the_endgame_starts_when_a_player_places_their_last_piece():
    state = play(with_hands((1,), (1, 2)), "place 1 D2 8")
    assert state.endgame
    assert state.events[-1] == EndgameBegan(1)


@pytest.mark.parametrize("limit", [3, 4])
def test_a_touch_or_a_fall_in_the_endgame_knocks_the_player_out(limit):
    state = play(with_hands((1,), (), (1,)), f"place 1 A1 {limit}")
    assert (state.knocked_out, state.hand(1), state.to_move) == ({1}, (1,), 3)


def test_a_knocked_out_player_can_still_win():
    state = play(with_hands((1, 1), (1,)), "place 1 G1 8", "place 1 E4 8", "place 1 G2 3")
    assert (state.knocked_out, state.outcome) == ({1}, Outcome((1,), Ending.NOBODY_CAN_MOVE))


def test_a_player_who_cannot_place_loses_the_turn():
    state = play(with_only_the_corners_free(with_hands((1, 1), (5,))), "place 1 A1 3")
    assert (state.to_move, state.events[-1]) == (1, CouldNotPlace(2, knocked_out=False))


def test_a_player_who_cannot_place_in_the_endgame_is_knocked_out():
    state = play(with_only_the_corners_free(with_hands((1,), (5,), (1,))), "place 1 A1 8")
    assert (state.to_move, state.knocked_out) == (3, {2})


def test_twelve_returns_in_a_row_end_the_game_and_equal_scores_share_the_win():
    assert play(TWO, *[FALL] * 11).outcome is None
    assert play(TWO, *[FALL] * 12).outcome == Outcome((1, 2), Ending.STALLED, is_draw=True)


def test_a_piece_that_stays_breaks_a_run_of_returns():
    assert play(TWO, *[FALL] * 11, "place 1 D2 8", FALL).outcome is None


def test_the_score_is_piece_times_space_less_the_hand():
    state = replace(with_hands((4, 5), (1,)), loads=(-16, 8, 8))
    assert play(state, "place 5 B1 8").scores == (5 * 4 - 4, -1)


def test_a_player_who_leaves_keeps_their_pieces_on_the_board_and_cannot_win():
    state = play(THREE, "place 5 D2 8", "resign 1")
    assert (len(state.stones), state.endgame, state.to_move) == (1, False, 2)
    assert play(state, *[FALL] * 12).outcome.winners == (2, 3)


def test_leaving_does_not_break_a_run_of_returns():
    assert play(THREE, *[FALL] * 11, "timeout 3", FALL).outcome.ending is Ending.STALLED


def test_the_last_player_who_has_not_left_wins():
    assert play(TWO, "place 5 D2 8", "resign 1").outcome == Outcome((2,), Ending.OTHERS_LEFT)


def test_odds_are_the_share_of_limits_at_which_the_piece_stays():
    assert TWO.odds(1, SPACES["A1"]) == Fraction(5, 6)
    assert with_hands((1,), ()).odds(1, SPACES["A1"]) == Fraction(1, 2)


def test_without_wobble_the_limit_is_always_6():
    steady = TRIBALANCE.start(2, {"wobble": False})
    assert steady.odds(1, SPACES["A1"]) == 1
    assert refusal_of(steady, "place 1 A1 7") is TribalanceFault.IMPOSSIBLE_LIMIT


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        (["place 1 E3 6"], TribalanceFault.PIVOT),
        (["place 1 A2 6"], TribalanceFault.NO_SUCH_SPACE),
        (["place 6 D2 6"], TribalanceFault.NOT_IN_HAND),
        (["place 5 D2 8", FALL, "place 5 E4 8"], TribalanceFault.NOT_IN_HAND),
        (["place 1 D2 6", "place 1 D2 6"], Fault.TAKEN),
        (["place 1 D2 9"], TribalanceFault.IMPOSSIBLE_LIMIT),
        (["place 1 D2"], Fault.CHANCE_MISSING),
        (["pass"], Fault.NOT_A_MOVE),
        (["resign 3"], Fault.NO_SUCH_SEAT),
    ],
)
def test_a_bad_move_is_refused_with_its_reason(entries, reason):
    assert refusal_of(TWO, *entries) is reason


def test_nobody_leaves_twice():
    assert refusal_of(THREE, "resign 2", "timeout 2") is Fault.ALREADY_LEFT

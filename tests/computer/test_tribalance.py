"""Tribalance's computer players in set positions."""

from dataclasses import replace
from itertools import islice

import pytest

from bot.computer.levels import Level
from bot.computer.players import choose, hint
from bot.computer.tribalance.forecast import Sketch
from bot.computer.tribalance.reasons import Motive, PlacementReason, reason_for
from bot.rules.tribalance.game import TRIBALANCE
from tests.computer.positions import last_spaces, steps_of


def chosen(state, level, seed=0):
    (move,) = choose(state, level, seed)
    return str(move)


@pytest.mark.parametrize("seats", [2, 3])
def test_the_sketch_follows_the_rules(seats):
    for state in steps_of(TRIBALANCE.start(seats), Level.EASY):
        sketch, seat = Sketch.of(state), state.mover - 1
        choices = sketch.choices(seat)
        odds = {(move.piece, move.space): state.odds(move.piece, move.space) for move in state.legal_moves()}
        assert {(each.piece, each.space): each.odds for each in choices} == {
            move: float(chance) for move, chance in odds.items() if chance
        }
        first = choices[0]
        following = state.play(TRIBALANCE.parse(f"place {first.piece} {first.space} 8"))
        # The rules go on to knock out those who cannot place, which the search does for itself.
        assert sketch.kept(seat, first) == Sketch.of(replace(following, knocked_out=state.knocked_out))


@pytest.mark.parametrize("level", Level)
def test_a_counterweighted_corner_gets_a_heavy_piece(level):
    state = replace(TRIBALANCE.start(2), loads=(-16, 8, 8))
    moves = [choose(state, level, seed)[0] for seed in range(3)]
    assert all(move.piece * move.space.value >= 12 for move in moves)


def test_easy_takes_risks_but_never_hopeless_ones():
    states = list(islice(steps_of(TRIBALANCE.start(2), Level.EASY), 20))
    moves = [choose(state, Level.EASY, seed)[0] for seed, state in enumerate(states)]
    odds = [state.odds(move.piece, move.space) for state, move in zip(states, moves, strict=True)]
    assert 0 < min(odds) < 1


@pytest.mark.parametrize(("lead", "move"), [(0, "place 2 D2"), (-6, "place 2 C1")])
def test_hard_gambles_only_when_the_safe_placement_would_lose(lead, move):
    state = last_spaces("D2 C1", ((2,), ()), lead=lead)
    assert chosen(state, Level.HARD) == move


def test_hard_does_not_set_up_the_opponents_five():
    # The 2 on G4 scores more, but is the counterweight that lets a 5 stay on B1.
    state = replace(last_spaces("G4 D2 B1", ((2, 5), (5, 5)), wobble=False), loads=(-5, 2, 3))
    assert chosen(state, Level.HARD) != "place 2 G4"
    assert state.odds(2, TRIBALANCE.parse("place 2 G4").space) == 1


def test_a_hint_is_hards_move_with_its_true_points_and_odds():
    for state in islice(steps_of(TRIBALANCE.start(2), Level.EASY), 0, 24, 8):
        advice = hint(state, 3)
        (move,) = advice.moves
        assert advice.moves == choose(state, Level.HARD, 3)
        assert isinstance(advice.reason, PlacementReason)
        assert advice.reason.points == move.piece * move.space.value
        assert advice.reason.odds == state.odds(move.piece, move.space)


@pytest.mark.parametrize(
    ("hands", "loads", "move", "motive"),
    [
        (((1,), (2, 3)), (0, 0, 0), "place 1 D2", Motive.LAST_PIECE),
        (((1, 5), (4, 5)), (-16, 8, 8), "place 5 A1", Motive.SCORES),
        (((1, 5), (4, 5)), (-16, 8, 8), "place 1 A1", Motive.DENIES),
        (((1, 3), (1, 1)), (0, 0, 0), "place 1 D2", Motive.SAVES_HEAVY),
        (((2, 2), (3, 3)), (-4, 2, 2), "place 2 D2", Motive.GIVES_LESS),
    ],
)
def test_the_reason_fits_the_placement(hands, loads, move, motive):
    state = replace(last_spaces("A1 D2 G4", hands), loads=loads)
    assert reason_for(state, TRIBALANCE.parse(move)).motive is motive

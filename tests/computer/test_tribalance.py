"""Tribalance's computer players in set positions."""

from dataclasses import replace
from itertools import islice

import pytest

from bot.computer.levels import Level
from bot.computer.players import choose, hint
from bot.computer.tribalance.batch import MOVES, Batch
from bot.computer.tribalance.reasons import Motive, PlacementReason, reason_for
from bot.computer.tribalance.search import ranked
from bot.computer.tribalance.styles import STYLES
from bot.rules.tribalance.game import TRIBALANCE
from tests.computer.positions import last_spaces, steps_of


def chosen(state, level, seed=0):
    (move,) = choose(state, level, seed)
    return str(move)


def contents(batch):
    return [each.tolist() for each in (batch.scores, batch.hands, batch.free, batch.tilt, batch.endgame)]


@pytest.mark.parametrize(("seats", "wobble"), [(2, True), (3, True), (2, False)])
def test_a_batch_follows_the_rules(seats, wobble):
    for state in steps_of(TRIBALANCE.start(seats, {"wobble": wobble}), Level.EASY):
        batch, odds = (
            Batch.of(state),
            {move: state.odds(move.piece, move.space) for move in state.legal_moves()},
        )
        _columns, moves, chances = batch.choices()
        assert {MOVES[move]: chance for move, chance in zip(moves, chances, strict=True)} == pytest.approx(
            {move: float(chance) for move, chance in odds.items() if chance}
        )
        following = state.play(replace(MOVES[moves[-1]], limit=state.limits[-1]))
        # The rules go on to pass over those who cannot place, which the search does for itself.
        following = replace(following, mover=state.mover % seats + 1, knocked_out=state.knocked_out)
        assert contents(batch.after(moves[-1:])) == contents(Batch.of(following))


def exact_chance(state, move):
    """The first seat's chance after the move, by trying every way on through the rules."""

    def best(state):
        if state.outcome:
            return (1 in state.outcome.winners) / len(state.outcome.winners)
        moves = (move for move in state.legal_moves() if state.odds(move.piece, move.space))
        return (max if state.mover == 1 else min)(exact_chance(state, move) for move in moves)

    odds = state.odds(move.piece, move.space)
    return sum(
        share * best(state.play(replace(move, limit=limit)))
        for share, limit in ((odds, 8), (1 - odds, 3))
        if share
    )


@pytest.mark.parametrize("lead", [-4, -1, 3])
def test_the_expert_finds_an_endgames_exact_chances(lead):
    state = last_spaces("C1 D2 F5 B2", ((1, 2, 3), ()), lead=lead)
    rated = ranked(state, STYLES[Level.EXPERT].effort)
    assert [each.chances[0] for each in rated] == pytest.approx(
        [exact_chance(state, each.move) for each in rated], abs=0.001
    )


@pytest.mark.parametrize("level", Level)
def test_a_counterweighted_corner_gets_a_heavy_piece(level):
    state = replace(TRIBALANCE.start(2), loads=(-16, 8, 8))
    moves = [choose(state, level, seed)[0] for seed in range(3)]
    assert all(move.piece * move.space.value >= 8 for move in moves)


def test_the_expert_does_not_always_open_alike():
    start = TRIBALANCE.start(2, {"wobble": False})
    assert len({chosen(start, Level.EXPERT, seed) for seed in range(6)}) > 1


def test_easy_takes_risks_but_never_hopeless_ones():
    states = list(islice(steps_of(TRIBALANCE.start(2), Level.EASY), 20))
    moves = [choose(state, Level.EASY, seed)[0] for seed, state in enumerate(states)]
    odds = [state.odds(move.piece, move.space) for state, move in zip(states, moves, strict=True)]
    assert 0 < min(odds) < 1


@pytest.mark.parametrize(("lead", "move"), [(0, "place 2 D2"), (-6, "place 2 C1")])
def test_the_expert_gambles_only_when_the_safe_placement_would_lose(lead, move):
    state = last_spaces("D2 C1", ((2,), ()), lead=lead)
    assert chosen(state, Level.EXPERT) == move


def test_the_expert_does_not_set_up_the_opponents_five():
    # The 2 on G4 scores more, but is the counterweight that lets a 5 stay on B1.
    state = replace(last_spaces("G4 D2 B1", ((2, 5), (5, 5)), wobble=False), loads=(-5, 2, 3))
    assert chosen(state, Level.EXPERT) != "place 2 G4"
    assert state.odds(2, TRIBALANCE.parse("place 2 G4").space) == 1


def test_a_hint_is_the_experts_move_with_its_true_points_and_odds():
    for state in islice(steps_of(TRIBALANCE.start(2), Level.EASY), 0, 24, 8):
        advice = hint(state, 3)
        (move,) = advice.moves
        assert advice.moves == choose(state, Level.EXPERT, 3)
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

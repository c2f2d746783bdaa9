"""What a hint says is what the rules do with its steps, and it misses no win."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from bot.computer.levels import Level
from bot.computer.pipeline.making_way import steps_to_tile
from bot.computer.pipeline.reasons import Motive
from bot.computer.players import hint
from bot.computer.tribalance import reasons as tribalance
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import SQUARES
from bot.rules.pipeline.moves import Catch, Flip, Turn
from bot.rules.tribalance.game import TRIBALANCE
from tests.computer.exhaustive import crowded, reachable
from tests.computer.positions import pipeline, steps_of, straight
from tests.effort import either


def test_a_hint_finds_the_win_that_needs_other_pieces_to_make_way():
    state = pipeline(["A1 B1 A2", "H8 G8 F8"], straight("D2 E2 F2") | {"C2": "N S"}, length=4)
    advice = hint(state, 0)
    assert advice.reason.motive is Motive.WINS
    assert len(advice.moves) == 3
    assert state.after(advice.moves).outcome.winners == (1,)


@pytest.mark.parametrize(
    ("seats", "options"), [(2, {}), (2, {"extra_saboteur": True}), (4, {"teams": True})], ids=str
)
def test_a_way_to_a_tile_is_found_whenever_an_exhaustive_search_finds_one(seats, options):
    rng = Random(3)
    for _position in range(either(quick=3, thorough=20)):
        state = crowded(rng, seats, options, die=rng.randint(1, either(quick=1, thorough=2)))
        ways = {square: steps for square in SQUARES if (steps := steps_to_tile(state, square)) is not None}
        assert set(ways) == {square for each in reachable(state) for square in each.workable_squares()}
        assert all(square in state.after(steps).workable_squares() for square, steps in ways.items())


def ends_of_flip(state, flip):
    """For each tile that could be found, the positions that laying it leads to."""
    for number in state.unfound_tiles:
        found = state.play(Flip(flip.square, number))
        yield [found] if found.flipped is None else [found.play(move) for move in found.legal_moves()]


def check_turn_reason(state, moves, reason):
    mover, motive = state.mover, reason.motive
    whose = (mover + 1) % 4 if motive in (Motive.HELPS_PARTNER, Motive.MAY_HELP_PARTNER) else mover - 1
    if motive in (Motive.MAY_WIN, Motive.MAY_ADVANCE, Motive.MAY_HELP_PARTNER):
        tiles = list(ends_of_flip(state.after(moves[:-1]), moves[-1]))
        if motive is Motive.MAY_WIN:
            serve = [any(end.outcome and mover in end.outcome.winners for end in ends) for ends in tiles]
        else:
            serve = [any(end.progress[whose] > state.progress[whose] for end in ends) for ends in tiles]
        assert (reason.square, reason.count, reason.out_of) == (moves[-1].square, sum(serve), len(serve))
        return
    after = state.after(move for move in moves if not isinstance(move, Flip))
    changes = list(zip(state.progress, after.progress, strict=True))
    assert (motive is Motive.WINS) == bool(after.outcome and mover in after.outcome.winners)
    if motive in (Motive.LENGTHENS, Motive.WIDENS, Motive.HELPS_PARTNER):
        assert state.progress[whose] < reason.count == after.progress[whose]
    elif motive is Motive.CUTS:
        assert (reason.out_of, reason.count) in [
            change for seat, change in enumerate(changes, 1) if seat not in state.side_of(mover)
        ]
    if motive in (Motive.WINS, Motive.LENGTHENS, Motive.CUTS, Motive.CATCHES_WORKER, Motive.CATCHES_SABOTEUR):
        assert reason.square in [move.square for move in moves if isinstance(move, Turn | Catch)]


@pytest.mark.parametrize(("seats", "options"), [(2, {"extra_saboteur": True}), (4, {"teams": True})], ids=str)
def test_the_figures_in_a_pipeline_hint_are_those_of_the_rules(seats, options):
    game = [
        state for state in steps_of(PIPELINE.start(seats, options | {"length": 6}), Level.EASY) if state.die
    ]
    motives = set()
    for state in [*Random(1).sample(game, either(quick=4, thorough=25)), game[-1]]:
        advice = hint(state, 0)
        check_turn_reason(state, advice.moves, advice.reason)
        motives.add(advice.reason.motive)
    assert Motive.WINS in motives
    assert len(motives) > 2


def share_that_stays(state, move):
    kept = [state.play(replace(move, limit=limit)).stones != state.stones for limit in state.limits]
    return Fraction(sum(kept), len(kept))


@pytest.mark.parametrize(("seats", "options"), [(2, {}), (3, {}), (2, {"wobble": False})], ids=str)
def test_tribalances_odds_points_and_comparisons_are_those_of_the_rules(seats, options):
    game, rng = list(steps_of(TRIBALANCE.start(seats, options), Level.MEDIUM)), Random(1)
    for state in [*rng.sample(game, either(quick=2, thorough=12)), game[-1]]:
        odds = {move: share_that_stays(state, move) for move in state.legal_moves()}
        assert odds == {move: state.odds(move.piece, move.space) for move in odds}
        advice = hint(state, 0)
        [move] = advice.moves
        stone = state.play(replace(move, limit=state.limits[-1])).stones[-1]
        assert (advice.reason.odds, advice.reason.points) == (odds[move], stone.points)
        for other in odds:
            for better in (each for each in odds if odds[each] and each.piece == other.piece):
                if tribalance.contrast(state, other, better).edge is tribalance.Edge.PAYS_LATER:
                    assert better.space.value <= other.space.value
                    assert odds[better] <= odds[other]

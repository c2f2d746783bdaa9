"""A square is called safe only if no roll can catch there, and a risk is the share of rolls that can."""

from dataclasses import replace
from random import Random

import pytest

from bot.computer.pipeline.making_way import catching_rolls
from bot.computer.pipeline.risk import Risk, risk_to
from bot.rules.pipeline.grid import read_square
from bot.rules.pipeline.moves import Catch, End, Role, Roll
from bot.rules.pipeline.state import DIE
from bot.views.pipeline.previews import format_danger
from bot.views.table import Table
from tests.computer.exhaustive import caught_with, crowded, steps_open
from tests.computer.positions import pipeline
from tests.effort import either


def told(state, square):
    table = Table(state, ("red", "blue", "yellow", "green"))
    return format_danger(table, Role.WORKER, read_square(square)).removesuffix(" risk of being caught")


@pytest.mark.parametrize(
    ("crews", "square", "words"),
    [
        pytest.param(["A8 B8 C8", "H8 D4 G8"], "D5", "⚠️ 100%", id="beside it"),
        pytest.param(["A8 B8 C8", "H8 D4 G8"], "D7", "⚠️ 50%", id="in the open"),
        pytest.param(["A8 B8 C8", "H8 A7 G8"], "H1", "safe", id="far off"),
        pytest.param(["B4 H7 G8", "B1 A1 A2"], "B3", "⚠️ 50%", id="its own pieces step aside"),
        pytest.param(["D2 A2 B1", "H7 A1 A3"], "C2", "⚠️ 50%", id="its guard clears the way"),
        pytest.param(["D2 A2 B1", "H7 A1 H6"], "C2", "safe", id="shut in"),
        pytest.param(["D7 A1 H1", "A8 D4 H8"], "D5", "⚠️ 100%", id="it frees a corner"),
        pytest.param(
            ["B4 H7 G8", "B1 H6 A2", "H4 A1 H5"], "B3", "⚠️ up to 50%", id="an earlier rival steps aside"
        ),
    ],
)
def test_the_risk_counts_every_way_to_a_catch(crews, square, words):
    assert told(pipeline(crews), square) == words


def test_a_saboteur_may_be_sent_to_a_corner_near_by_before_its_turn():
    state = pipeline(["B2 D1 E1", "H5 H6 G8", "H4 H8 H3"])
    assert told(state, "B2") == "⚠️ up to 50%"
    assert told(pipeline(["B2 D1 E1", "H5 H6 H2", "H4 H8 H3", "G5 G8 G4"], teams=True), "B1") != "safe"


def test_nobody_catches_after_the_last_turn_of_the_game():
    state = pipeline(["D4 D5 A8", "E5 H7 H6"], rounds=10)
    assert risk_to(replace(state, mover=2, rounds_done=8), Role.WORKER) == Risk(1)
    assert risk_to(replace(state, mover=2, rounds_done=9), Role.WORKER) == Risk(0)


@pytest.mark.parametrize(
    ("seats", "options", "highest_roll"),
    [
        (2, {}, either(quick=2, thorough=6)),
        (2, {"steps": "up-to"}, either(quick=1, thorough=3)),
        (2, {"extra_saboteur": True}, either(quick=1, thorough=2)),
        (4, {"teams": True}, either(quick=2, thorough=6)),
    ],
    ids=str,
)
def test_the_rolls_that_catch_are_those_that_an_exhaustive_search_finds(seats, options, highest_roll):
    rng, answers = Random(1), set()
    for _position in range(either(quick=4, thorough=30)):
        state, pips = crowded(rng, seats, options), rng.randint(1, highest_roll)
        own = [piece for piece in state.pieces if piece.seat == 1]
        caught = {piece.role for piece in own if pips in catching_rolls(state, 2, piece)}
        assert caught == caught_with(state, pips), (state.pieces, pips)
        answers |= {piece.role in caught for piece in own if piece.role is not Role.GUARD}
    assert answers == {True, False}


def chance_with_random_help(state, victim, rng):
    """At most the true risk: before the turn that catches, everyone makes the catches and walks at random."""
    state = state.play(End())
    if state.mover == victim.seat:
        return 0
    rolls = catching_rolls(state, state.mover, victim)
    total = len(rolls)
    for pips in set(DIE) - rolls if state.mover < state.seats else ():
        turn = state.play(Roll(pips))
        while steps := steps_open(turn):
            turn = turn.play(rng.choice([step for step in steps if isinstance(step, Catch)] or steps))
        total += chance_with_random_help(turn, victim, rng)
    return total / len(DIE)


@pytest.mark.parametrize(("seats", "options"), [(3, {}), (4, {}), (4, {"teams": True})], ids=str)
def test_with_more_rivals_no_play_does_better_than_the_figure(seats, options):
    rng, by_later_seats = Random(2), 0
    for _position in range(either(quick=3, thorough=30)):
        state = crowded(rng, seats, options)
        for victim in state.pieces[:2]:
            risk, least = risk_to(state, victim.role), chance_with_random_help(state, victim, rng)
            assert least <= risk.chance + 1e-9
            assert not risk.is_exact or least == pytest.approx(risk.chance)
            by_later_seats += least > len(catching_rolls(state, 2, victim)) / len(DIE)
    assert by_later_seats

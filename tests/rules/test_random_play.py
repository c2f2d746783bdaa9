"""What holds in every game and variant, checked over seeded random play."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bot.rules.contract import Leave, advance
from bot.rules.errors import Fault, IllegalMove
from bot.rules.record import Record
from tests.drivers.registry import DRIVERS, driver_of
from tests.effort import either

VARIANTS = [(game, *variant) for game in DRIVERS for variant in game.variants]
SEEDS = range(either(quick=2, thorough=4))
MOST_STEPS = 1000
LEAVING_CHANCE = 0.02


@cache
def random_game(variant, seed):
    """The record and every position. In games with an odd seed, people also leave."""
    game, seats, options = VARIANTS[variant]
    rng, log, states = Random(seed), [], [game.rules.start(seats, options)]
    while not (state := states[-1]).outcome and len(log) < MOST_STEPS:
        if seed % 2 and rng.random() < LEAVING_CHANCE:
            move = Leave(rng.choice(list(state.seats_after(1))), timed_out=rng.random() < 0.5)
        else:
            move = state.with_chance(rng.choice(state.legal_moves()), rng)
        log.append(str(move))
        states.append(state.play(move))
    return Record(game.name, seats, options, tuple(log)), states


@pytest.fixture(params=range(len(VARIANTS)), ids=[" ".join(map(str, variant)) for variant in VARIANTS])
def games(request):
    return [random_game(request.param, seed) for seed in SEEDS]


def test_every_game_ends_with_winners_who_have_not_left(games):
    for record, states in games:
        last = states[-1]
        assert last.outcome.winners or driver_of(record.game).can_draw
        assert last.left.isdisjoint(last.outcome.winners)
        assert (last.to_move, list(last.legal_moves()), last.forced_move()) == (None, [], None)


def test_nothing_follows_the_end(games):
    for _record, states in games:
        with pytest.raises(IllegalMove) as refusal:
            states[-1].play(Leave(next(states[-1].seats_after(1))))
        assert refusal.value.reason is Fault.GAME_OVER


def test_the_turn_is_never_with_someone_who_left(games):
    for _record, states in games:
        assert all(state.to_move in set(state.all_seats) - state.left for state in states[:-1])


def test_pieces_are_conserved(games):
    for record, states in games:
        for before, state in pairwise(states):
            driver_of(record.game).check_conserved(before, state)


def test_every_legal_move_plays_and_every_other_is_refused(games):
    rng = Random(0)
    game = driver_of(games[0][0].game)
    conceivable = list(map(game.rules.parse, game.conceivable_steps))
    for _record, states in games:
        for state in rng.choices(states, k=5):
            accepted = [move for move in conceivable if is_accepted(state, state.with_chance(move, rng))]
            assert Counter(accepted) == Counter(state.legal_moves())


def is_accepted(state, move):
    try:
        state.play(move)
    except IllegalMove:
        return False
    return True


def test_entries_parse_back(games):
    for record, _states in games:
        assert tuple(str(driver_of(record.game).rules.parse(entry)) for entry in record.log) == record.log


def test_a_record_replays_to_the_same_positions(games):
    for record, states in games:
        assert list(Record.from_json(record.to_json()).positions()) == states


def test_advancing_draws_chance_and_stops_at_the_next_choice(games):
    rng = Random(0)
    for _record, states in games:
        for state in states[:-1:10]:
            following, entries = advance(state, [state.legal_moves()[-1]], rng)
            assert following.forced_move() is None
            for entry in entries:
                state = state.play(entry)
            assert state == following

"""What holds in every game and variant, checked over seeded random play."""

from collections import Counter
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from bot.rules.contract import Leave, advance
from bot.rules.errors import Fault, IllegalMove
from bot.rules.games import GAMES
from bot.rules.pipeline.grid import CORNERS, NAMES
from bot.rules.pipeline.moves import Role
from bot.rules.record import Record
from bot.rules.tribalance.board import SPACES
from bot.rules.tribalance.game import HANDS

VARIANTS = [
    ("tribalance", 2, {}),
    ("tribalance", 3, {}),
    ("tribalance", 2, {"wobble": False}),
    ("tribalance", 3, {"wobble": False}),
    ("pipeline", 2, {"rounds": 10}),
    ("pipeline", 3, {"rounds": 10, "length": 4}),
    ("pipeline", 4, {"rounds": 10, "goal": "across"}),
    ("pipeline", 4, {"rounds": 10, "teams": True, "length": 4}),
    ("pipeline", 2, {"rounds": 10, "extra_saboteur": True, "steps": "up-to"}),
]
SEEDS = range(4)
MOST_STEPS = 1000
LEAVING_CHANCE = 0.02

CONCEIVABLE = {
    "tribalance": [f"place {piece} {space}" for piece, space in product(range(7), SPACES)],
    "pipeline": [
        "roll",
        "end",
        *(f"{verb} {role} {square}" for verb, role, square in product(("place", "move"), Role, NAMES)),
        *(f"flip {square}" for square in NAMES),
        *(f"turn {square} {quarters}" for square, quarters in product(NAMES, range(5))),
        *(f"catch {role} {square} {NAMES[corner]}" for role, square, corner in product(Role, NAMES, CORNERS)),
    ],
}


@cache
def random_game(variant, seed):
    """The record and every position. In games with an odd seed, people also leave."""
    name, seats, options = VARIANTS[variant]
    rng, log, states = Random(seed), [], [GAMES[name].start(seats, options)]
    while not (state := states[-1]).outcome and len(log) < MOST_STEPS:
        if seed % 2 and rng.random() < LEAVING_CHANCE:
            move = Leave(rng.choice(list(state.seats_after(1))), timed_out=rng.random() < 0.5)
        else:
            move = state.with_chance(rng.choice(state.legal_moves()), rng)
        log.append(str(move))
        states.append(state.play(move))
    return Record(name, seats, options, tuple(log)), states


@pytest.fixture(params=range(len(VARIANTS)), ids=[" ".join(map(str, variant)) for variant in VARIANTS])
def games(request):
    return [random_game(request.param, seed) for seed in SEEDS]


def test_every_game_ends_with_winners_who_have_not_left(games):
    for _record, states in games:
        last = states[-1]
        assert last.outcome.winners
        assert last.left.isdisjoint(last.outcome.winners)
        assert (last.to_move, list(last.legal_moves()), last.forced_move()) == (None, [], None)


def test_nothing_follows_the_end(games):
    for _record, states in games:
        with pytest.raises(IllegalMove) as refusal:
            states[-1].play(Leave(states[-1].outcome.winners[0]))
        assert refusal.value.reason is Fault.GAME_OVER


def test_the_turn_is_never_with_someone_who_left(games):
    for _record, states in games:
        assert all(state.to_move in set(state.all_seats) - state.left for state in states[:-1])


def test_pieces_are_conserved(games):
    for record, states in games:
        check = tribalance_is_whole if record.game == "tribalance" else pipeline_is_whole
        for before, state in pairwise(states):
            check(before, state)


def tribalance_is_whole(before, state):
    for seat in state.all_seats:
        placed = [stone.piece for stone in state.stones if stone.seat == seat]
        assert sorted([*placed, *state.hand(seat)]) == list(HANDS[state.seats])
    assert state.stones[: len(before.stones)] == before.stones
    assert len(state.stones) + len(state.free_spaces) == len(SPACES)
    for corner, load in enumerate(state.loads):
        assert load == sum(stone.piece * stone.space.levers[corner] for stone in state.stones)


def pipeline_is_whole(before, state):
    standing = Counter((piece.seat, piece.role) for piece in state.pieces)
    if not state.outcome:
        complete = Counter(product(state.seats_after(1), state.variant.roles))
        assert standing <= complete if state.setting_up else standing == complete
    assert len(state.occupied) == len(state.pieces)
    assert sum(map(bool, state.tiles)) + len(state.unfound_tiles) == len(NAMES)
    assert all(now.number == was.number for was, now in zip(before.tiles, state.tiles, strict=True) if was)
    assert state.scores == state.progress_with(state.tiles)


def test_every_legal_move_plays_and_every_other_is_refused(games):
    rng = Random(0)
    game = GAMES[games[0][0].game]
    conceivable = list(map(game.parse, CONCEIVABLE[game.name]))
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
        assert tuple(str(GAMES[record.game].parse(entry)) for entry in record.log) == record.log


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

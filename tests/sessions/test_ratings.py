from random import Random

import pytest

from bot.rules.contract import Leave, advance
from bot.rules.games import GAMES
from bot.sessions.standings.ratings import NEWCOMER, Rating, points, rate
from data.results import Placing


def finished(game, seats, seed, **options):
    rng, state = Random(seed), GAMES[game].start(seats, options)
    while not state.outcome:
        state, _entries = advance(state, [rng.choice(state.legal_moves())], rng)
    return state


def rated(state, before):
    winners = () if state.outcome.is_draw else state.outcome.winners
    placings = [
        Placing(seat, seat, state.side_of(seat)[0], place, seat in state.left, seat in winners, *[None] * 4)
        for seat, place in enumerate(state.places, 1)
    ]
    return rate(placings, before)


@pytest.mark.parametrize("seed", range(30))
def test_a_sole_winner_never_loses_rating_and_a_sole_last_never_gains(seed):
    rng = Random(seed)
    state = finished("tribalance", rng.choice([2, 3]), seed)
    before = [Rating(rng.uniform(10, 40), rng.uniform(1, 8), 3, 1) for _seat in state.all_seats]
    ranks = state.places
    for rank, old, new in zip(ranks, before, rated(state, before), strict=True):
        assert (new.games, new.wins) == (4, 1 + (rank == 1 and not state.outcome.is_draw))
        if ranks.count(rank) == 1 and rank in (1, max(ranks)):
            assert new.mu > old.mu if rank == 1 else new.mu < old.mu


def test_someone_who_left_comes_last_whatever_their_score():
    game = GAMES["tribalance"]
    state = game.start(3).play(game.parse("place 5 D2 8")).play(Leave(1))
    for _fall in range(12):
        state = state.play(game.parse("place 5 A1 8"))
    assert state.scores[0] > max(state.scores[1:])
    assert state.places == (3, 1, 1)


def test_leaving_is_a_loss_even_if_the_partner_wins():
    state = GAMES["pipeline"].start(4, {"teams": True}).play(Leave(1)).play(Leave(2)).play(Leave(4))
    assert [points(rating) > points(NEWCOMER) for rating in rated(state, [NEWCOMER] * 4)] == [
        False,
        False,
        True,
        False,
    ]

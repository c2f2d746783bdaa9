"""Sessions in random positions, with the longest names and numbers that Discord can give them."""

from functools import cache
from math import inf
from random import Random

from bot.rules.contract import advance
from bot.sessions.games.session import Player, Session, colours_of
from bot.sessions.places import Place
from bot.sessions.times import DAY
from tests.drivers.registry import DRIVERS
from tests.effort import either

VARIANTS = [(game, *variant) for game in DRIVERS for variant in game.widest_variants]
LONG_ID = 9_000_000_000_000_000_000
_FEWEST_POSITIONS = 120
_LONGEST_LOG = either(quick=600, thorough=inf)
"""Played at random, Pipeline goes on for thousands of steps after its board has filled up."""


def session_at(game, state, log=(), options=None):
    colours = colours_of(game.name)[: state.seats]
    return Session(
        id=999_999_999,
        game=game.name,
        place=Place(LONG_ID, LONG_ID),
        options=options or {},
        assist=game.has_assist,
        clock=DAY,
        shuffle=False,
        players=tuple(
            Player(user_id=LONG_ID + seat, colour=colour) for seat, colour in enumerate(colours, 1)
        ),
        log=tuple(log),
        unrated="assist",
        deadline=2e9,
        began_at=1.9e9,
        position=state,
    )


def random_sessions(game, seats, options, count, seed=1):
    """So many running positions from random games."""
    return Random(seed).sample(_played_through(game, seats, tuple(options.items())), count)


@cache
def _played_through(game, seats, option_items):
    rng, options, found = Random(1), dict(option_items), []
    while len(found) < _FEWEST_POSITIONS:
        state, log = game.rules.start(seats, options), []
        while not state.outcome and len(log) < _LONGEST_LOG:
            found.append(session_at(game, state, log, options))
            state, entries = advance(state, [rng.choice(state.legal_moves())], rng)
            log += map(str, entries)
    return found

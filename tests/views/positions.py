"""Sessions in random positions, with the longest names and numbers that Discord can give them."""

from random import Random

from bot.rules.contract import advance
from bot.sessions.clock import DAY
from bot.sessions.games.session import Player, Session, colours_of
from bot.sessions.places import Place
from tests.drivers.registry import DRIVERS

VARIANTS = [(game, *variant) for game in DRIVERS for variant in game.widest_variants]
LONG_ID = 9_000_000_000_000_000_000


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
    """About so many running positions, from the openings to the ends of random games."""
    rng, found = Random(seed), []
    while len(found) < 4 * count:
        state, log = game.rules.start(seats, options), []
        while not state.outcome:
            found.append(session_at(game, state, log, options))
            state, entries = advance(state, [rng.choice(state.legal_moves())], rng)
            log += map(str, entries)
    return rng.sample(found, count)

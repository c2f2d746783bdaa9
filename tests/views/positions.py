"""Sessions in random positions, with the longest names and numbers that Discord can give them."""

from random import Random

from bot.rules.contract import advance
from bot.rules.games import GAMES
from bot.sessions.clock import DAY
from bot.sessions.games.session import Player, Session, colours_of

VARIANTS = [
    ("tribalance", 2, {}),
    ("tribalance", 3, {"wobble": False}),
    ("pipeline", 2, {}),
    ("pipeline", 3, {"goal": "across"}),
    ("pipeline", 4, {"steps": "up-to", "length": 32}),
    ("pipeline", 4, {"teams": True}),
    ("pipeline", 2, {"extra_saboteur": True, "steps": "up-to"}),
]
LONG_ID = 9_000_000_000_000_000_000


def session_at(game, state, log=(), options=None):
    colours = colours_of(game)[: state.seats]
    return Session(
        id=999_999_999,
        game=game,
        guild_id=LONG_ID,
        channel_id=LONG_ID,
        options=options or {},
        assist=game == "tribalance",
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
        state, log = GAMES[game].start(seats, options), []
        while not state.outcome:
            found.append(session_at(game, state, log, options))
            state, entries = advance(state, [rng.choice(state.legal_moves())], rng)
            log += map(str, entries)
    return rng.sample(found, count)

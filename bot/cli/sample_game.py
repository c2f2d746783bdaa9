"""A game that is never stored, for `doctor` to show."""

import time
from random import Random

from bot.rules.contract import advance
from bot.rules.games import GAMES
from bot.sessions.games.session import COLOURS, Player, Session
from bot.sessions.places import Place
from bot.sessions.times import NO_CLOCK

_GAME = "tribalance"
_SEATS = 2


def sample_game(place: Place, user_id: int, *, moves: int) -> Session:
    """One user has both seats. The game's number is 0, so its buttons lead to no real game."""
    state, log = GAMES[_GAME].start(_SEATS), []
    for _move in range(moves):
        state, played = advance(state, state.legal_moves()[:1], Random(0))
        log += [str(move) for move in played]
    return Session(
        game=_GAME,
        place=place,
        options={},
        assist=False,
        clock=NO_CLOCK,
        shuffle=False,
        players=tuple(Player(user_id=user_id, colour=colour) for colour in COLOURS[:_SEATS]),
        log=tuple(log),
        began_at=time.time(),
        position=state,
    )

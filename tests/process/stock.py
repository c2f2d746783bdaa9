"""Games put straight into a database, through the same code that the bot uses."""

import time
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

from bot.computer.workers import Workers
from bot.rules.pipeline.moves import Flip
from bot.sessions.games.lobby import StartRequest
from bot.sessions.places import Caller, Place
from bot.sessions.services import Services
from bot.sessions.times import TimeSource
from data.database import Database
from data.places import Shards
from tests.drivers.typed import typable_moves


def people_at(place):
    return 10**17 + 2 * place.channel_id, 10**17 + 2 * place.channel_id + 1


def any_step(state, rng):
    """A random step that one command can make. Flips come first, so that Pipeline's boards fill up."""
    moves = typable_moves(state)
    return rng.choice([move for move in moves if isinstance(move, Flip)] or moves)


@asynccontextmanager
async def open_services(path, public_url=None):
    database, workers = await Database.open(path), Workers()
    try:
        yield Services(database, TimeSource(time.time), Random(0), Shards(), workers, public_url)
    finally:
        workers.close()
        await database.close()


async def begin_game(services, place, request):
    first, second = (Caller(user_id, Place(place.guild_id, place.channel_id)) for user_id in people_at(place))
    session = await services.lobbies.open(first, replace(request, shuffle=False))
    if session.is_lobby:
        await services.lobbies.join(second, session.id)
        session = await services.lobbies.begin(first, session.id)
    return session


async def finish_game(services, place, game="tribalance", seed=0):
    session, rng = await begin_game(services, place, StartRequest(game)), Random(seed)
    while not session.is_over:
        session = await services.play.commit(session, [any_step(session.state, rng)])
    return session

"""Short finished games, made through the bot's own services."""

from dataclasses import replace
from random import Random

from bot.rules.contract import Leave, advance
from bot.sessions.games.lobby import StartRequest
from bot.sessions.places import Caller, Place
from tests.data.files import query
from tests.process.stock import any_step

HERE = Place(1, 10)
MANAGER = Caller(99, HERE, manages_server=True)


async def begin(services, request, user_ids, place=HERE):
    host, *others = (Caller(user_id, place) for user_id in user_ids)
    session = await services.lobbies.open(host, replace(request, shuffle=False))
    for caller in others:
        session = await services.lobbies.join(caller, session.id)
    if session.is_lobby:
        await services.lobbies.begin(host, session.id)
    return await services.store.get(session.id)


async def finish(services, session, entries):
    """In one transaction. The entries have their chance drawn."""
    state = session.state
    for entry in entries:
        state = state.play(entry)
    return await services.store.save(session, services.play.played(session, state, entries))


async def short_game(services, user_ids, seed=0, request=None, *, loser=None, place=HERE):
    """After two turns each `loser` resigns. Without one, chance decides how the game goes on and ends."""
    session = await begin(services, request or StartRequest("tribalance"), user_ids, place)
    state, entries, rng = session.state, [], Random(seed)
    resigning = 0.1 if session.game == "tribalance" else 1
    while not state.outcome:
        move = any_step(state, rng)
        if min(state.turns_taken) >= 2 and (loser or rng.random() < resigning):
            move = Leave(loser or rng.choice(list(state.seats_after(1))))
        state, new = advance(state, [move], rng)
        entries += new
    return await finish(services, session, entries)


def standings_in(path):
    """All that follows from the games, by user id, since two databases number their people differently."""
    person = "JOIN people ON people.id = person_id"
    return {
        "ratings": sorted(
            query(path, f"SELECT user_id, game, season, mu, sigma, games, wins FROM ratings {person}")
        ),
        "lists": sorted(query(path, f"SELECT user_id, game, season, board, value FROM standings {person}")),
        "changes": query(
            path,
            f"SELECT user_id, rating_before, rating_after FROM results {person}"
            " WHERE rating_after IS NOT NULL ORDER BY results.id",
        ),
    }

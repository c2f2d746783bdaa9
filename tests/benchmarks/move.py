"""The CPU time of a whole move through the real process, turn about with the peer's picture alone."""

import asyncio
from collections import Counter
from itertools import count
from random import Random
from time import process_time

from bot.rules.games import GAMES
from tests.benchmarks.peer import peer_renderer
from tests.benchmarks.rig import against, cpu_seconds, hosting
from tests.process.stand_in import places
from tests.process.table import Table

ROUNDS = 15
MOVES_A_ROUND = 40
WARM_UP_MOVES = 300
_SETTLING_SECONDS = 0.1


def measure():
    return asyncio.run(_measure(peer_renderer()))


async def _measure(peer):
    seconds, positions = Counter(), count()
    async with hosting(places(len(GAMES))) as host:
        bot = await host.start()
        tables = [
            Table(host, place, Random(1), game)
            for place, game in zip(host.discord.places, GAMES, strict=True)
        ]

        async def cost_of(table, moves):
            before = cpu_seconds(bot)
            for _ in range(moves):
                await table.play()
            # The old board is deleted after the new one is up.
            await asyncio.sleep(_SETTLING_SECONDS)
            return cpu_seconds(bot) - before

        for table in tables:
            await cost_of(table, WARM_UP_MOVES)
        for _ in range(ROUNDS):
            for table in tables:
                seconds[table.game] += await cost_of(table, MOVES_A_ROUND)
            before = process_time()
            for _ in range(MOVES_A_ROUND):
                peer(next(positions))
            seconds["peer"] += process_time() - before

    moves = ROUNDS * MOVES_A_ROUND
    lines = [
        f"A whole move: mean CPU time of {moves} typed moves, with their games' lobbies and results",
        f"  {'the peer, picture alone':26}{seconds['peer'] / moves * 1000:5.1f} ms",
    ]
    for game in GAMES:
        ratio = seconds[game] / seconds["peer"]
        verdict = against("under 1", ratio < 1)
        lines.append(f"  {game:26}{seconds[game] / moves * 1000:5.1f} ms  {ratio:.2f} × peer {verdict}")
    return lines

"""The CPU time and the requests of a whole move in the real process, turn about with the peer's picture."""

import asyncio
import json
import signal
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from itertools import count, cycle
from random import Random
from time import process_time

import aiohttp

from bot.demo import free_address
from bot.rules.games import GAMES
from tests.benchmarks.peer import peer_renderer
from tests.benchmarks.rig import against, cpu_seconds, hosting, open_pages, stock_running_games
from tests.benchmarks.ways import OnThePage, Tapping, Typing
from tests.process.costs import PARTS
from tests.process.stand_in import places, until
from tests.process.stock import open_services, people_at
from tests.web.players import issue_link

ROUNDS = 8
WARM_UP_ROUNDS = 4
TABLES = 25
"""Of each game and way. They take turns, so that no position is still among the recent pictures by luck."""
_TARGETS = {"typed": 0.55, "tapped": 0.8, "on the page": 0.6}
_OUTSIDE_THE_LIMIT = ("/interactions/", "/webhooks/")
_UNSETTLED = (
    "SELECT 1 FROM deliveries WHERE behind_since IS NOT NULL"
    " UNION ALL SELECT 1 FROM timers WHERE kind = 'old_message'"
)


def measure():
    return asyncio.run(_measure(peer_renderer()))


async def _measure(peer):
    totals, peers_seconds, positions = defaultdict(Counter), 0, count()
    async with hosting(places(TABLES * len(GAMES) * len(_TARGETS))) as host, AsyncExitStack() as stack:
        bot, groups = await _set_up(host, stack)
        for tables in [*groups.values()] * WARM_UP_ROUNDS:
            await _cost_of_a_move_each(host, bot, tables)
        for _ in range(ROUNDS):
            for name, tables in groups.items():
                totals[name] += await _cost_of_a_move_each(host, bot, tables)
            before = process_time()
            for _ in range(TABLES):
                peer(next(positions))
            peers_seconds += process_time() - before
        assert not bot.complaints(), bot.output

    moves = ROUNDS * TABLES
    lines = [
        f"A whole move: means of {moves} moves, with their games' lobbies and results",
        f"  {'':24}{'CPU time':>9}  × peer  taps  pictures  requests  of which limited",
        f"  {'the peer, picture alone':24}{peers_seconds / moves * 1000:6.1f} ms",
    ]
    for (game, way), total in totals.items():
        ratio, mean = total["seconds"] / peers_seconds, {key: total[key] / moves for key in total}
        lines.append(
            f"  {f'{game}, {way}':24}{mean['seconds'] * 1000:6.1f} ms{ratio:8.2f}{mean['taps']:6.1f}"
            f"{mean['pictures']:10.2f}{mean['requests']:10.2f}{mean.get('limited', 0):18.2f}"
            f"  {against(f'at most {_TARGETS[way]}', ratio <= _TARGETS[way])}"
        )
    lines.append(f"  {'of which, in ms':24}{''.join(f'{part:>10}' for part in PARTS)}  trips to SQLite")
    for (game, way), total in totals.items():
        parts = "".join(f"{total[part] / moves * 1000:10.1f}" for part in PARTS)
        lines.append(f"  {f'{game}, {way}':24}{parts}{total['trips'] / moves:17.1f}")
    return lines


async def _set_up(host, stack):
    bind, rng, groups = free_address(), Random(1), defaultdict(list)
    http = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
    requests = await stock_running_games(host, len(host.discord.places), computers=False)
    async with open_services(host.database, f"http://{bind}") as services:
        links = {}
        for place in requests:
            session = await services.store.get(host.ledger.latest_at(place).id)
            links[place] = [await issue_link(services, session, each) for each in people_at(place)]
    bot = await host.start(PUBLIC_URL=f"http://{bind}", WEB_BIND=bind, REPORT_COSTS_IN=str(_costs_file(host)))
    for (place, request), way in zip(requests.items(), cycle(_TARGETS)):
        if way == "on the page":
            table = OnThePage(host, place, rng, request.game, await open_pages(stack, http, links[place]))
        else:
            table = (Typing if way == "typed" else Tapping)(host, place, rng, request.game)
            await table.ask_for_board()
        groups[request.game, way].append(table)
    return bot, dict(sorted(groups.items()))


async def _cost_of_a_move_each(host, bot, tables):
    """Until every channel shows the move and has lost its old board."""

    async def readings():
        calls, costs = host.discord.calls, _costs_file(host)
        costs.unlink(missing_ok=True)
        bot.child.send_signal(signal.SIGUSR1)
        await until(costs.exists)
        return Counter(
            json.loads(costs.read_text()),
            seconds=cpu_seconds(bot),
            requests=len(calls),
            limited=sum(not call.path.startswith(_OUTSIDE_THE_LIMIT) for call in calls),
        )

    before = await readings()
    taps = sum([await table.move() for table in tables])
    await until(lambda: not host.ledger.rows(_UNSETTLED))
    return await readings() - before + Counter(taps=taps)


def _costs_file(host):
    return host.database.with_name("costs")

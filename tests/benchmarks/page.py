"""500 open pages on 100 games: how soon a tap shows its picture, what is sent, and memory."""

import asyncio
import time
from contextlib import AsyncExitStack
from random import Random
from statistics import median, quantiles

import aiohttp

from bot.demo import free_address
from tests.benchmarks.rig import against, hosting, megabytes, open_pages, stock_running_games
from tests.process.stand_in import places
from tests.process.stock import open_services
from tests.web.players import issue_link, tap_once

GAMES = 100
PAGES_A_GAME = 5
TAPS_A_SECOND = 8
SECONDS = 60
_WARM_UP_SECONDS = 15
_WATCHERS = 3 * 10**17


def measure():
    return asyncio.run(_measure())


async def _measure():
    bind, rng = free_address(), Random(1)
    async with hosting(places(GAMES)) as host, AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        await stock_running_games(host, GAMES)
        links = await _links(host, f"http://{bind}")
        bot = await host.start(PUBLIC_URL=f"http://{bind}", WEB_BIND=bind)
        tables = [(game, await open_pages(stack, http, addresses)) for game, addresses in links]
        await _play(tables, _WARM_UP_SECONDS, rng)
        for _game, pages in tables:
            for page in pages:
                page.heard.clear()
        delays = [each * 1000 for each in await _play(tables, SECONDS, rng)]
        sent = [each for _game, pages in tables for page in pages for each in page.heard]
        peak = megabytes(bot, peak=True)
        assert not bot.complaints(), bot.output

    slow = quantiles(delays, n=20)[-1]
    return [
        f"The page: {GAMES * PAGES_A_GAME} open on {GAMES} games, {len(delays)} taps in {SECONDS} s",
        f"  a tap until its picture: median {median(delays):.0f} ms, 95th percentile {slow:.0f} ms"
        f" {against('within 100', slow <= 100)}",
        f"  sent to pages: {sum(map(len, sent)) / 10**6:.1f} MB",
        f"  main process's peak: {peak:.0f} MB {against('under 250', peak < 250)}",
    ]


async def _links(host, public_url):
    """For each game, its players' links and then its watchers'."""
    links = []
    async with open_services(host.database, public_url) as services:
        for game_id in range(1, GAMES + 1):
            session = await services.store.get(game_id)
            people = [player.user_id for player in session.players if player.user_id]
            people += [_WATCHERS + PAGES_A_GAME * game_id + each for each in range(PAGES_A_GAME)]
            links.append(
                (session.game, [await issue_link(services, session, each) for each in people[:PAGES_A_GAME]])
            )
    return links


async def _play(tables, seconds, rng):
    """Taps come at random moments, whether or not the earlier ones have been answered."""
    free, delays = list(tables), []

    async def tap():
        game, pages = table = free.pop(rng.randrange(len(free)))
        for page in pages:
            if (delay := await tap_once(page, game, rng)) is not None:
                delays.append(delay)
                break
        free.append(table)

    started = time.monotonic()
    async with asyncio.TaskGroup() as taps:
        for moment in sorted(rng.uniform(0, seconds) for _ in range(TAPS_A_SECOND * seconds)):
            await asyncio.sleep(started + moment - time.monotonic())
            taps.create_task(tap())
    return delays

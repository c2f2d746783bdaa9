"""A phone on a slow line: how soon it answers and moves, what it is sent, and how smoothly it plays."""

import asyncio
import os
from contextlib import AsyncExitStack
from operator import sub
from random import Random
from statistics import median

import aiohttp
from playwright.async_api import async_playwright

from bot.demo import free_address
from tests.benchmarks.rig import against, hosting, open_pages, stock_running_games
from tests.demo.browser import CHROMIUM, QUIET
from tests.process.stand_in import places
from tests.process.stock import open_services, people_at
from tests.web.phone import SMALL_PHONE, Phone
from tests.web.players import NO_MOVES, issue_link, tap_once
from tests.web.relay import relaying
from tests.web.thumbs import thumb_for

ROUND_TRIP_SECONDS = 0.15
BITS_A_SECOND = 1_600_000
SLOWER_CPU = 4
ROUNDS = 6
_GAMES = 2
_STOPWATCH = """
    window.times = {felt: [], begun: [], frames: 0, playedMs: 0};
    const afterPaint = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
    let touchedAt, tappedAt, playingSince;
    addEventListener("pointerdown", (event) => { touchedAt = event.timeStamp }, true);
    addEventListener("click", (event) => { tappedAt = event.timeStamp }, true);
    const count = () => { if (playingSince) { times.frames += 1; requestAnimationFrame(count) } };
    new MutationObserver((changes) => {
        const table = document.getElementById("table");
        if (!table) return;
        if (touchedAt && changes.some(({target}) => target.closest("#stage"))) {
            const from = touchedAt;
            afterPaint((now) => times.felt.push(now - from));
        }
        touchedAt = undefined;
        const isPlaying = table.classList.contains("playing");
        if (!table.hidden && !times.shown) afterPaint((now) => { times.shown ??= now });
        if (isPlaying && !playingSince) {
            const from = tappedAt;
            if (from) afterPaint((now) => times.begun.push(now - from));
            playingSince = performance.now();
            requestAnimationFrame(count);
        } else if (!isPlaying && playingSince) {
            times.playedMs += performance.now() - playingSince;
            playingSince = undefined;
        }
        if (isPlaying || table.getAttribute("aria-busy") === "false") tappedAt = undefined;
    }).observe(document, {subtree: true, attributes: true});
"""
_REPEAT = """async () => {
    document.getElementById("again").click();
    do await new Promise((resolve) => setTimeout(resolve, 200));
    while (document.querySelector("[aria-busy=true]"));
}"""


def measure():
    return asyncio.run(_measure())


async def _measure():
    bind, lines = free_address(), []
    async with hosting(places(_GAMES)) as host, AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession())
        relay = await stack.enter_async_context(relaying(bind, ROUND_TRIP_SECONDS, BITS_A_SECOND))
        playwright = await stack.enter_async_context(async_playwright())
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, "--disable-gpu"])
        stack.push_async_callback(browser.close)
        links = {}
        requests = await stock_running_games(host, _GAMES, computers=False)
        async with open_services(host.database, f"http://{bind}") as services:
            for place, request in requests.items():
                session = await services.store.get(host.ledger.latest_at(place).id)
                links[request.game] = [await issue_link(services, session, each) for each in people_at(place)]
        await host.start(PUBLIC_URL=f"http://{bind}", WEB_BIND=bind)
        for game, (mine, theirs) in links.items():
            [rival] = await open_pages(stack, http, [theirs])
            lines += await _play(game, browser, relay, mine, rival)
    line = f"{ROUND_TRIP_SECONDS * 1000:.0f} ms and {BITS_A_SECOND / 10**6} Mbit/s"
    return [f"A phone at {line}, with a load average of {os.getloadavg()[0]:.1f}", *lines]


async def _play(game, browser, relay, address, rival):
    page = await browser.new_page(**SMALL_PHONE, device_scale_factor=2)
    await page.add_init_script(_STOPWATCH)
    phone, rng, before = Phone(page, has_touch=True), Random(1), relay.bytes_down
    await page.goto(relay.link(address))
    await phone.rests()
    first_bytes, rounds = relay.bytes_down - before, []

    async def play_round():
        """Returns the bytes for every two moves. A step of a turn is a move."""
        before, moves = relay.bytes_down, 0
        while await phone.is_my_turn():
            position = rival.screen["position"]
            await phone.tap(
                thumb_for(game)([each for each in await phone.labels() if each not in NO_MOVES], rng)
            )
            moves += rival.screen["position"] != position
        await rival.until(lambda: rival.screen["isMyTurn"] or rival.screen["layout"] != "game")
        while rival.screen["isMyTurn"]:
            position = rival.screen["position"]
            await tap_once(rival, game, rng)
            moves += rival.screen["position"] != position
            await asyncio.sleep(2 * ROUND_TRIP_SECONDS)
        await page.locator(".me[aria-current=true], #table.study").wait_for()
        await phone.rests()
        return [2 * (relay.bytes_down - before) / moves / 1000] if moves else []

    for _round in range(ROUNDS):
        rounds += await play_round()
    times = await page.evaluate("times")
    chromium = await page.context.new_cdp_session(page)
    await chromium.send("Performance.enable", {"timeDomain": "threadTicks"})
    processes = await browser.new_browser_cdp_session()

    async def repeat():
        """Returns the frames a second, and for a frame the CPU time of the page's thread and of drawing."""

        async def readings():
            metrics = {
                each["name"]: each["value"]
                for each in (await chromium.send("Performance.getMetrics"))["metrics"]
            }
            running = (await processes.send("SystemInfo.getProcessInfo"))["processInfo"]
            drawing = sum(each["cpuTime"] for each in running if each["type"] == "GPU")
            return [*await page.evaluate("[times.frames, times.playedMs]"), metrics["TaskDuration"], drawing]

        before = await readings()
        for _time in range(2):
            await page.evaluate(_REPEAT)
        frames, played_ms, thread, drawing = map(sub, await readings(), before)
        return 1000 * frames / played_ms, 1000 * thread / frames, 1000 * drawing / frames

    full_rate, thread_ms, drawing_ms = await repeat()
    await chromium.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER_CPU})
    rate, *_costs = await repeat()
    await page.close()
    assert not phone.errors, phone.errors

    felt, begun, shown = median(times["felt"]), median(times["begun"]), times["shown"] / 1000
    return [
        f"  {game}",
        f"    first board: {shown:.2f} s, {first_bytes / 1000:.0f} KB {against('within 3 s', shown <= 3)}",
        f"    a tap is felt: median {felt:.0f} ms, most {max(times['felt']):.0f} of {len(times['felt'])}"
        f" {against('within 50', felt <= 50)}",
        f"    a move begins: median {begun:.0f} ms, most {max(times['begun']):.0f} of {len(times['begun'])}"
        f" {against('within 300', begun <= 300)}",
        f"    two moves, round by round: {', '.join(f'{each:.0f}' for each in rounds)} KB"
        f" {against('at most 30 once the parts are loaded', max(rounds[len(rounds) // 2 :]) <= 30)}",
        f"    {full_rate:.0f} frames a second, each {thread_ms:.1f} ms of CPU in the page"
        f" and {drawing_ms:.1f} ms to draw",
        f"    with the CPU {SLOWER_CPU} times slower: {rate:.0f} frames a second {against('50', rate >= 50)}",
    ]

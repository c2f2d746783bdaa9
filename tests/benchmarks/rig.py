"""What the benchmarks of the real process share: a stocked host, and readings from /proc."""

import os
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.computer.levels import Level
from bot.rules.contract import advance
from bot.rules.games import GAMES
from bot.sessions.games.lobby import StartRequest
from tests.process.host import Host
from tests.process.stand_in import StandIn
from tests.process.stock import any_step, begin_game, open_services
from tests.web.sockets import Socket

_DEEPEST = {"tribalance": 20, "pipeline": 300}
_GAMES_PER_COMPUTER = 20
_POSITIONS = 250


@asynccontextmanager
async def hosting(channels):
    with TemporaryDirectory() as folder:
        async with StandIn(channels) as discord, Host(discord, Path(folder)) as host:
            yield host


async def stock_running_games(host, count, *, computers=True):
    """Both games in turn, at random depths, one in twenty of each against the hard computer."""
    requests = {}
    async with open_services(host.database) as services:
        for number, place in enumerate(host.discord.places[:count]):
            pair, kind = divmod(number, len(_DEEPEST))
            game = list(_DEEPEST)[kind]
            has_computer = computers and not pair % _GAMES_PER_COMPUTER
            requests[place] = StartRequest(game, computer=Level.HARD if has_computer else None)
            session = await begin_game(services, place, requests[place])
            position, log = _midgame(game, seed=pair % _POSITIONS)
            session = await services.store.save(session, replace(session, position=position, log=log))
            await services.deliveries.note_shown(await services.store.get(session.id), None)
    return requests


@cache
def _midgame(game, seed):
    """A position with seat 1 to move, who is always a person, and the log that leads to it."""
    rng = Random(seed)
    state, log, depth = GAMES[game].start(2), (), rng.randrange(_DEEPEST[game])
    found = state, log
    while len(log) < depth and not state.outcome:
        state, entries = advance(state, [any_step(state, rng)], rng)
        log = (*log, *map(str, entries))
        if state.to_move == 1:
            found = state, log
    return found


async def open_pages(stack, http, addresses):
    pages = [await Socket.open(http, address) for address in addresses]
    for page in pages:
        page.keep_listening()
        stack.push_async_callback(page.close)
    return pages


def cpu_seconds(process):
    """Of all its threads, in user and system mode."""
    fields = Path(f"/proc/{process.child.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process, *, peak=False):
    status = Path(f"/proc/{process.child.pid}/status").read_text()
    return int(re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[1]) * 1024 / 10**6


def against(target, met):
    return f"(target: {target}; {'met' if met else 'MISSED'})"

"""What goes wrong in a simulation. Each fault heals by itself, and returns whether it met anything."""

import asyncio
from asyncio import sleep
from collections import defaultdict
from contextlib import contextmanager, suppress
from random import Random

from tests.simulation.harness.network import NO_ANSWER, Snag, global_rate_limit, thread_rate_limit
from tests.simulation.people import Stallers

_ROUTES = {
    "every request": lambda _request: True,
    "channel routes": lambda request: request.path.startswith("/channels/"),
    "interaction routes": lambda request: not request.path.startswith("/channels/"),
    "posts": lambda request: request.method == "POST",
    "deletions": lambda request: request.method == "DELETE",
}
_PERMISSIONS = (
    {"send_messages": False, "send_messages_in_threads": False},
    {"view_channel": False},
)
_NEAR_A_DEADLINE = 0.2
"""The share of faults that wait until someone's time is nearly up."""
_LONGEST_STALL = 900
_DAY = 24 * 3600


class Faults:
    def __init__(self, world, homes, rng, counts):
        self._world = world
        self._homes = homes
        self._rng = rng
        self._counts = counts
        self._one_at_a_time = defaultdict(asyncio.Lock)
        self._excuses = 0

    async def inject(self, kind, after):
        await sleep(after)
        fault, subject = KINDS[kind]
        async with self._one_at_a_time[subject or object()]:
            await self._awkward_moment(needs_a_reminder=fault is Faults.short_freeze)
            with self._noted(kind, is_excuse=fault is not Faults.staller):
                has_met = await fault(self)
            self._counts[f"fault: {kind}"] += bool(has_met)

    async def outage(self, *, after, seconds):
        await sleep(after)
        with self._noted("every request fails"), self._world.network.suffering(Snag(status=503)):
            await sleep(seconds)

    async def latency(self):
        there, back = (self._rng.choice([0, 0.5, 2, 4, 12]) for _way in range(2))
        return await self._snag(delay_there=there or 0.3, delay_back=back)

    async def rate_limits(self):
        return await self._snag(status=429, retry_after=self._rng.choice([0.3, 2, 10, 40]))

    async def global_rate_limits(self):
        self._detail(seconds := self._rng.choice([2, 10, 25, 50]))
        hits = 0
        for _limit in range(self._rng.choice([1, 3])):
            hits += await self._rate_limit(global_rate_limit(seconds), within=10)
        return hits

    async def slow_threads(self):
        return await self._rate_limit(thread_rate_limit(), within=120)

    async def silence(self):
        was_connected = self._world.discord.gateway.is_connected
        self._detail(f"{(seconds := self._duration()):.0f} s")
        await self._world.network.fall_silent(seconds)
        return was_connected

    async def server_errors(self):
        return await self._snag(status=self._rng.choice([500, 502, 503, 503, NO_ANSWER]))

    async def lost_answers(self):
        return await self._snag(status=self._rng.choice([502, 503, NO_ANSWER]), applied=True)

    async def gateway_drop(self):
        seconds, resumable = self._duration(), self._rng.random() < 0.5
        was_connected = self._world.discord.gateway.is_connected
        self._detail(f"{seconds:.0f} s, resumable: {resumable}")
        self._world.network.drop_gateway(seconds, resumable=resumable)
        await sleep(seconds)
        return was_connected

    async def locked_thread(self):
        thread, archived = self._thread(), self._rng.random() < 0.5
        self._detail(f"{thread.channel_id}, archived too: {archived}")
        self._world.discord.set_thread(thread, locked=True, archived=archived)
        await sleep(self._duration())
        self._world.discord.set_thread(thread)
        return True

    async def archived_thread(self):
        """It needs no healing, since any post reopens it."""
        self._detail((thread := self._thread()).channel_id)
        self._world.discord.set_thread(thread, archived=True)
        return True

    async def unavailable_server(self):
        self._detail(guild_id := self._rng.choice(self._homes).guild_id)
        self._world.discord.set_available(guild_id, False)
        await sleep(self._duration())
        self._world.discord.set_available(guild_id, True)
        return True

    async def kick(self):
        world, is_for_days = self._world, self._rng.random() < 0.3
        self._detail(guild_id := self._rng.choice(self._homes).guild_id, f"for days: {is_for_days}")
        world.discord.remove_bot(guild_id)
        await sleep(self._duration())
        if is_for_days:
            # Running through them would cost more than all the rest of the seed.
            world.host.sleep(3 * _DAY)
            await sleep(self._duration())
        world.discord.invite_bot(guild_id)
        return True

    async def lost_permission(self):
        place, denied = self._rng.choice(self._homes), self._rng.choice(_PERMISSIONS)
        self._detail(place.channel_id, denied)
        self._world.discord.set_permissions(place, **denied)
        await sleep(self._duration())
        self._world.discord.set_permissions(place, **dict.fromkeys(denied, True))
        return True

    async def failed_writes(self):
        disk = self._world.disk
        before = disk.failed_writes
        disk.fill()
        await sleep(self._duration())
        disk.free()
        return disk.failed_writes > before

    async def clock_forward(self):
        return self._step_clock(1)

    async def clock_back(self):
        return self._step_clock(-1)

    async def sleeping_host(self):
        seconds, host = self._rng.choice([100, 600, 8 * 3600]), self._world.host
        pause = self._rng.choice([host.sleep, host.sleep, host.freeze])
        self._detail(pause.__name__, seconds)
        pause(seconds)
        # The bot wakes before it finds that its connection is dead.
        await sleep(self._rng.uniform(0, 3))
        self._world.discord.gateway.lose_sessions()
        return True

    async def short_freeze(self):
        """Too short for Discord to drop the connection."""
        await sleep(self._rng.uniform(0, 20))
        self._detail(f"{(seconds := self._rng.uniform(5, self._rng.choice([20, 60]))):.0f} s")
        self._world.host.freeze(seconds)
        return True

    async def restart(self):
        await self._world.host.stop()
        return await self._start_later()

    async def kill(self):
        self._world.host.kill()
        return await self._start_later()

    async def restore(self):
        backup = self._world.back_up()
        await sleep(self._rng.choice([5, 20, 70]))
        if self._rng.random() < 0.5:
            await self._world.host.stop()
        self._world.host.kill()
        # What the bot had sent is still on its way.
        await sleep(self._rng.choice([15, 30]))
        self._world.restore(backup)
        return await self._start_later()

    async def staller(self):
        world = self._world
        home = world.discord.add_thread(world.places[1])
        stallers = Stallers(world, home, [301, 302], Random(self._rng.random()), self._counts)
        with suppress(TimeoutError):
            await asyncio.wait_for(stallers.play(), _LONGEST_STALL)
        return True

    @contextmanager
    def _noted(self, kind, *, is_excuse=True):
        """An excuse is a fault for which a clock may stand."""
        self._world.note("FAULT", kind)
        self._excuses += is_excuse
        self._world.discord.obstacles.mark("fault", self._excuses > 0)
        yield
        self._excuses -= is_excuse
        self._world.discord.obstacles.mark("fault", self._excuses > 0)
        self._world.note("HEALED", kind)

    async def _rate_limit(self, snag, *, within):
        """It begins with the first request that it meets, if one comes within this many seconds."""
        with self._world.network.suffering(snag):
            await sleep(within)
            await sleep(snag.ends_at - self._world.loop.time() if snag.hits else 0)
        return snag.hits

    async def _start_later(self):
        await sleep(self._duration())
        self._world.host.start()
        return True

    def _step_clock(self, direction):
        self._detail(seconds := direction * self._rng.choice([30, 100, 600, 7200]))
        self._world.host.step_wall_clock(seconds)
        return True

    async def _snag(self, **effect):
        rng = self._rng
        routes, share, seconds = rng.choice(list(_ROUTES)), rng.choice([0.3, 1]), self._duration()
        times = rng.choice([1, 3, 1000, 1000])
        self._detail(f"{effect} for {share:.0%} of {routes}, at most {times} times in {seconds:.0f} s")
        snag = Snag(lambda request: _ROUTES[routes](request) and rng.random() < share, times=times, **effect)
        with self._world.network.suffering(snag):
            await sleep(seconds)
        return snag.hits

    async def _awkward_moment(self, *, needs_a_reminder):
        """Wait for a commit, a request or a reminder. Left to chance, a fault would seldom follow one."""
        world = self._world
        if needs_a_reminder or self._rng.random() < _NEAR_A_DEADLINE:
            await self._next(
                world.discord.messages.observers, 100, lambda: world.changes[-1].reading.is_reminder
            )
        else:
            await self._next(self._rng.choice([[], world.ledger.observers, world.network.observers]), 20)

    async def _next(self, observers, patience, is_wanted=lambda: True):
        moment = asyncio.Event()
        observers.append(observer := lambda *_details: is_wanted() and moment.set())
        timer = self._world.loop.call_later(patience, moment.set)
        await moment.wait()
        timer.cancel()
        observers.remove(observer)

    def _thread(self):
        threads = [each.place for each in self._world.discord.channels.values() if each.parent]
        in_use = [
            place for place in threads if (game := self._world.ledger.latest_at(place)) and game.is_open
        ]
        return self._rng.choice(in_use or threads)

    def _duration(self):
        return self._rng.choice([2, 20, 70, 150, 250]) * self._rng.uniform(0.7, 1.3)

    def _detail(self, *details):
        self._world.note("", *details)


KINDS = {
    "latency": (Faults.latency, None),
    "429": (Faults.rate_limits, None),
    "5xx": (Faults.server_errors, None),
    "lost answer": (Faults.lost_answers, None),
    "gateway drop": (Faults.gateway_drop, "gateway"),
    "locked thread": (Faults.locked_thread, "channels"),
    "archived thread": (Faults.archived_thread, "channels"),
    # No bot could know of a lock on a thread that is hidden from it.
    "lost permission": (Faults.lost_permission, "channels"),
    "unavailable server": (Faults.unavailable_server, "servers"),
    "failed writes": (Faults.failed_writes, "disk"),
    "clock forward": (Faults.clock_forward, None),
    "clock back": (Faults.clock_back, None),
    "sleeping host": (Faults.sleeping_host, "process"),
    "restart": (Faults.restart, "process"),
    "kill": (Faults.kill, "process"),
    "slow threads": (Faults.slow_threads, None),
    "silence": (Faults.silence, "gateway"),
    "short freeze": (Faults.short_freeze, None),
    "global 429": (Faults.global_rate_limits, None),
    "kick": (Faults.kick, "servers"),
    "restore": (Faults.restore, "process"),
    "staller": (Faults.staller, "staller"),
}
"""Each with what it acts on, if two faults cannot act on that at once."""

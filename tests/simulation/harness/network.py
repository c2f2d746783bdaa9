"""What lies between discord.py and the model of Discord: time, and things that go wrong."""

import asyncio
import math
from collections.abc import Callable
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass

from tests.discord_model.api import Api
from tests.discord_model.wire import error, rate_limited

NO_ANSWER = 0
"""As a status: the connection breaks."""
_LONGER_THAN_ANYONE_WAITS = 3600


@dataclass(eq=False)
class Snag:
    """What happens to the requests that it matches."""

    matches: Callable = lambda _request: True
    status: int | None = None
    """What the bot gets, in place of Discord's answer."""
    applied: bool = False
    """Whether Discord acts on the request in spite of that status."""
    retry_after: float = 1
    counts_down: bool = False
    """Whether `retry_after` runs from the first request that it meets, and the snag then ends."""
    is_global: bool = False
    delay_there: float = 0
    delay_back: float = 0
    times: float = math.inf
    hits: int = 0
    ends_at: float = math.inf

    def answer(self, now):
        if self.status != 429:
            return error(self.status, 0, "")
        wait = self.ends_at - now if self.counts_down else self.retry_after
        return rate_limited(max(wait, 0.001), is_global=self.is_global)


def rate_limit(matches, seconds, *, is_global=False):
    return Snag(matches, status=429, retry_after=seconds, counts_down=True, is_global=is_global)


def global_rate_limit(seconds):
    """Answers to interactions are exempt."""
    return rate_limit(
        lambda request: not request.path.startswith(("/interactions/", "/webhooks/")), seconds, is_global=True
    )


def thread_rate_limit():
    return rate_limit(lambda request: request.method == "POST" and request.path.endswith("/threads"), 280)


class Network:
    def __init__(self, discord, note):
        self.latency = 0.04
        """Each way."""
        self.event_latency = 0.04
        self.snags = []
        self.observers = []
        """Each sees a request and its answer when Discord has dealt with it, before the bot hears."""
        self.gateway = discord.gateway
        self._api = Api(discord)
        self._note = note
        self._gateway_back_at = 0
        self._keeps_callers_waiting = False

    def add(self, snag):
        self.snags.append(snag)
        return snag

    @contextmanager
    def suffering(self, snag):
        try:
            yield self.add(snag)
        finally:
            self.snags.remove(snag)

    def drop_gateway(self, seconds=0, *, resumable=True):
        self._gateway_back_at = asyncio.get_running_loop().time() + seconds
        # discord.py resumes only on its first attempt, so that one must not fail.
        self._keeps_callers_waiting = resumable
        if resumable:
            self.gateway.cut_connections()
        else:
            self.gateway.lose_sessions()

    async def fall_silent(self, seconds):
        """Nothing gets through, and nothing says so. The gateway's connection never recovers."""
        self._gateway_back_at = asyncio.get_running_loop().time() + seconds
        self._keeps_callers_waiting = True
        self.gateway.cut_connections(silently=True)
        with self.suffering(Snag(status=NO_ANSWER, delay_back=_LONGER_THAN_ANYONE_WAITS)):
            await asyncio.sleep(seconds)

    async def reach_gateway(self):
        await asyncio.sleep(self.latency)
        while (wait := self._gateway_back_at - asyncio.get_running_loop().time()) > 0.001:
            if not self._keeps_callers_waiting:
                raise ConnectionRefusedError("The gateway is down")
            await asyncio.sleep(wait)

    def send(self, request):
        """A future answer. Once sent, a request arrives whatever becomes of its sender."""
        loop = asyncio.get_running_loop()
        in_force = (snag for snag in self.snags if snag.hits < snag.times and loop.time() < snag.ends_at)
        snags = [snag for snag in in_force if snag.matches(request)]
        for snag in snags:
            if snag.counts_down and not snag.hits:
                snag.ends_at = loop.time() + snag.retry_after
            snag.hits += 1
        future = loop.create_future()
        there = self.latency + sum(snag.delay_there for snag in snags)
        loop.call_later(there, self._arrive, request, snags, future, context=Context())
        return future

    def _arrive(self, request, snags, future):
        spoiler = next((snag for snag in snags if snag.status is not None), None)
        answer = self._api.answer(request) if spoiler is None or spoiler.applied else None
        outcome = answer and (answer.status, answer.body["code"] if answer.status >= 400 else "")
        if spoiler:
            outcome = spoiler.status, f"(injected; Discord's own answer: {outcome})"
            answer = spoiler.answer(future.get_loop().time())
        self._note("http", request.method, request.path, *outcome)
        for observer in self.observers:
            observer(request, answer)
        back = self.latency + sum(snag.delay_back for snag in snags)
        future.get_loop().call_later(back, _settle, future, answer.status, answer.as_text())


def _settle(future, *result):
    if not future.done():
        future.set_result(result)

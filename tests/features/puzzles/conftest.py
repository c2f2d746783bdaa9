from datetime import timedelta
from functools import cache

import pytest

from bot.computer.workers import Workers
from bot.features.puzzles.finding.generators import find
from bot.features.puzzles.service.daily import end_of
from bot.sessions.times import HOUR
from tests.e2e.checks import checked
from tests.e2e.world import World

_found = cache(find)


@pytest.fixture
def found_once(monkeypatch):
    """The real puzzles, without a worker process and a search for every test."""

    async def puzzle(_workers, _find, game, day):
        return _found(game, day)

    monkeypatch.setattr(Workers, "run_long", puzzle)


@pytest.fixture
async def world(tmp_path, caplog, request):
    """At noon on a Monday."""
    async with checked(World(tmp_path / "games.db"), caplog, request) as world:
        now = world.env.now()
        sunday = now.date() + timedelta(days=6 - now.weekday())
        await world.restart(down_for=end_of(sunday) + 12 * HOUR - now.timestamp())
        yield world

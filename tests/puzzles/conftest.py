from datetime import timedelta

import pytest

from bot.sessions.clock import HOUR
from bot.sessions.puzzles.supply import end_of
from tests.e2e.checks import checked
from tests.e2e.world import World


@pytest.fixture
async def world(tmp_path, caplog, request):
    """At noon on a Monday."""
    async with checked(World(tmp_path / "games.db"), caplog, request) as world:
        now = world.env.now()
        sunday = now.date() + timedelta(days=6 - now.weekday())
        await world.restart(down_for=end_of(sunday) + 12 * HOUR - now.timestamp())
        yield world

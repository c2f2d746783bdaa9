import logging

import pytest

from bot import simulator
from tests import limits
from tests.drivers.registry import DRIVERS
from tests.e2e.world import World

simulator.settle_promptly()


@pytest.fixture(params=DRIVERS, ids=str)
def game(request):
    """Each game's driver, which in a string is the game's name."""
    return request.param


@pytest.fixture
async def world(tmp_path, caplog, request):
    """Afterwards, everything that the bot sent is checked against Discord's limits."""
    world = World(tmp_path / "games.db")
    with simulator.user_locales(world.locales):
        try:
            await world.open()
            yield world
        finally:
            await world.close()
    world.env.raise_errors()
    limits.check_requests(world.env.http_requests)
    limits.check_acknowledgements(world.env.http_requests, world.env.backend.interactions)
    assert simulator.largest_upload(world.env) <= limits.MAX_FILE_BYTES
    if not request.node.get_closest_marker("logs_errors"):
        assert [
            record.message for record in caplog.get_records("call") if record.levelno >= logging.ERROR
        ] == []

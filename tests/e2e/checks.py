"""What must hold after any test under simcord."""

import logging
from contextlib import asynccontextmanager

from bot import simulator
from tests import limits

simulator.settle_promptly()


@asynccontextmanager
async def checked(world, caplog, request):
    """Opens the world. Afterwards, everything that the bot sent is checked against Discord's limits."""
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

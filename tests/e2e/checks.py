"""What must hold after any test under simcord."""

import logging
from contextlib import asynccontextmanager
from functools import lru_cache
from unittest.mock import patch

import discord

from bot.locale import ENGLISH, language_of
from rendering.picture import render
from tests import limits
from tests.e2e import simulator
from tests.workers import WarmProcess

simulator.settle_promptly()
simulator.hold_deadlines()

# Asking for each of the commands' words in thirty other languages is a third of what a start costs.
_TRANSLATED = [locale for locale in discord.Locale if language_of(locale.value) != ENGLISH]
# Hundreds of tests begin with the same few boards.
_render_once = lru_cache(500)(render)


@asynccontextmanager
async def checked(world, caplog, request):
    """Opens the world. Afterwards, everything that the bot sent is checked against Discord's limits."""
    with (
        simulator.user_locales(world.locales),
        patch("bot.cogs.payload.render_shared", _render_once),
        patch("bot.computer.process_pool._Process", WarmProcess),
        patch("discord.app_commands.commands.Locale", _TRANSLATED),
        patch("discord.app_commands.transformers.Locale", _TRANSLATED),
    ):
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

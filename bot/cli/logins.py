"""Keeps a bot that is restarted over and over from using up its logins, for which Discord resets a token.

Discord keeps the count, so it covers every process, and needs no disk that may be the cause of the crashes.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

_WITHOUT_WAITING = 50
_RESERVED = 100
"""For reconnecting, which can also take a login."""


def seconds_to_wait(*, used: int, remaining: int, reset_after: float, shards: int) -> float:
    """Spread the starts that are left over the time until Discord allows more."""
    starts_left = max(0, remaining - _RESERVED) // shards
    return 0 if starts_left and used <= _WITHOUT_WAITING else reset_after / (starts_left + 1)


async def wait_if_logins_run_low(client: discord.Client) -> None:
    _shards, _address, limit = await client.http.get_bot_gateway()
    used = limit["total"] - limit["remaining"]
    seconds = seconds_to_wait(
        used=used,
        remaining=limit["remaining"],
        reset_after=limit["reset_after"] / 1000,
        shards=client.shard_count or 1,
    )
    if seconds:
        words = "The bot has used %d of today's %d logins. Waiting %.0f s, so that Discord keeps its token."
        log.warning(words, used, limit["total"], seconds)
        await asyncio.sleep(seconds)

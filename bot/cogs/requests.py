"""How long a request to Discord may take, and how it fails.

A request is never cancelled while the bot runs: one that is cancelled during a global rate limit makes
discord.py hold back every later one for good. Each has a deadline of its own instead, and whoever cannot wait
that long uses `Tasks.wait_at_most`.
"""

from functools import partial

import aiohttp
import discord

DISCORD_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
REQUEST_SECONDS = 20
LONGEST_RATE_LIMIT = 30
"""A request that Discord tells to wait longer fails with `RateLimited`. discord.py allows no less."""
_TOO_MANY_REQUESTS = 429


def set_request_deadlines(client: discord.Client) -> None:
    """Make each try at a request fail after `REQUEST_SECONDS`, where aiohttp would wait five minutes."""
    deadline = aiohttp.ClientTimeout(total=REQUEST_SECONDS)
    client.http.request = partial(client.http.request, timeout=deadline)  # type: ignore[method-assign]


def is_refusal(error: BaseException) -> bool:
    """Whether Discord said no. After any other failure, what was asked may have been done all the same."""
    return (
        isinstance(error, discord.HTTPException) and error.status < 500 and error.status != _TOO_MANY_REQUESTS
    )


def reason(error: BaseException) -> str:
    """Describe an error for the log, by its type if it has no message, as with a timeout."""
    return str(error) or type(error).__name__

"""What Discord's refusals and silences mean for the operator."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.failure import MISCONFIGURED, Failure
from bot.settings import WHERE_TO_GET_A_TOKEN

_REFUSED_TOKEN = f"Discord refused DISCORD_TOKEN. Put a new one in its place. {WHERE_TO_GET_A_TOKEN}"
_CLOSE_CODES = {
    4004: _REFUSED_TOKEN,
    4010: "Discord refused the shard settings. Check SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Raise SHARD_COUNT; `doctor` says how far.",
}


def quote_answer(error: discord.HTTPException) -> str:
    # Without a code the text can be a whole web page, from a proxy or a firewall.
    detail = f", error {error.code}: {' '.join(error.text.split()).rstrip('.')}" if error.code else ""
    return f"Discord answered with HTTP {error.status}{detail}."


@contextmanager
def discord_explained() -> Iterator[None]:
    # The bot has no use for voice, so these warnings would only send the operator astray.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        yield
    except discord.LoginFailure:
        raise Failure(_REFUSED_TOKEN, MISCONFIGURED) from None
    except discord.ConnectionClosed as closed:
        if closed.code in _CLOSE_CODES:
            raise Failure(_CLOSE_CODES[closed.code], MISCONFIGURED) from None
        raise Failure(f"Discord closed the connection with code {closed.code}. Try again later.") from None
    except discord.RateLimited as limit:
        wait = f"Try again in {limit.retry_after:.0f} seconds."
        raise Failure(f"Discord is limiting the bot's requests. {wait}") from None
    except discord.HTTPException as error:
        raise Failure(f"{quote_answer(error)} Try again later.") from None
    except discord.GatewayNotFound:
        raise Failure("Discord would not say where to connect. Try again later.") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
        raise Failure(f"Discord cannot be reached ({cause}). Check the network, then try again.") from None

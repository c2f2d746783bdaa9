"""Lets a server load although Discord leaves out most fields of the channels that the bot cannot see."""

from collections.abc import Callable
from functools import partial
from typing import Any

import discord

_REQUIRED = {"name": "", "position": 0, "bitrate": 0, "user_limit": 0}
"""Without one of these discord.py raises `KeyError`, and drops the connection that brought the channel."""

Event = dict[str, Any]


def tolerate_hidden_channels(client: discord.Client) -> None:
    # discord.py has no public way to see an event before it is parsed.
    parsers = client._connection.parsers
    parsers["GUILD_CREATE"] = partial(_parse_server, parsers["GUILD_CREATE"])
    for name in ("CHANNEL_CREATE", "CHANNEL_UPDATE"):
        parsers[name] = partial(_parse_channel, parsers[name])


def _parse_server(parse: Callable[[Event], None], server: Event) -> None:
    parse(server | {"channels": [_REQUIRED | channel for channel in server.get("channels", ())]})


def _parse_channel(parse: Callable[[Event], None], channel: Event) -> None:
    parse(_REQUIRED | channel)

"""What everything that the bot posts unasked has in common: its language, and being posted only once."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256

import discord

from bot.cogs.access import Directory
from bot.sessions.clock import MINUTE
from bot.sessions.places import Place
from bot.sessions.services import Services

_CLOCKS_MAY_DIFFER = 5 * MINUTE
_MESSAGES_SEARCHED = 500


async def language_at(place: Place, directory: Directory, services: Services) -> str:
    return directory.language(place, (await services.servers.settings(place.guild_id)).language)


def nonce_for(*identity: object) -> str:
    """For a few minutes, Discord posts a message with the same nonce only once."""
    return sha256(" ".join(map(str, identity)).encode()).hexdigest()[:24]


async def own_posts(
    directory: Directory, place: Place, limit: int, after: datetime | None = None
) -> AsyncIterator[tuple[int, list[str]]]:
    """The bot's public messages among the channel's latest, each as its id and those of its controls.

    A post may have arrived although it failed, or the bot was killed.
    """
    async for message in directory.channel(place).history(limit=limit, after=after):
        if message.author == directory.client.user and not message.flags.ephemeral:
            yield message.id, control_ids(message)


async def has_posted(
    directory: Directory, place: Place, since: float, is_mark: Callable[[str], bool]
) -> bool:
    """Whether the channel has a post with such a control id. Without Read Message History, it has not."""
    after = datetime.fromtimestamp(since - _CLOCKS_MAY_DIFFER, UTC)
    with suppress(discord.Forbidden):
        async for _id, controls in own_posts(directory, place, _MESSAGES_SEARCHED, after):
            if any(map(is_mark, controls)):
                return True
    return False


def control_ids(message: discord.Message) -> list[str]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [control.custom_id or "" for row in rows for control in row.children]

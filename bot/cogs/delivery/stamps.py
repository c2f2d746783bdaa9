"""The mark by which the bot recognises its own posts, since one may arrive although sending it failed."""

import re
from contextlib import suppress
from typing import NamedTuple, Self

import discord

from bot.cogs.access import Directory
from bot.sessions.places import Place
from bot.sessions.times import MINUTE

_CLOCKS_MAY_DIFFER = 5 * MINUTE
_LATEST_MESSAGES = 100
_MOST_MESSAGES = 500


class Stamp(NamedTuple):
    """Identifies what a message shows. It is appended to the id of the message's last button."""

    subject: str
    """What the message is about: for a game, its number."""
    revision: int = 0

    def __str__(self) -> str:
        return f"-{self.subject}-{self.revision}"

    @classmethod
    def on(cls, message: discord.Message) -> Self | None:
        rows = (row for row in message.components if isinstance(row, discord.ActionRow))
        control_ids = [control.custom_id or "" for row in rows for control in row.children]
        found = re.search(r"#\d+-(.+)-(\d+)$", control_ids[-1]) if control_ids else None
        return cls(found[1], int(found[2])) if found else None


async def find_copies(
    directory: Directory, place: Place, subject: str, since: float | None = None
) -> dict[int, int] | None:
    """Search the channel for the bot's messages about a subject, and give each one's revision by its id.

    None if the channel cannot be seen just now. Without Read Message History, nothing is found.
    """
    if not (await directory.access_to(place)).can_edit:
        return None
    searched, copies = 0, {}
    with suppress(discord.Forbidden, discord.NotFound):
        async for message in directory.channel(place).history(limit=_MOST_MESSAGES):
            searched += 1
            is_own = message.author == directory.client.user and not message.flags.ephemeral
            if is_own and (stamp := Stamp.on(message)) and stamp.subject == subject:
                copies[message.id] = stamp.revision
            # The latest are always searched, because `since` is by the host's clock, which may be wrong.
            is_recent = since and message.created_at.timestamp() > since - _CLOCKS_MAY_DIFFER
            if searched >= _LATEST_MESSAGES and not is_recent:
                break
    return copies

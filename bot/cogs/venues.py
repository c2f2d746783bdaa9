"""What the bot can do in the channel where a game is played."""

import discord

from bot.locale import ENGLISH, language_of
from bot.sessions.games.deadlines import Venue
from bot.sessions.games.session import Session


def channel_of(client: discord.Client, session: Session) -> discord.PartialMessageable:
    return client.get_partial_messageable(session.channel_id, guild_id=session.guild_id)


def language_at(client: discord.Client, guild_id: int, setting: str | None) -> str:
    """The language of what a whole server sees."""
    guild = client.get_guild(guild_id)
    return setting or (language_of(guild.preferred_locale.value) if guild else ENGLISH)


def may_attach(client: discord.Client, session: Session) -> bool:
    """As far as the cache knows. An archived thread is not in it, and then we try."""
    channel = client.get_channel(session.channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return True
    try:
        return channel.permissions_for(channel.guild.me).attach_files
    except discord.ClientException:  # A thread whose parent is not known.
        return True


def may_post(interaction: discord.Interaction) -> bool:
    """Whether the bot can write to the interaction's channel without an interaction to answer."""
    permissions = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    return permissions.view_channel and (
        permissions.send_messages_in_threads if in_thread else permissions.send_messages
    )


async def venue_of(client: discord.Client, session: Session) -> Venue:
    if (guild := client.get_guild(session.guild_id)) is None:
        return Venue.GONE
    if guild.unavailable:
        return Venue.LOCKED
    try:
        channel = client.get_channel(session.channel_id) or await client.fetch_channel(session.channel_id)
    except discord.NotFound:
        return Venue.GONE
    except discord.Forbidden:
        # Commands and buttons still work where the bot cannot look.
        return Venue.OPEN
    return Venue.LOCKED if isinstance(channel, discord.Thread) and channel.locked else Venue.OPEN

"""What the bot can do in a channel just now."""

from contextlib import suppress
from typing import NamedTuple

import discord

from bot.cogs.requests import DISCORD_ERRORS
from bot.locale import ENGLISH, N_, Phrase, language_of
from bot.sessions.places import Obstacle, Place, PlaceKind
from bot.sessions.tasks import Tasks

PERMISSION_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
}
"""All that the bot asks for."""


class Access(NamedTuple):
    obstacle: Obstacle | None = None
    can_attach: bool = True
    is_playable: bool = True
    """Whether anyone can move: not in a locked thread, or a server that is down or has removed the bot."""
    is_gone: bool = False

    @property
    def can_edit(self) -> bool:
        """Whether the bot can edit and delete its messages without an interaction."""
        return self.obstacle in (None, Obstacle.CANNOT_SEND, Obstacle.CANNOT_SEND_IN_THREADS)


class Directory:
    """Servers and channels, from discord.py's cache where it has them."""

    def __init__(self, client: discord.Client) -> None:
        self.client = client
        self.tasks = Tasks()
        """Requests to Discord that carry on after their caller has stopped waiting."""
        self.departed: set[int] = set()
        """Servers that removed the bot while its session was lost, which the cache still holds."""
        self._shut: set[int] = set()

    def guild(self, guild_id: int | None) -> discord.Guild | None:
        return None if guild_id is None or guild_id in self.departed else self.client.get_guild(guild_id)

    def is_shut(self, place: Place) -> bool:
        """Whether the place was unreachable when last tried, in a way whose end Discord will announce."""
        guild = self.guild(place.guild_id)
        is_missing = place.kind is not PlaceKind.DIRECT and (guild is None or guild.unavailable)
        return is_missing or place.channel_id in self._shut

    def note_refusal(self, place: Place) -> None:
        """Mark direct messages as shut after a refused post, which is the only sign that Discord gives."""
        if place.kind is PlaceKind.DIRECT:
            self._shut.add(place.channel_id)

    def can_see(self, user: discord.abc.User, place: Place) -> bool:
        """Whether the cache shows that the user can see the channel. It has no private thread's members."""
        channel = self.cached(place)
        return not (isinstance(channel, discord.Thread) and channel.is_private()) and _views(user, channel)

    async def ask_if_can_see(self, user: discord.abc.User, place: Place) -> bool:
        """Like `can_see`, but it asks Discord about private and archived threads."""
        if self.guild(place.guild_id):
            with suppress(*DISCORD_ERRORS):
                channel = self.cached(place) or await self.client.fetch_channel(place.channel_id)
                if isinstance(channel, discord.Thread) and channel.is_private():
                    await channel.fetch_member(user.id)
                return _views(user, channel)
        return False

    def missing_permissions(self, place: Place) -> list[Phrase]:
        """The names of the permissions that the bot lacks in a channel."""
        channel = self.cached(place)
        held = channel.permissions_for(channel.guild.me) if channel else discord.Permissions.none()
        return [name for permission, name in PERMISSION_NAMES.items() if not getattr(held, permission)]

    def can_post_in(self, place: Place) -> bool:
        needed = {PERMISSION_NAMES["view_channel"], PERMISSION_NAMES["send_messages"]}
        return needed.isdisjoint(self.missing_permissions(place))

    def channel(self, place: Place) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(place.channel_id, guild_id=place.guild_id)

    def cached(self, place: Place) -> discord.abc.GuildChannel | discord.Thread | None:
        """The channel from the cache, without searching every server as `Client.get_channel` does."""
        guild = self.guild(place.guild_id)
        return guild.get_channel_or_thread(place.channel_id) if guild else None

    def is_plainly_open(self, place: Place) -> bool:
        """Whether the cache alone shows the channel to be playable. If not, `access_to` must decide."""
        return self.cached(place) is not None and not self.is_plainly_closed(place)

    def is_plainly_closed(self, place: Place) -> bool:
        """Whether the cache alone shows that nobody can move there."""
        guild, channel = self.guild(place.guild_id), self.cached(place)
        if guild is None:
            return place.kind is PlaceKind.SERVER
        return guild.unavailable or (isinstance(channel, discord.Thread) and channel.locked)

    def language(self, place: Place, setting: str | None) -> str:
        """The language of what a whole server sees."""
        guild = self.guild(place.guild_id)
        return setting or (language_of(guild.preferred_locale.value) if guild else ENGLISH)

    def place_of(self, interaction: discord.Interaction) -> Place:
        if interaction.guild_id is None:
            kind = PlaceKind.GUEST if interaction.context.private_channel else PlaceKind.DIRECT
        else:
            kind = PlaceKind.SERVER if self._came_to_a_member(interaction) else PlaceKind.GUEST
        return Place(interaction.guild_id, interaction.channel_id or 0, kind)

    def _came_to_a_member(self, interaction: discord.Interaction) -> bool:
        """Whether the bot was in the server as the interaction arrived. A kick may have been right behind."""
        # Of any other server, discord.py has only the few facts that come with the interaction.
        was_known = isinstance(interaction.user, discord.Member) and interaction.user.guild.owner_id
        return (
            bool(self.guild(interaction.guild_id) or was_known) and interaction.guild_id not in self.departed
        )

    def access_of(self, interaction: discord.Interaction) -> Access:
        place, channel = self.place_of(interaction), interaction.channel
        if place.kind is PlaceKind.DIRECT:
            return Access()
        access = _access(channel, interaction.app_permissions)
        if place.kind is PlaceKind.GUEST:
            return access._replace(obstacle=Obstacle.NOT_A_MEMBER)
        # Discord tells the bot only of the private threads that it is in.
        if isinstance(channel, discord.Thread) and channel.is_private() and not self.cached(place):
            return access._replace(obstacle=Obstacle.PRIVATE_THREAD)
        return access

    async def access_to(self, place: Place) -> Access:
        self._shut.discard(place.channel_id)
        if place.kind is PlaceKind.DIRECT:
            return Access()
        if (guild := self.guild(place.guild_id)) is None:
            return Access(Obstacle.NOT_A_MEMBER, is_playable=place.is_guest)
        if guild.unavailable:
            return Access(is_playable=False)
        try:
            channel = self.cached(place) or await self.client.fetch_channel(place.channel_id)
        except discord.NotFound:
            return Access(is_playable=False, is_gone=True)
        except discord.Forbidden:
            self._shut.add(place.channel_id)
            return Access(Obstacle.PRIVATE_THREAD)
        if isinstance(channel, discord.Thread) and channel.locked:
            self._shut.add(channel.id)
        # A thread has the permissions of its parent, which may not be known. Then we try.
        with suppress(discord.ClientException):
            if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and guild.me:
                return _access(channel, channel.permissions_for(guild.me))
        return _access(channel, discord.Permissions.all())


def _views(user: discord.abc.User, channel: object) -> bool:
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if not (isinstance(home, discord.abc.GuildChannel) and isinstance(user, discord.Member)):
        return False
    return home.permissions_for(user).view_channel


def _access(channel: object, permissions: discord.Permissions) -> Access:
    thread = channel if isinstance(channel, discord.Thread) else None
    obstacle = None
    if not permissions.view_channel:
        obstacle = Obstacle.CANNOT_VIEW
    elif not (permissions.send_messages_in_threads if thread else permissions.send_messages):
        obstacle = Obstacle.CANNOT_SEND_IN_THREADS if thread else Obstacle.CANNOT_SEND
    return Access(obstacle, permissions.attach_files, is_playable=not (thread and thread.locked))

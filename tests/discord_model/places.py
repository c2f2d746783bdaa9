"""Servers, channels and threads, and what the bot may do in each."""

from dataclasses import dataclass, field
from typing import NamedTuple

from discord import ChannelType, Permissions

from tests.discord_model.payloads import EVERYONE
from tests.discord_model.wire import Refused

_WITHOUT_A_MEMBER = Permissions(attach_files=True, embed_links=True)


class Place(NamedTuple):
    guild_id: int | None
    channel_id: int


def places(count, *, per_server=10):
    """Channels in servers 1, 2, 3…, whose ids put server n on shard n modulo the number of shards."""
    return [Place((1 + number // per_server) << 22, 10**6 + number) for number in range(count)]


@dataclass(eq=False)
class Server:
    """With no id it is what holds a chat, and has the bot only in the bot's own direct messages."""

    id: int | None
    has_bot: bool = True
    """Without it the app may still have its commands here."""
    has_removed_the_app: bool = False
    """Its commands have gone with the bot."""
    installers: set = field(default_factory=set)
    """If there are any, the app is here only because these users have installed it."""
    muted: set = field(default_factory=set)
    """Users who lack Use External Apps, so that every answer to them is private."""
    available: bool = True
    has_room_for_threads: bool = True
    managers: set = field(default_factory=set)
    departed: set = field(default_factory=set)
    """Everyone else is a member."""
    channels: list = field(default_factory=list, repr=False)

    def check_available(self):
        if not self.available:
            raise Refused(503, 0, "Service Unavailable")


@dataclass(eq=False)
class Channel:
    id: int
    server: Server
    kind: ChannelType = ChannelType.text
    parent: "Channel | None" = None
    """Only a thread has one."""
    name: str = "table"
    denied: Permissions = field(default_factory=Permissions.none)
    """To the bot. A thread goes by its parent's."""
    locked: bool = False
    archived: bool = False
    admits_bot: bool = True
    """False for a private thread that the bot is not in, which its permissions do not give away."""
    is_made_by_bot: bool = False
    members: set = field(default_factory=set)
    """Those who have acted in a thread, or been added to it."""

    @property
    def place(self):
        return Place(self.server.id, self.id)

    @property
    def permissions(self):
        if not self.server.has_bot:
            return _WITHOUT_A_MEMBER
        granted = EVERYONE & ~(self.parent or self).denied
        return granted if granted.view_channel else Permissions.none()

    @property
    def is_open_to_bot(self):
        return self.server.has_bot and self.admits_bot and self.permissions.view_channel

    @property
    def is_listed_thread(self):
        return bool(self.parent) and self.is_open_to_bot and not self.archived

    def check_access(self):
        self.server.check_available()
        if not self.is_open_to_bot:
            raise Refused(403, 50001, "Missing Access")

    def check_permission(self, name):
        if not getattr(self.permissions, name):
            if self.server.id is None:
                raise Refused(403, 50007, "Cannot send messages to this user")
            raise Refused(403, 50013, "Missing Permissions")

    def check_unlocked(self):
        if self.locked:
            raise Refused(403, 160005, "Thread is locked")

    def check_editable(self):
        if self.archived:
            raise Refused(400, 50083, "Thread is archived")
        self.check_unlocked()

"""Where a game is played, and which process attends to it."""

from dataclasses import dataclass
from enum import StrEnum


class PlaceKind(StrEnum):
    SERVER = "server"
    """A channel or thread of a server that the bot is a member of."""
    DIRECT = "direct"
    """The bot's direct messages with one person."""
    GUEST = "guest"
    """Anywhere else that its commands work. There it can only answer, and never speak unasked."""


@dataclass(frozen=True)
class Place:
    guild_id: int | None
    channel_id: int
    kind: PlaceKind = PlaceKind.SERVER

    @property
    def is_guest(self) -> bool:
        return self.kind is PlaceKind.GUEST

    def can_watch(self, other: "Place") -> bool:
        """Whether someone here may see a game that is played there."""
        return self.guild_id == other.guild_id and (self.guild_id is not None or self == other)


@dataclass(frozen=True)
class Shards:
    """Which servers a process looks after, by Discord's formula. Shard 0 has all that is in no server."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def hold(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % self.count in self.ids

    @property
    def condition(self) -> str:
        """`hold`, as SQL about a `guild_id` column."""
        return f"{shard_of(f'{self.count:d}')} IN ({', '.join(f'{shard:d}' for shard in self.ids)})"


def shard_of(count: str) -> str:
    return f"(coalesce(guild_id, 0) >> 22) % {count}"

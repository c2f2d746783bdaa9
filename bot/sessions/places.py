"""Who is asking, where they are, and what stands in the bot's way there."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from data.places import Place as Place
from data.places import PlaceKind as PlaceKind
from data.places import Shards as Shards


@dataclass(frozen=True)
class Caller:
    user_id: int
    place: Place
    manages_server: bool = False
    language: str | None = None
    """The language of their private answers."""
    is_member: bool = True
    """False for someone who has left the place's server, which only the holder of a link can have done."""
    changed: set[int] = field(default_factory=set, compare=False)
    """The ids of the games that this request has changed, which its answer can show."""

    @property
    def language_of_place(self) -> str | None:
        """The language of public messages where no server decides it: the caller's own. Otherwise None."""
        return None if self.place.kind is PlaceKind.SERVER else self.language

    def server(self) -> int:
        if self.place.guild_id is None:
            raise Refusal(SessionFault.NOT_IN_A_SERVER)
        return self.place.guild_id

    def home_server(self) -> int:
        """The server's id. Refuses outside a server, and where the bot is only a guest."""
        guild_id = self.server()
        if self.place.is_guest:
            raise Refusal(SessionFault.ONLY_A_GUEST)
        return guild_id


class HasLeft(Protocol):
    async def __call__(self, guild_id: int | None, user_id: int, max_age: float = 0) -> bool:
        """Whether the user is known to have left the server. The answer may be `max_age` seconds old."""


async def nobody_has_left(guild_id: int | None, user_id: int, max_age: float = 0) -> bool:
    """The `HasLeft` for when there is no Discord to ask, as on the command line."""
    return False


class Obstacle(Enum):
    """Why the bot cannot speak unasked in a channel where people can still play."""

    NOT_A_MEMBER = auto()
    CANNOT_VIEW = auto()
    PRIVATE_THREAD = auto()
    CANNOT_SEND = auto()
    CANNOT_SEND_IN_THREADS = auto()

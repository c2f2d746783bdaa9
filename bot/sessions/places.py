"""Who is asking, where they are, and what stands in the bot's way there."""

from dataclasses import dataclass
from enum import Enum, auto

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
    """Of their private answers."""

    @property
    def language_of_place(self) -> str | None:
        """Where no server has a language, what everyone sees is in the caller's."""
        return None if self.place.kind is PlaceKind.SERVER else self.language

    def server(self) -> int:
        if self.place.guild_id is None:
            raise Refusal(SessionFault.NOT_IN_A_SERVER)
        return self.place.guild_id

    def home_server(self) -> int:
        """For what needs the bot to be a member."""
        guild_id = self.server()
        if self.place.is_guest:
            raise Refusal(SessionFault.ONLY_A_GUEST)
        return guild_id


class Obstacle(Enum):
    """Why the bot cannot speak unasked in a channel where people can still play."""

    NOT_A_MEMBER = auto()
    CANNOT_VIEW = auto()
    PRIVATE_THREAD = auto()
    CANNOT_SEND = auto()
    CANNOT_SEND_IN_THREADS = auto()

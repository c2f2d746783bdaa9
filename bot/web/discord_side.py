"""What the page needs from Discord. `app.py` hands it in, since this package does not know Discord."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol, TypeAlias

from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.sessions.places import Place
from bot.views.page import Page

WriteNames: TypeAlias = Callable[[Page, int | None], Awaitable[Page]]
"""Puts names in place of a page's mentions, given its server."""


class ServerChannels(Protocol):
    """Answers `Conversation`'s questions of the same names for a member whose key was just looked up."""

    def can_see(self, user_id: int, place: Place) -> bool: ...

    async def ask_if_can_see(self, user_id: int, place: Place) -> bool: ...

    def can_play_in(self, user_id: int, place: Place) -> bool: ...

    async def place_for_new_game(self, user_id: int, place: Place) -> Place | None:
        """The channel, or a public thread's parent. None if the member cannot see it."""


class DiscordSide(NamedTuple):
    write_names: WriteNames
    channels: ServerChannels
    open_thread: Callable[[Session], Awaitable[GameThread | None]]

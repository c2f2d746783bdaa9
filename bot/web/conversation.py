"""An action's pages, as answers on the tappable board."""

from dataclasses import replace

from bot.actions.context import Origin
from bot.locale import Phrase
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.sessions.links.keys import KeyKind, Link
from bot.sessions.places import Obstacle, Place, PlaceKind
from bot.views.page import Page
from bot.web.discord_side import DiscordSide


class PageConversation:
    """An answer in words is a notice, and any other takes the game's place until it is dismissed."""

    obstacle: Obstacle | None = None
    can_attach = can_tap = True
    is_in_text_channel = can_open_thread = False
    max_upload_bytes = 0

    def __init__(self, link: Link, place: Place, discord: DiscordSide, aside: Page | None) -> None:
        self._link = link
        self._place = place
        self._discord = discord
        self._roams = link.kind is not KeyKind.TABLE and place.kind is PlaceKind.SERVER
        """Whether it reaches the server's other channels."""
        # Of the channels that someone can act in, only a private thread is not plainly seen.
        self.is_in_thread = self.is_in_private_thread = not self.can_see(place.channel_id)
        self.own_language = self.local_language = link.language
        self.origin = Origin.PRIVATE_CONTROL if aside else Origin.PUBLIC_CONTROL
        self.aside = aside
        self.notice = ""

    async def tell(self, page: Page | str) -> None:
        if isinstance(page, str):
            self.notice = page
        else:
            self.aside = page

    async def turn_to(self, page: Page | str) -> None:
        self.aside = None
        await self.tell(page)

    async def publish(self, page: Page) -> None:
        await self.tell(page)

    async def dismiss(self) -> None:
        self.aside = None

    async def please_wait(self) -> None:
        """The page shows that by itself."""

    async def open_thread(self, session: Session) -> GameThread | None:
        return await self._discord.open_thread(session) if self._roams else None

    def can_see(self, channel_id: int) -> bool:
        if self._roams:
            return self._discord.channels.can_see(self._link.user_id, self._at(channel_id))
        # Where the bot is a guest, it cannot ask whether a device's owner is still there.
        is_outdated = self._link.kind is KeyKind.DEVICE and self._place.is_guest
        return channel_id == self._place.channel_id and not is_outdated

    async def ask_if_can_see(self, channel_id: int) -> bool:
        if self._roams:
            return await self._discord.channels.ask_if_can_see(self._link.user_id, self._at(channel_id))
        return self.can_see(channel_id)

    def can_play_in(self, channel_id: int) -> bool:
        return self._roams and self._discord.channels.can_play_in(self._link.user_id, self._at(channel_id))

    def missing_permissions(self, channel_id: int) -> list[Phrase]:
        return []

    def _at(self, channel_id: int) -> Place:
        return replace(self._place, channel_id=channel_id)

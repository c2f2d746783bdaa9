"""An action's pages, as answers on the tappable board."""

from bot.actions.context import Origin
from bot.locale import Phrase
from bot.sessions.games.session import Session
from bot.sessions.places import Obstacle
from bot.views.page import Page


class PageConversation:
    """An answer in words is a notice, and any other takes the game's place until it is dismissed."""

    obstacle: Obstacle | None = None
    can_attach = can_tap = True
    is_in_text_channel = is_in_thread = is_in_private_thread = can_open_thread = False
    max_upload_bytes = 0

    def __init__(self, language: str, aside: Page | None) -> None:
        self.own_language = self.local_language = language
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

    async def open_thread(self, session: Session) -> None:
        """A link cannot."""

    def can_see(self, channel_id: int) -> bool:
        return False

    async def ask_if_can_see(self, channel_id: int) -> bool:
        return False

    def can_play_in(self, channel_id: int) -> bool:
        return False

    def missing_permissions(self, channel_id: int) -> list[Phrase]:
        return []

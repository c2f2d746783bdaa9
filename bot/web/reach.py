"""What a key reaches: the controls that it may press, the games that it may see, and where it may play."""

from dataclasses import replace

from bot.actions.context import Context, Registry
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.links.keys import KeyKind, Link, LinkFault
from bot.sessions.places import Caller, Place
from bot.sessions.services import Services
from bot.views.id_format import Control
from bot.views.page import Page
from bot.web.conversation import PageConversation
from bot.web.discord_side import DiscordSide

_AT_ONE_TABLE = {
    *("start", "join", "leave", "begin", "cancel", "rematch", "open", "computer", "lobby_more"),
    *("step", "undo", "for_me", "hint", "quit", "resign", "abandon", "spotlight"),
    *("describe", "rules", "lesson", "replay", "review", "try", "dismiss"),
    *("puzzles", "puzzle", "puzzle_step", "puzzle_undo", "puzzle_describe"),
}
"""What a player's link could do in 1.1.0. Whoever was handed one then must gain nothing."""


def may_press(link: Link, control: Control) -> bool:
    """A screen offers no other control, and a visit takes no other."""
    action = control.action
    is_within_reach = link.kind is not KeyKind.TABLE or action.name in _AT_ONE_TABLE
    return link.can_play and action.on_page and is_within_reach


class Reach:
    def __init__(self, services: Services, registry: Registry, discord: DiscordSide) -> None:
        self._services = services
        self._registry = registry
        self._discord = discord

    def context(
        self, link: Link, place: Place, aside: Page | None = None
    ) -> tuple[Context, PageConversation]:
        conversation = PageConversation(link, place, self._discord, aside)
        caller = Caller(link.user_id, place, language=link.language)
        return Context(caller, self._services, self._registry, conversation), conversation

    async def session(self, link: Link, game_id: int | None) -> Session:
        """Load a game, refusing unless the link may see it."""
        if (session := await self._services.store.find(game_id)) is None:
            raise Refusal(SessionFault.GONE)
        if link.kind is KeyKind.TABLE:
            return session
        return await self.context(link, link.place)[0].visible(session)

    async def place_for_new_game(self, link: Link, here: Place) -> Place:
        """Beside the game on show, or where the link came from, or in the server's games' channel."""
        settings = await self._services.servers.settings(here.guild_id)
        for channel_id in filter(None, (here.channel_id, link.place.channel_id, settings.channel_id)):
            wanted = replace(here, channel_id=channel_id)
            if place := await self._discord.channels.place_for_new_game(link.user_id, wanted):
                return place
        raise Refusal(LinkFault.NO_CHANNEL)

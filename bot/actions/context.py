"""What an action is given: who is asking, the services, and a conversation from the front end."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol, TypeVarTuple

from bot.locale import Phrase
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.sessions.places import Caller, Obstacle, Place
from bot.sessions.rights import Relation, Right
from bot.sessions.services import Services
from bot.views.forms import Answers, Field
from bot.views.id_format import Action, Control, UnknownControl
from bot.views.page import Page
from bot.views.refusals import CORE_WAYS_ON
from bot.views.ways_in import WayIn

Arguments = TypeVarTuple("Arguments")


class Origin(Enum):
    COMMAND = auto()
    PUBLIC_CONTROL = auto()
    PRIVATE_CONTROL = auto()


class Conversation(Protocol):
    """How an action answers the caller. It never shows a changed game: the commit gets that shown."""

    origin: Origin
    obstacle: Obstacle | None
    can_attach: bool
    can_tap: bool
    """Whether the caller can tap the pictures themselves."""
    max_upload_bytes: int
    own_language: str
    """The language of the caller's client."""
    local_language: str
    """The language of what everyone here sees, unless a manager has chosen another."""
    is_in_text_channel: bool
    is_in_thread: bool
    is_in_private_thread: bool
    can_open_thread: bool

    async def tell(self, page: Page | str) -> None:
        """Send a new private message."""

    async def turn_to(self, page: Page | str) -> None:
        """Replace the private page whose control was used, or send a new one if there is none."""

    async def publish(self, page: Page) -> None: ...

    async def dismiss(self) -> None:
        """Take away the private page whose control was used."""

    async def please_wait(self) -> None:
        """Show that an answer is on its way."""

    async def open_thread(self, session: Session) -> GameThread | None:
        """Open a thread named for the session, with its players in it. None if that cannot be done."""

    def can_see(self, channel_id: int) -> bool:
        """Whether the caller is known to be able to see the channel."""

    async def ask_if_can_see(self, channel_id: int) -> bool:
        """Like `can_see`, but asks Discord where the cache does not say."""

    def can_play_in(self, channel_id: int) -> bool:
        """Whether the caller is known to see this channel of their server, and the bot can post there."""

    def missing_permissions(self, channel_id: int) -> list[Phrase]:
        """The names of the permissions that the bot lacks in a channel of this server."""


class SetUpPart(Protocol):
    """A feature's field in the managers' Set up form."""

    async def field(self, ctx: "Context") -> Field: ...

    async def save(self, ctx: "Context", answers: Answers, games_channel: Place) -> str:
        """Store the answer, and say in a line how things now stand."""


class Registry:
    """Each control's handler, and what the features add to the core's pages."""

    def __init__(self) -> None:
        self.on_home: list[WayIn] = []
        self.under_more: list[WayIn] = []
        self.set_up_parts: list[SetUpPart] = []
        self.ways_on = dict(CORE_WAYS_ON)
        """For each refusal that leaves its reader nowhere, the button that leads on."""
        self.live_sections: list[Callable[[Context], Awaitable[str | None]]] = []
        """Callbacks that each write a section of `/games live`."""
        self._actions: dict[str, Action[*tuple[Any, ...]]] = {}
        self._routes: dict[tuple[str, ...], Callable[[Context, Sequence[str]], Awaitable[None]]] = {}

    def route(
        self, action: Action[*Arguments], handler: "Callable[[Context, *Arguments], Awaitable[None]]"
    ) -> None:
        key = (action.name, action.verb) if action.verb else (action.name,)
        self._routes[key] = lambda ctx, texts: handler(ctx, *action.read(texts))
        self._actions[action.name] = action

    def read(self, custom_id: str) -> Control:
        """Read an id as a control whose action is the declared one, which says where it may be used."""
        control = Control.read(custom_id)
        return control._replace(action=self._actions.get(control.action.name, control.action))

    async def press(self, ctx: "Context", control: Control) -> None:
        name, texts = control.action.name, control.arguments
        if (handler := self._routes.get((name,)) or self._routes.get((name, *texts[-1:]))) is None:
            raise UnknownControl
        await handler(ctx, texts)


@dataclass(frozen=True)
class Context:
    caller: Caller
    services: Services
    registry: Registry
    conversation: Conversation

    async def here(self, game: str) -> Session:
        return await self.services.finder.open_here(self.caller, game)

    async def lobby_here(self, game: str) -> Session:
        return await self.services.finder.lobby_here(self.caller, game)

    async def last_begun(self, game: str) -> Session:
        return await self.services.finder.last_begun_here(self.caller, game)

    async def session(self, game_id: int) -> Session:
        """Load the game that a control names, refusing if the caller may not see it."""
        return await self.visible(await self.services.finder.numbered(self.caller, game_id))

    async def visible(self, session: Session) -> Session:
        """The session, or a refusal if it is not the caller's to see."""
        if fault := await self.why_hidden(session):
            raise Refusal(fault)
        return session

    def reaches(self, session: Session) -> bool:
        """False for a game outside the one server or chat that a key to the web page acts in."""
        return not self.conversation.can_tap or self.caller.place.can_watch(session.place)

    async def why_hidden(self, session: Session) -> Enum | None:
        if not self.reaches(session):
            return SessionFault.GONE
        relation = Relation.NONE
        if session.seat_of(self.caller.user_id):
            relation = Relation.PLAYS
        elif await self.conversation.ask_if_can_see(session.place.channel_id):
            relation = Relation.SEES_PLACE
        return await self.services.why_not(self.caller, Right.SEE, relation)

    async def public_language(self) -> str:
        settings = await self.services.servers.settings(self.caller.place.guild_id)
        return settings.language or self.caller.language_of_place or self.conversation.local_language

"""Serves the page's few files, and a socket for each page that is open."""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine
from contextvars import Context, copy_context
from hashlib import sha256
from html import escape
from pathlib import Path
from secrets import token_hex
from string import Template
from typing import NamedTuple, TypeVar, cast

from aiohttp import WSCloseCode, web

from bot.actions.context import Registry
from bot.locale import ENGLISH, LANGUAGES, _, current_language, speaking
from bot.sessions.games.session import Session
from bot.sessions.services import Services
from bot.sessions.tasks import Tasks, logging_failure
from bot.web.client import Client
from bot.web.connection import BoardSocket, Close, HangUp, read_spot, receive
from bot.web.crowding import CrowdingLog, Dropped
from bot.web.discord_side import DiscordSide
from bot.web.listener import Listener
from bot.web.policy import policy_html
from bot.web.screen import words
from bot.web.visit import LinkEnded, Visit

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_MESSAGE_BYTES = 1024
MAX_PAGES = 700
"""Fewer than the listener holds, so that a newcomer always has room to show a key."""
MAX_PAGES_A_PERSON = 50
"""And as many again on their links for watchers."""
_HEARTBEAT_SECONDS = 25
_GRACE_SECONDS = 2
_STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FILES = {path.name: path.read_bytes() for path in sorted(_STATIC.iterdir()) if path.suffix in _TYPES}
_INDEX = (_STATIC / "index.html").read_text(encoding="utf-8")
VERSION = sha256(b"".join((_INDEX.encode(), *_FILES.values()))).hexdigest()[:12]
"""A page that was loaded from other files is told to reload."""
PROCESS_HEADER, PROCESS_ID = "X-Process", token_hex(8)
"""By this `doctor` knows that the public address leads to this process."""
_HEADERS = {
    PROCESS_HEADER: PROCESS_ID,
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class _Owner(NamedTuple):
    """Whose link a page is open on."""

    user_id: int
    only_watches: bool


class WebServer:
    def __init__(self, services: Services, registry: Registry, discord: DiscordSide) -> None:
        self._services = services
        self._registry = registry
        self._discord = discord
        self._context = copy_context()
        self._work = Tasks()
        self._connections: set[BoardSocket] = set()
        self._pages: dict[Client, _Owner] = {}
        # Every path has the same files, so a proxy may put any prefix before them.
        self._http = web.Server(self._handle)
        self._crowding = CrowdingLog()
        self._listener = Listener(self._http, services.time, self._crowding)
        services.store.subscribe(self._changed)

    async def start(self, bind: str) -> None:
        """Raises `OSError` if it cannot listen there."""
        host, _colon, port = bind.rpartition(":")
        await self._listener.start(host.strip("[]"), int(port))
        log.info("The tappable board is served at %s.", bind)

    async def close(self) -> None:
        await self._listener.stop_accepting()
        await self._work.close(_GRACE_SECONDS)
        self._listener.drop_all()
        await self._http.shutdown(_GRACE_SECONDS)
        self._crowding.close()

    def _do(self, work: Coroutine[None, None, T]) -> "asyncio.Future[T]":
        """A move that has begun is finished, even if its page goes away."""
        return asyncio.shield(self._context.copy().run(self._work.spawn, work))

    def _changed(self, session: Session) -> None:
        for connection in self._connections:
            if connection.visit.is_changed_by(session):
                Context().run(connection.note_change)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        client = cast(Client, request.protocol)
        client.start_deadline()
        response = await self._answer(request, client)
        # A proxy that kept the connection would send someone else's request into its deadline.
        response.force_close()
        return response

    async def _answer(self, request: web.BaseRequest, client: Client) -> web.StreamResponse:
        name = request.path.rpartition("/")[2]
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, headers=_HEADERS | {"Allow": "GET, HEAD"})
        if name == "socket":
            return await self._serve_socket(request, client)
        if name in _FILES:
            kind = _TYPES[Path(name).suffix]
            file = web.Response(body=_FILES[name], content_type=kind, charset="utf-8", headers=_HEADERS)
            file.enable_compression()
            return file
        if name not in ("", "privacy"):
            return web.Response(status=404, headers=_HEADERS)
        # Until a link is known, pages speak the browser's language.
        wanted = (each.strip()[:2].lower() for each in request.headers.get("Accept-Language", "").split(","))
        with speaking(next((each for each in wanted if each in LANGUAGES), ENGLISH)):
            page = policy_html(self._services.hosting) if name else self._board_html()
        return web.Response(text=page, content_type="text/html", headers=_HEADERS)

    def _board_html(self) -> str:
        texts = words() | {"title": _("Board games"), "noscript": _("The board needs JavaScript.")}
        escaped = {key: escape(text) for key, text in texts.items()}
        # All at once, and not each after the one that imports it.
        modules = "".join(
            f'<link rel="modulepreload" href="{name}" />' for name in _FILES if name.endswith(".js")
        )
        return Template(_INDEX).substitute(
            escaped, language=current_language(), modules=modules, version=VERSION
        )

    async def _serve_socket(self, request: web.BaseRequest, client: Client) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE_BYTES,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            timeout=_GRACE_SECONDS,
        )
        if not socket.can_prepare(request):
            return web.Response(status=400, headers=_HEADERS)
        code: int | None = WSCloseCode.INTERNAL_ERROR
        with logging_failure("serve a page"):
            try:
                await socket.prepare(request)
                await self._serve(socket, client)
            except HangUp as hang_up:
                code = hang_up.why
            except LinkEnded:
                code = Close.ENDED
            except ConnectionError:
                code = None
        if code:
            await socket.close(code=code, drain=False)
        else:
            client.drop()
        return socket

    async def _serve(self, socket: web.WebSocketResponse, client: Client) -> None:
        hello = await receive(socket)
        key, device_key, unanswered = (str(hello.get(name) or "") for name in ("key", "device", "unanswered"))
        visit = Visit(self._services, self._registry, self._discord, key, device_key)
        link = await self._do(visit.stored_link())
        if hello.get("version") != VERSION:
            raise HangUp(Close.OUTDATED)
        owner = _Owner(link.user_id, only_watches=not link.can_play)
        self._make_room_for(owner)
        connection = BoardSocket(socket, visit, self._services, self._discord.write_names, self._do)
        self._pages[client] = owner
        self._connections.add(connection)
        client.keep()
        try:
            if hello.get("remember") and (new_key := await self._do(visit.remember_device(link))):
                await socket.send_str(new_key)
            spot, is_looking = read_spot(hello.get("spot")), hello.get("looking") is not False
            lost_link = bool(hello.get("lostLink"))
            await self._do(visit.arrive(link, spot, unanswered, is_looking=is_looking, lost_link=lost_link))
            await connection.serve(hello.get("seen"))
        finally:
            client.start_deadline()
            self._connections.remove(connection)
            self._pages.pop(client, None)
            visit.leave()

    def _make_room_for(self, newcomer: _Owner) -> None:
        """When full, drop a page or refuse this one: watchers go first, and then whoever has the most."""
        pages = Counter([newcomer, *self._pages.values()])
        if pages[newcomer] <= MAX_PAGES_A_PERSON and len(self._pages) < MAX_PAGES:
            return
        self._crowding.count(Dropped.NO_ROOM)
        # In a tie this is the newcomer, so that two pages never take turns to drop each other.
        loser = max(pages, key=lambda owner: (owner.only_watches, pages[owner]))
        if loser == newcomer or pages[newcomer] > MAX_PAGES_A_PERSON:
            raise HangUp(Close.FULL)
        oldest = next(client for client, owner in self._pages.items() if owner == loser)
        del self._pages[oldest]
        oldest.drop()

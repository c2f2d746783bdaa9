"""One browser's socket. It is sent the newest screen whenever it can take one, and nothing queues for it."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from enum import IntEnum
from typing import Any, Protocol, TypeVar

from aiohttp import WSMsgType, web

from bot.locale import speaking
from bot.sessions.services import Services
from bot.views.forms import Form
from bot.views.id_format import LARGEST_NUMBER, Control
from bot.web.discord_side import WriteNames
from bot.web.screen import Screen, screen_of
from bot.web.snapshot import Spot
from bot.web.stage import RemoteStage, scrubber_on
from bot.web.visit import Visit
from rendering.kit.compression import compress

T = TypeVar("T")

SCREEN_FRAME = b"S"
AGAIN = "again"
"""Pressed like a control, it plays the latest turns once more."""
_OTHERS_WAIT_SECONDS = 0.06
_REFRESH_SECONDS = 30
"""For what no commit announces here: a link that has ended, time given back, another process's change."""
_MOST_WAITING = 8
_PAINTER = ThreadPoolExecutor(2, "pages")
"""Few threads, so that art which many pages lack is not drawn by all of them at the same time."""


class Close(IntEnum):
    """Why the server hangs up."""

    NONSENSE = 4400
    ENDED = 4401
    OUTDATED = 4426
    FULL = 4503


class HangUp(Exception):
    def __init__(self, why: Close) -> None:
        self.why = why


class Worker(Protocol):
    def __call__(self, work: Coroutine[None, None, T]) -> "asyncio.Future[T]": ...


async def receive(socket: web.WebSocketResponse) -> dict[str, Any]:
    """The browser's next message. An empty one goes back at once, so that it knows that the line is alive."""
    message = await socket.receive()
    if message.type is not WSMsgType.TEXT and message.type is not WSMsgType.BINARY:
        raise ConnectionResetError
    try:
        fields = json.loads(message.data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise HangUp(Close.NONSENSE)
    await socket.send_str("")
    return fields


def read_spot(given: object) -> Spot | None:
    match given:
        case {"table": int() | None as table, "resume": str(resume)} if 0 <= (table or 0) <= LARGEST_NUMBER:
            return Spot(table, resume)
    return None


class BoardSocket:
    def __init__(
        self, socket: web.WebSocketResponse, visit: Visit, services: Services, names: WriteNames, do: Worker
    ) -> None:
        self.visit = visit
        self._socket = socket
        self._time = services.time
        self._names = names
        self._do = do
        self._is_behind = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._waiting: asyncio.Queue[dict[str, Any]] = asyncio.Queue(_MOST_WAITING)
        self._offered: dict[str, Control] = {}
        self._form: Form | None = None
        self._stage = RemoteStage()
        self._wants_recap = False
        self._presses = 0
        self._is_pressing = False

    def note_change(self) -> None:
        """Whoever made it is waiting for their own screen, so the others' come a moment later."""
        if not self._is_pressing:
            asyncio.get_running_loop().call_later(_OTHERS_WAIT_SECONDS, self._is_behind.set)

    async def serve(self, seen: object) -> None:
        """Until either side hangs up. `seen` is the position that the browser last had, if any."""
        loops = [asyncio.create_task(each) for each in (self._read(), self._act(), self._write(seen))]
        try:
            await asyncio.gather(*loops)
        finally:
            for each in loops:
                each.cancel()
            await asyncio.gather(*loops, return_exceptions=True)

    async def _read(self) -> None:
        """Apart from acting, so that a slow hint is not taken for a dead line."""
        while True:
            # An empty message only tries the line.
            if message := await receive(self._socket):
                await self._waiting.put(message)

    async def _act(self) -> None:
        while True:
            message = await self._waiting.get()
            async with self._one_at_a_time:
                await self._do(self._heed(message))

    async def _heed(self, message: dict[str, Any]) -> None:
        link = await self.visit.link(to_act="press" in message)
        self.visit.note_looking(link, is_looking=message.get("looking") is not False)
        if "press" in message:
            self._wants_recap |= message["press"] == AGAIN
            if spot := read_spot(message.get("spot")):
                await self.visit.go(spot)
            elif control := self._pressed(message):
                self._is_pressing = True
                await self.visit.press(link, control)
                self._is_pressing = False
            self._presses += 1
            self._is_behind.set()

    def _pressed(self, message: dict[str, Any]) -> Control | None:
        if self._form and message["press"] == self._form.control.custom_id(0):
            return self._form.control.plus(str(message.get("answers", "")))
        # One that is no longer on offer was made for an older screen, and the newest is answer enough.
        return self._offered.get(str(message["press"]))

    async def _write(self, seen: object) -> None:
        await self._send_screen(is_missed=lambda position: position != seen)
        while True:
            timer = asyncio.get_running_loop().call_later(_REFRESH_SECONDS, self._is_behind.set)
            try:
                await self._is_behind.wait()
            finally:
                timer.cancel()
            await self._send_screen(is_missed=lambda _position: False)

    async def _send_screen(self, is_missed: Callable[[str], bool]) -> None:
        """`is_missed` says whether a position came about while the page was away."""
        self._is_behind.clear()
        async with self._one_at_a_time:
            screen = await self._do(self._next_screen())
            recap, self._wants_recap = self._wants_recap or is_missed(screen.message["position"]), False
            frames = await self._do(self._frames(screen, recap=recap))
        for frame in frames:
            await self._socket.send_bytes(frame)

    async def _next_screen(self) -> Screen:
        screen = await screen_of(await self.visit.snapshot(), self._names, self._time.now())
        self._offered, self._form = screen.offered, screen.form
        return screen

    async def _frames(self, screen: Screen, *, recap: bool) -> list[bytes]:
        """Any art that the browser lacks, and then the screen."""

        def write() -> list[bytes]:
            picture = self._stage.change_to(screen.images, screen.taps, is_aside=screen.is_aside, recap=recap)
            picture["scrubber"] = screen.scrubber and scrubber_on(screen.images, screen.scrubber)
            text = json.dumps(screen.message | picture | {"presses": self._presses}, separators=(",", ":"))
            return [*self._stage.take_art(), SCREEN_FRAME + compress(text.encode(), 2)]

        with speaking(screen.message["language"]):
            return await asyncio.get_running_loop().run_in_executor(_PAINTER, copy_context().run, write)

"""One browser's socket. It is sent the newest screen whenever it can take one, and nothing queues for it."""

import asyncio
import json
from collections.abc import Coroutine
from enum import IntEnum
from typing import Any, Protocol, TypeVar

from aiohttp import WSMsgType, web

from bot.sessions.services import Services
from bot.views.id_format import Control
from bot.web.screen import WriteNames, screen_of
from bot.web.visit import Visit
from rendering import Scene, render_shared

T = TypeVar("T")

_OTHERS_WAIT_SECONDS = 0.06
_REFRESH_SECONDS = 30
"""For what no commit announces here: a link that has ended, time given back, another process's change."""


class Close(IntEnum):
    """Why the server hangs up."""

    NONSENSE = 4400
    ENDED = 4401
    FULL = 4503


class HangUp(Exception):
    def __init__(self, why: Close) -> None:
        self.why = why


class Worker(Protocol):
    def __call__(self, work: Coroutine[None, None, T]) -> "asyncio.Future[T]": ...


async def receive(socket: web.WebSocketResponse) -> dict[str, Any]:
    message = await socket.receive()
    if message.type is not WSMsgType.TEXT and message.type is not WSMsgType.BINARY:
        raise ConnectionResetError
    try:
        fields = json.loads(message.data)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise HangUp(Close.NONSENSE)
    return fields


class BoardSocket:
    def __init__(
        self, socket: web.WebSocketResponse, visit: Visit, services: Services, names: WriteNames, do: Worker
    ) -> None:
        self.visit = visit
        self._socket = socket
        self._clock = services.clock
        self._names = names
        self._do = do
        self._is_behind = asyncio.Event()
        self._one_at_a_time = asyncio.Lock()
        self._offered: dict[str, Control] = {}
        self._scenes: list[Scene] = []
        self._presses = 0
        self._is_pressing = False

    def note_change(self) -> None:
        """Whoever made it is waiting for their own screen, so the others' come a moment later."""
        if not self._is_pressing:
            asyncio.get_running_loop().call_later(_OTHERS_WAIT_SECONDS, self._is_behind.set)

    async def serve(self) -> None:
        """Until either side hangs up."""
        loops = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
        try:
            await asyncio.gather(*loops)
        finally:
            for each in loops:
                each.cancel()
            await asyncio.gather(*loops, return_exceptions=True)

    async def _read(self) -> None:
        while True:
            message = await receive(self._socket)
            async with self._one_at_a_time:
                await self._do(self._heed(message))

    async def _heed(self, message: dict[str, Any]) -> None:
        link = await self.visit.link()
        self.visit.note_looking(link, is_looking=message.get("looking") is not False)
        if "press" in message:
            # One that is no longer on offer was made for an older screen, and the newest is answer enough.
            if control := self._offered.get(str(message["press"])):
                self._is_pressing = True
                await self.visit.press(link, control)
                self._is_pressing = False
            self._presses += 1
            self._is_behind.set()

    async def _write(self) -> None:
        while True:
            self._is_behind.clear()
            async with self._one_at_a_time:
                text, pictures = await self._do(self._next_screen())
            for picture in pictures:
                await self._socket.send_bytes(picture)
            await self._socket.send_str(text)
            timer = asyncio.get_running_loop().call_later(_REFRESH_SECONDS, self._is_behind.set)
            try:
                await self._is_behind.wait()
            finally:
                timer.cancel()

    async def _next_screen(self) -> tuple[str, list[bytes]]:
        """The pictures go before it, and only if they have changed."""
        screen = await screen_of(await self.visit.snapshot(), self._names, self._clock.now())
        pictures = [] if screen.scenes == self._scenes else await asyncio.to_thread(_draw, screen.scenes)
        self._offered, self._scenes = screen.offered, screen.scenes
        return json.dumps(screen.message | {"presses": self._presses}), pictures


def _draw(scenes: list[Scene]) -> list[bytes]:
    return [render_shared(scene).data for scene in scenes]

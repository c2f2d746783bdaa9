"""Carries the model's gateway over a real WebSocket."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web


class _Socket:
    """The model speaks without waiting, so what it says is queued."""

    def __init__(self, request):
        self.caller = request.match_info["caller"]
        self.url = str(request.url.with_scheme("ws").with_query(None))
        self.websocket = web.WebSocketResponse()
        self._request = request
        self._outbox = asyncio.Queue()

    def send(self, text):
        self._outbox.put_nowait(lambda: self.websocket.send_str(text))

    def refuse(self, code):
        self._outbox.put_nowait(lambda: self.websocket.close(code=code))

    def cut(self):
        if transport := self._request.transport:
            transport.abort()

    async def keep_sending(self):
        with suppress(ConnectionError):
            while True:
                await (await self._outbox.get())()
                self._outbox.task_done()

    async def finish_refusing(self):
        """A refusal ends the reading before its code has gone out."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._outbox.join(), 1)


async def serve(gateway, request):
    socket = _Socket(request)
    await socket.websocket.prepare(request)
    sending = asyncio.create_task(socket.keep_sending())
    gateway.greet(socket)
    try:
        with suppress(ConnectionError):
            async for message in socket.websocket:
                if message.type is WSMsgType.TEXT:
                    gateway.receive(socket, message.data)
        await socket.finish_refusing()
    finally:
        gateway.disconnected(socket)
        sending.cancel()
    return socket.websocket

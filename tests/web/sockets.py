"""The tappable board without a browser: what its script sends and is sent."""

import asyncio
import json

from aiohttp import WSMsgType

from tests.e2e.messages import controls, pick

PATIENCE_SECONDS = 60


class HungUp(Exception):
    def __init__(self, code):
        self.code = code


def address_in(answer):
    message = answer.followups[-1] if answer.followups else answer.response
    assert message.ephemeral
    return controls(message)[0].url


async def link_of(world, player, channel=None):
    return address_in(await player.slash(channel or world.channel, "games open"))


async def watchers_link_of(world, player):
    await link_of(world, player)
    return address_in(await pick(player, world.private(player), "Get a link for watchers"))


class Socket:
    def __init__(self, socket):
        self.socket = socket
        self.screen = None
        self.pictures = []
        self.heard = []
        """The hash of each picture that has arrived."""
        self._presses = 0
        self._listener = None
        self._has_news = asyncio.Event()

    @classmethod
    async def open(cls, http, address, **hello):
        base, _hash, key = address.partition("#")
        self = cls(await http.ws_connect(f"{base}socket"))
        await self.socket.send_json({"key": key, **hello})
        await self.until(lambda: self.screen)
        return self

    @property
    def text(self):
        blocks = (block for part in ("lead", "text", "notice") for block in self.screen[part])
        return "\n".join("".join(span["text"] for span in block["spans"]) for block in blocks)

    @property
    def controls(self):
        """The id of each, by its label."""
        screen = self.screen
        in_rows = (each for row in screen["rows"] for each in row.get("buttons") or row["choices"])
        everything = (*screen["taps"], *in_rows, *screen["menu"], *screen["back"])
        return {each["label"]: each["id"] for each in everything if each["id"]}

    async def tap(self, *labels):
        """For each, the first control whose label starts like it."""
        for label in labels:
            found = [custom_id for text, custom_id in self.controls.items() if text.startswith(label)]
            assert found, f"No {label!r} among {list(self.controls)}"
            await self.press(found[0])

    async def press(self, custom_id):
        self._presses += 1
        await self.socket.send_json({"press": custom_id})
        await self.until(lambda: self.screen["presses"] == self._presses)

    async def sees(self, words):
        await self.until(lambda: words in self.text)

    async def until(self, is_done):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not is_done():
                if not self._listener:
                    await self._read_screen()
                elif self._listener.done():
                    self._listener.result()
                else:
                    self._has_news.clear()
                    await self._has_news.wait()

    def keep_listening(self):
        """As a browser does. Otherwise it reads only while it waits for something."""

        async def listen():
            try:
                while True:
                    await self._read_screen()
                    self._has_news.set()
            finally:
                self._has_news.set()

        self._listener = asyncio.create_task(listen())

    async def close(self):
        if self._listener:
            self._listener.cancel()
            await asyncio.gather(self._listener, return_exceptions=True)
        await self.socket.close()

    async def _read_screen(self):
        arrived = []
        while (message := await self.socket.receive()).type is WSMsgType.BINARY:
            arrived.append(message.data)
        if message.type is not WSMsgType.TEXT:
            raise HungUp(self.socket.close_code)
        self.screen, self.pictures = json.loads(message.data), arrived or self.pictures
        self.heard += map(hash, arrived)

"""The tappable board without a browser: what its script sends and is sent."""

import asyncio
import json
import struct
import zlib

import pytest
from aiohttp import WSMsgType

from bot.web.connection import Close
from bot.web.server import VERSION
from bot.web.stage import ART_FRAME
from tests.e2e.messages import controls, pick
from tests.e2e.players import from_home

PATIENCE_SECONDS = 60


class HungUp(Exception):
    def __init__(self, code):
        self.code = code


async def is_refused(opening):
    with pytest.raises(HungUp) as hung_up:
        await opening
    return hung_up.value.code == Close.ENDED


def address_in(answer):
    message = answer.followups[-1] if answer.followups else answer.response
    assert message.ephemeral
    return controls(message)[0].url


async def link_of(world, player, channel=None):
    return address_in(await player.slash(channel or world.channel, "games open"))


async def home_link_of(world, player):
    return address_in(await from_home(world, player, "Play in the browser"))


async def watchers_link_of(world, player):
    await link_of(world, player)
    return address_in(await pick(player, world.private(player), "Get a link for watchers"))


def spot(control=None, table=1):
    return {"table": table, "resume": control.custom_id(0) if control else ""}


async def bookmark_of(connect, address):
    """Open a link as a new browser does, and give the address with the key that the browser then keeps."""
    page = await connect(address, remember=True)
    await page.close()
    return f"{address.partition('#')[0]}#{page.device_key}"


class Socket:
    def __init__(self, socket):
        self.socket = socket
        self.screen = None
        self.device_key = None
        self.parts = {}
        """By name, each with its art's file in place of the number."""
        self.heard = []
        """Every frame of art and every screen that has arrived."""
        self._art = {}
        self._presses = 0
        self._listener = None
        self._has_news = asyncio.Event()

    @classmethod
    async def open(cls, http, address, **hello):
        base, _hash, key = address.partition("#")
        self = cls(await http.ws_connect(f"{base}socket"))
        await self.socket.send_json({"key": key, "version": VERSION, **hello})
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

    async def scrub_to(self, place):
        await self.press(self.screen["scrubber"]["ids"][place])

    async def press(self, custom_id, **details):
        self._presses += 1
        await self.socket.send_json({"press": custom_id, **details})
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
        while True:
            message = await self.socket.receive()
            if message.type is WSMsgType.TEXT:
                self.device_key = message.data or self.device_key
                continue
            if message.type is not WSMsgType.BINARY:
                raise HungUp(self.socket.close_code)
            self.heard.append(frame := message.data)
            if not frame.startswith(ART_FRAME):
                break
            self._art[struct.unpack_from("<I", frame, 1)[0]] = frame[5:]
        self.screen = json.loads(zlib.decompress(frame[1:]))
        parts = {} if self.screen["isFresh"] else self.parts
        for beat in (*self.screen["beats"], self.screen["rest"]):
            parts = {name: part for name, part in parts.items() if name not in beat["gone"]}
            parts |= {part["name"]: part | {"art": self._art[part["art"]]} for part in beat["put"]}
        self.parts = parts

"""One TCP connection to the web server, with limits on its time, its writes and what it may send."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, cast

from aiohttp import web
from aiohttp.http import WebSocketReader

from bot.rules.errors import Refusal
from bot.sessions.limits import RateLimit
from bot.sessions.times import TimeSource
from bot.web.crowding import CrowdingLog, Dropped

KEY_SECONDS = 5
STALL_SECONDS = 20
FRAMES_A_MINUTE = 300
MAX_REQUEST_BYTES = 32 * 1024

# aiohttp logs every request, and every malformed one as an error, with what was sent.
_quiet = logging.getLogger(__name__).getChild("http")
_quiet.setLevel(logging.CRITICAL)


class Client(web.RequestHandler):
    """Carries one request, or one page's socket. It is dropped after `KEY_SECONDS`, unless it is kept."""

    def __init__(
        self,
        http: web.Server,
        time_source: TimeSource,
        crowding: CrowdingLog,
        on_gone: Callable[["Client"], object],
    ) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(http, loop=loop, access_log=_quiet, logger=_quiet, lingering_time=0)
        self.arrived_at = loop.time()
        self._crowding = crowding
        self._on_gone = on_gone
        self._frames = RateLimit(FRAMES_A_MINUTE, time_source)
        self._wire: asyncio.Transport | None = None
        self._request_bytes = 0
        self._is_socket = False
        self._deadline: asyncio.TimerHandle | None = None
        self._write_deadline: asyncio.TimerHandle | None = None

    @property
    def is_kept(self) -> bool:
        return self._deadline is None

    def keep(self) -> None:
        """Lift the deadline, because it has shown a key."""
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None

    def start_deadline(self) -> None:
        self.keep()
        self._deadline = asyncio.get_running_loop().call_later(KEY_SECONDS, self.drop)

    def drop(self) -> None:
        """Close it now, and discard whatever it has not read."""
        self._on_gone(self)
        if self._wire:
            self._wire.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        # aiohttp forgets its transport on a polite close, which waits for the reader without end.
        self._wire = cast(asyncio.Transport, transport)
        # So `pause_writing` is called for any write that the system cannot take at once.
        self._wire.set_write_buffer_limits(0)
        self.start_deadline()
        super().connection_made(transport)

    def connection_lost(self, exc: BaseException | None) -> None:
        for timer in filter(None, (self._deadline, self._write_deadline)):
            timer.cancel()
        self._wire = None
        self._on_gone(self)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        self._write_deadline = asyncio.get_running_loop().call_later(STALL_SECONDS, self.drop)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._write_deadline:
            self._write_deadline.cancel()
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        self._request_bytes += 0 if self._is_socket else len(data)
        if self._request_bytes > MAX_REQUEST_BYTES:
            self._drop_flood()
        else:
            super().data_received(data)

    def set_parser(self, parser: WebSocketReader, *others: Any, **named: Any) -> None:  # noqa: ANN401 (passed on)
        self._is_socket = True
        limited = _LimitedParser(parser, self._frames, self._drop_flood)
        super().set_parser(cast(WebSocketReader, limited), *others, **named)

    def _drop_flood(self) -> None:
        self._crowding.count(Dropped.FLOOD)
        self.drop()


class _LimitedParser:
    """Counts WebSocket frames before aiohttp parses them. It would not tell of pings, pongs or fragments."""

    def __init__(self, parser: WebSocketReader, frames: RateLimit, on_flood: Callable[[], None]) -> None:
        self.feed_eof = parser.feed_eof
        self._parser = parser
        self._frames = frames
        self._on_flood = on_flood
        self._unfinished = b""

    def feed_data(self, data: bytes) -> tuple[bool, bytes]:
        """Returns whether the socket must close, and what is left unparsed."""
        frames, start = self._unfinished + data, 0
        try:
            while (end := _end_of_frame(frames, start)) <= len(frames):
                self._frames.spend(0)
                start = end
            # A frame that is sent a byte at a time is as much work as so many frames.
            if start == 0:
                self._frames.spend(0)
        except Refusal:
            self._on_flood()
            return True, b""
        self._unfinished = frames[start:]
        return self._parser.feed_data(data)


def _end_of_frame(data: bytes, start: int) -> int:
    """Where the frame that begins at `start` ends, or somewhere past the data. See RFC 6455, section 5.2."""
    header_end = start + 2
    is_masked, length = divmod(int.from_bytes(data[start + 1 : header_end]), 128)
    if length_bytes := {126: 2, 127: 8}.get(length, 0):
        length = int.from_bytes(data[header_end : header_end + length_bytes])
    return header_end + length_bytes + 4 * is_masked + length

"""A line between a browser and the bot, on loopback, which can be slow and can die without a word."""

import asyncio
from contextlib import asynccontextmanager, suppress

_PACKET_BYTES = 1460


class Relay:
    """Each direction has the whole rate, which all connections share. Connecting takes a round trip."""

    def __init__(self, bind, round_trip, bits_a_second):
        self.bytes_down = 0
        self.address = None
        self._bind = bind
        self._round_trip = round_trip
        self._bits_a_second = bits_a_second
        self._free_at = {"up": 0, "down": 0}
        self._living = set()
        self.tasks = set()

    def link(self, address):
        return address.replace(self._bind, self.address)

    def go_silent(self, *directions):
        """What the connections of this moment send that way is lost from now on. New ones work."""
        self._living = {each for each in self._living if each[0] not in directions}

    async def serve(self, *browser):
        self.tasks.add(asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(self._round_trip)
            bot = await asyncio.open_connection(*self._bind.split(":"))
            try:
                await asyncio.gather(
                    self._carry("up", browser[0], bot[1]), self._carry("down", bot[0], browser[1])
                )
            finally:
                bot[1].close()
        browser[1].close()

    async def _carry(self, direction, reader, writer):
        loop, way, packets = asyncio.get_running_loop(), (direction, reader), asyncio.Queue()
        self._living.add(way)

        async def deliver():
            while True:
                due, packet = await packets.get()
                await asyncio.sleep(due - loop.time())
                if not packet:
                    return writer.close() if way in self._living else None
                if way in self._living:
                    self.bytes_down += len(packet) * (direction == "down")
                    writer.write(packet)

        async def take():
            packet = True
            while packet:
                packet = await reader.read(_PACKET_BYTES)
                sent = max(loop.time(), self._free_at[direction]) + 8 * len(packet) / self._bits_a_second
                self._free_at[direction] = sent
                packets.put_nowait((sent + self._round_trip / 2, packet))

        await asyncio.gather(take(), deliver())


@asynccontextmanager
async def relaying(bind, round_trip=0, bits_a_second=10**10):
    relay = Relay(bind, round_trip, bits_a_second)
    server = await asyncio.start_server(relay.serve, "127.0.0.1", 0)
    relay.address = "{}:{}".format(*server.sockets[0].getsockname())
    try:
        yield relay
    finally:
        server.close()
        for task in relay.tasks:
            task.cancel()
        await asyncio.gather(*relay.tasks)

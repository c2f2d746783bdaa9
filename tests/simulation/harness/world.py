"""The real bot, a real database and the model of Discord, in virtual time, and a record of what happens."""

import asyncio
import gc
import logging
from contextlib import closing, contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from bot import cli
from data.backup import back_up
from tests.discord_model.interactions import Exchange
from tests.discord_model.places import places
from tests.discord_model.reading import Reading, read
from tests.discord_model.state import Discord
from tests.simulation.harness.disk import Disk
from tests.simulation.harness.host import Host, Time
from tests.simulation.harness.loop import VirtualLoop, in_dead_process
from tests.simulation.harness.network import Network
from tests.simulation.harness.patches import outside_the_simulation, simulated_surroundings
from tests.simulation.ledger import Ledger

_UNTIL_READY = 3
"""discord.py waits two seconds for more servers after the last."""


class Change(NamedTuple):
    at: float
    verb: str
    reading: Reading
    exchange: Exchange | None


class World:
    def __init__(self, folder, seed, trace):
        self.loop = asyncio.get_running_loop()
        self.time = Time(self.loop)
        self.path = folder / "games.db"
        self.discord = Discord(places(4, per_server=2), self.time.real)
        self.places = self.discord.places
        self.network = Network(self.discord, self.note)
        self.disk = Disk(self.discord.obstacles)
        self.host = Host(self.path, self.time, self.discord.obstacles, seed)
        self.ledger = Ledger(self.path, self.time.real, self.note)
        self.changes = []
        """Every post, edit and deletion, in order."""
        self.logged = []
        self._trace = trace
        self._readings = {}
        self.disk.observers.append(self.ledger.catch_up)
        self.discord.messages.observers.append(self._record)
        # Drawing would take most of a run's time.
        for place in self.places:
            self.discord.set_permissions(place, attach_files=False)

    def now(self):
        """Discord's time, which is the true one."""
        return self.time.real()

    async def start(self):
        self.host.start()
        await self.until(lambda: self.discord.gateway.is_connected, within=60, what="the bot to connect")
        await asyncio.sleep(_UNTIL_READY)

    def back_up(self):
        back_up(self.path, backup := self.path.with_name(f"backup-{self.now()}.db"))
        self.note("host", "backs up")
        return backup

    def restore(self, backup):
        """By the real command. The bot must have been stopped."""
        self.ledger.close()
        with patch.dict("os.environ", DATABASE_PATH=str(self.path)), redirect_stdout(StringIO()) as said:
            status = outside_the_simulation(cli.main, ["restore", str(backup)], wall_time=self.time.wall)
        assert status == 0
        self.note("host", said.getvalue())
        self.ledger.follow_restore()

    async def until(self, condition, *, within, what):
        """How many seconds it took."""
        began = self.now()
        while not condition():
            assert self.now() - began < within, f"Waited {within} s for {what}."
            await asyncio.sleep(min(max((self.now() - began) / 20, 0.05), 1))
        return self.now() - began

    def visible(self, place):
        """What the channel holds now, oldest first, private messages too."""
        return [self._readings[message_id] for message_id in self.discord.messages[place.channel_id]]

    def live(self, place):
        """The public lobbies and boards. There should never be two for long."""
        return [each for each in self.visible(place) if each.is_live and not self.is_left_over(each)]

    def is_left_over(self, reading):
        """Whether a restore has removed its game, so that the bot knows nothing of it."""
        game_id = int(reading.controls[0].arguments[0]) if reading.is_ping_line else reading.game_id
        return reading.posted_at < self.ledger.removed.get(game_id, 0)

    def results(self, place):
        return [
            reading for reading in self.visible(place) if reading.is_result and not self.is_left_over(reading)
        ]

    def answers(self, exchange):
        return [self._readings[message["id"]] for message in exchange.answers]

    def command(self, place, user_id, name, **options):
        self.note("person", user_id, f"types /{name} in {place.channel_id}", options)
        return self.discord.send_command(place, user_id, name, **options)

    def click(self, place, user_id, reading, control, *values):
        self.note("person", user_id, f"clicks {control.raw['custom_id']} in {place.channel_id}", *values)
        return self.discord.send_click(place, user_id, reading.message, control.raw, *values)

    def note(self, kind, *details):
        if self._trace:
            self._trace(f"{self.time.since_start():10.3f} {kind:7} {' '.join(map(str, details))}")

    def _record(self, verb, message, exchange):
        reading = self._readings[message["id"]] = read(message)
        self.changes.append(Change(self.now(), verb, reading, exchange))
        self.note(verb, reading)


class _LogRecorder(logging.Handler):
    def __init__(self, world):
        super().__init__()
        self._world = world

    def emit(self, record):
        if not in_dead_process():
            self._world.logged.append(record)
            cause = repr(record.exc_info[1]) if record.exc_info else ""
            self._world.note("log", record.levelname, record.name, record.getMessage(), cause)


@contextmanager
def _recording_logs(world):
    root = logging.getLogger()
    usual, root.handlers = root.handlers, [_LogRecorder(world)]
    try:
        yield
    finally:
        root.handlers = usual


def simulate(story, *, seed=0, trace=None):
    """Run `story(world)` to its end, and return what it does. The bot is not yet started."""

    async def main(folder):
        world = World(folder, seed, trace)
        surroundings = simulated_surroundings(world.loop, world.network, world.disk, world.time.wall)
        with surroundings, _recording_logs(world), closing(world.ledger):
            try:
                return await story(world)
            finally:
                world.host.kill()
                await asyncio.sleep(1)
                # A task's unseen error is logged when it is collected, which must not be in the next run.
                gc.collect()

    # Collecting then looks only at what this run has made.
    gc.freeze()
    try:
        with TemporaryDirectory() as folder, asyncio.Runner(loop_factory=VirtualLoop) as runner:
            return runner.run(main(Path(folder)))
    finally:
        gc.unfreeze()

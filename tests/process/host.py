"""Starts real `tribalance-bot` processes in one folder, always aimed at the stand-in."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.settings import NAMES
from tests.discord_model.payloads import TOKEN
from tests.process.ledger import Ledger
from tests.process.stand_in import until

_LAUNCHER = Path(__file__).with_name("launcher.py")
_PROJECT = _LAUNCHER.parents[2]


@dataclass
class Process:
    name: str
    child: asyncio.subprocess.Process
    log: Path

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    async def status(self):
        return await asyncio.wait_for(self.child.wait(), 60)

    def complaints(self):
        return [line for line in self.output.splitlines() if " ERROR " in line or "Traceback" in line]

    async def stop(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self.child.send_signal(how)
        return await self.status()


class Host:
    def __init__(self, discord, folder, forks=None):
        """Without `forks`, each process starts from nothing, as a host's does."""
        self.discord = discord
        self.database = folder / "tribalance.db"
        self.ledger = Ledger(self.database)
        self._folder = folder
        self._forks = forks
        self._processes = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_error):
        for process in self._processes:
            await process.stop(signal.SIGKILL)

    async def launch(self, *arguments, drawing_delay=0, address=None, **settings):
        name = f"process-{len(self._processes) + 1}"
        log = self._folder / f"{name}.log"
        inherited = {key: value for key, value in os.environ.items() if key not in NAMES}
        environment = inherited | {"PYTHONPATH": str(_PROJECT), "DISCORD_TOKEN": TOKEN} | settings
        arguments = (f"{address or self.discord.address}/{name}", str(drawing_delay), *arguments)
        with log.open("wb") as output:
            if self._forks:
                child = self._forks.launch(arguments, self._folder, environment, log)
            else:
                child = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", _LAUNCHER, *arguments),
                    cwd=self._folder,
                    env=environment,
                    stdout=output,
                    stderr=output,
                )
        self._processes.append(Process(name, child, log))
        return self._processes[-1]

    async def start(self, **options):
        """A bot that has connected to the gateway."""
        identifies = self.discord.gateway.identifies
        process = await self.launch("run", **options)

        def has_identified():
            return any(identity["caller"] == process.name for identity in identifies)

        await until(lambda: has_identified() or process.child.returncode is not None)
        assert process.child.returncode is None, process.output
        return process
